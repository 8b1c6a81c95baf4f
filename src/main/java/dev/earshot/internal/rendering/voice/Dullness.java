package dev.earshot.internal.rendering.voice;

import dev.earshot.internal.rendering.dsp.Portable;

/**
 * How far corners and walls have dulled a sound, in steps of about an octave from 20 kHz down to
 * 400 Hz.
 */
public final class Dullness {
  public static final int STEPS = 6;

  /** The natural logarithm of the cutoffs' ratio. */
  private static final double STEP = 0.652;

  /** A right angle leaves a cutoff of 3.5 kHz. */
  private static final double STEPS_FOR_RIGHT_ANGLE = 2.68;

  private Dullness() {}

  /** {@code bend} is 1 for each right angle. */
  public static double of(double bend) {
    return Math.min(STEPS, STEPS_FOR_RIGHT_ANGLE * bend);
  }

  /** The steps that leave this share of an open cutoff. */
  public static double ofOpenness(double share) {
    return share >= 1 ? 0 : Math.min(STEPS, -Portable.log(share) / STEP);
  }

  /** The cutoff, as a share of an open one. */
  public static double openness(double dullness) {
    return dullness == 0 ? 1 : Portable.exp(-STEP * dullness);
  }

  /** The share of a sound that goes through the filter of one step. */
  static float share(double dullness, int step) {
    return (float) Math.max(0, 1 - Math.abs(dullness - step));
  }
}
