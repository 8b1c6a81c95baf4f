package dev.earshot.settings;

import dev.earshot.internal.planning.bank.Bounds;

/**
 * Converts between a slider's position and a linear gain. Loudness roughly halves with every 10 dB,
 * so half way is -10 dB and a quarter is -20 dB. Both run from 0, which is silence, to 1; a number
 * beyond that is clamped.
 */
final class VolumeCurve {
  private static final double EXPONENT = 0.5 / StrictMath.log10(2);

  private VolumeCurve() {}

  /** The gain for a slider's position. */
  static double gain(double position) {
    return StrictMath.pow(Bounds.SHARE.clamp(position), EXPONENT);
  }

  /** Where a slider stands for a gain. */
  static double position(double gain) {
    // Rounded, so that a slider saved at 70% does not come back as 69.
    return Math.rint(StrictMath.pow(Bounds.SHARE.clamp(gain), 1 / EXPONENT) * 1e12) / 1e12;
  }
}
