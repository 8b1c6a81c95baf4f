package dev.earshot.internal.rendering.dsp;

/**
 * Finds the values halfway between a signal's frames: the odd taps of a half-band lowpass. The
 * filter is equiripple, flat to 0.404 of the signal's sample rate and 78 dB down from 0.596.
 *
 * <p>It is three times as fast if the JIT compiler vectorizes it. JDK 17 does so only if a loop is
 * short, its count has a known bound, and its loads are whole vectors apart.
 */
final class HalfBand {
  /** The frames that it weighs on each side of a midpoint. */
  static final int REACH = 12;

  /** The most frames that it takes at once. */
  static final int CAPACITY = Block.FRAMES + 32;

  private static final int STEP = Block.FRAMES / 2;

  /** A mask that changes no count, but shows the compiler a bound. */
  private static final int BOUND = 2 * Block.FRAMES - 1;

  /** The floats in a vector, in loops as short as these. */
  private static final int LANES = 8;

  /** Copies of the signal, each a frame further on than the last. */
  private final float[] rows = new float[LANES * CAPACITY];

  /**
   * Writes at least {@code wanted} midpoints; the first follows the frame at {@code from + REACH -
   * 1}.
   */
  void midpoints(float[] frames, int from, float[] out, int wanted) {
    // The processor foresees loops of a few lengths, which outweighs the extra work.
    int count = Math.max(wanted <= STEP ? STEP : Block.FRAMES, wanted);
    for (int row = 0; row < LANES; row++) {
      System.arraycopy(frames, from + row, rows, row * CAPACITY, count + 2 * REACH - LANES);
    }
    farthest(rows, out, count);
    addFar(rows, out, count);
    addNear(rows, out, count);
    addNearest(rows, out, count);
  }

  private static void farthest(float[] x, float[] out, int count) {
    for (int i = 0; i < (count & BOUND); i++) {
      out[i] =
          -0.0004761f * pair(x, i, 11) + 0.0013416f * pair(x, i, 10) + -0.0030039f * pair(x, i, 9);
    }
  }

  private static void addFar(float[] x, float[] out, int count) {
    for (int i = 0; i < (count & BOUND); i++) {
      out[i] +=
          0.0059397f * pair(x, i, 8) + -0.0106043f * pair(x, i, 7) + 0.0177947f * pair(x, i, 6);
    }
  }

  private static void addNear(float[] x, float[] out, int count) {
    for (int i = 0; i < (count & BOUND); i++) {
      out[i] +=
          -0.0284531f * pair(x, i, 5) + 0.0443474f * pair(x, i, 4) + -0.0687985f * pair(x, i, 3);
    }
  }

  private static void addNearest(float[] x, float[] out, int count) {
    for (int i = 0; i < (count & BOUND); i++) {
      out[i] +=
          0.110589f * pair(x, i, 2) + -0.2017571f * pair(x, i, 1) + 0.6330806f * pair(x, i, 0);
    }
  }

  /** The sum of the two frames that have {@code between} others between them and a midpoint. */
  private static float pair(float[] x, int midpoint, int between) {
    return x[midpoint + ahead(REACH - 1 - between)] + x[midpoint + ahead(REACH + between)];
  }

  /** Where in the rows the signal is to be found this many frames on. */
  private static int ahead(int by) {
    return (by & (LANES - 1)) * CAPACITY + (by & -LANES);
  }
}
