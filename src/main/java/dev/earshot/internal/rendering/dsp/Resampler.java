package dev.earshot.internal.rendering.dsp;

/** Cubic (Catmull-Rom) interpolation. Positions are fixed-point, with 32 bits of fraction. */
public final class Resampler {
  public static final long ONE = 1L << 32;

  /** The fastest that a source may be read, in its frames for each frame rendered. */
  public static final int FASTEST = 32;

  /** A window's length: it begins one frame before the position, and ends two after the last. */
  public static final int WINDOW = FASTEST * Block.FRAMES + 4;

  /** Rounding to one of this many places between frames errs far less than the cubic itself. */
  private static final int PHASE_BITS = 10;

  /** For each place, the weights of the four frames round it. */
  private static final float[] WEIGHTS = new float[4 << PHASE_BITS];

  static {
    for (int phase = 0; phase < 1 << PHASE_BITS; phase++) {
      double t = (phase + 0.5) / (1 << PHASE_BITS);
      WEIGHTS[4 * phase] = (float) (((2 - t) * t - 1) * t / 2);
      WEIGHTS[4 * phase + 1] = (float) (((3 * t - 5) * t * t + 2) / 2);
      WEIGHTS[4 * phase + 2] = (float) (((4 - 3 * t) * t + 1) * t / 2);
      WEIGHTS[4 * phase + 3] = (float) ((t - 1) * t * t / 2);
    }
  }

  private Resampler() {}

  /**
   * Writes frames from {@code first} on, starting {@code fraction} past the window's second frame.
   */
  public static void cubic(float[] window, long fraction, long step, float[] out, int first) {
    if (step == ONE && fraction == 0) {
      System.arraycopy(window, 1, out, first, Block.FRAMES - first);
      return;
    }
    long position = fraction;
    for (int i = first; i < Block.FRAMES; i++) {
      int at = (int) (position >>> 32);
      int weights = ((int) position >>> (32 - PHASE_BITS)) * 4;
      out[i] =
          (window[at] * WEIGHTS[weights] + window[at + 1] * WEIGHTS[weights + 1])
              + (window[at + 2] * WEIGHTS[weights + 2] + window[at + 3] * WEIGHTS[weights + 3]);
      position += step;
    }
  }
}
