package dev.earshot.internal.rendering.effect;

import dev.earshot.internal.rendering.dsp.Block;
import dev.earshot.internal.rendering.dsp.Portable;

/** Holds peaks under -1 dBFS with no delay. Under the ceiling, and at rest, it changes no bit. */
final class LimiterEffect implements DynamicsEffect {
  /** A little under -1 dBFS, so that rounding to 16 bits stays under too. */
  public static final float CEILING = 0.8912f;

  /** Longer than half a cycle of the lowest note, so the gain does not ride on the wave. */
  private static final double HOLD_SECONDS = 0.025;

  private static final double RELEASE_SECONDS = 0.08;

  private final int holdFrames;
  private final double release;
  private double gain = 1;
  private int held;

  LimiterEffect(EffectSetup setup) {
    int sampleRate = setup.sampleRate();
    holdFrames = (int) (HOLD_SECONDS * sampleRate);
    release = 1 - Portable.exp(-1 / (RELEASE_SECONDS * sampleRate));
  }

  @Override
  public boolean isRecovering() {
    return gain != 1;
  }

  @Override
  public void process(float[][] channels) {
    if (gain == 1 && Block.peak(channels) <= CEILING) {
      return;
    }
    for (int i = 0; i < Block.FRAMES; i++) {
      float peak = 0;
      for (float[] channel : channels) {
        peak = Math.max(peak, Math.abs(channel[i]));
      }
      if (held > 0) {
        held--;
      } else {
        gain = gain > 0.9999 ? 1 : gain + (1 - gain) * release;
      }
      if (peak > CEILING && peak * gain > CEILING * 0.99) {
        gain = Math.min(gain, (double) CEILING / peak);
        held = holdFrames;
      }
      for (float[] channel : channels) {
        channel[i] = (float) (channel[i] * gain);
      }
    }
  }
}
