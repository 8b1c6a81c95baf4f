package dev.earshot.internal.rendering.dsp;

/**
 * Finds the values halfway between a signal's frames: the odd taps of a half-band lowpass. The
 * filter is equiripple, flat to 0.404 of the signal's sample rate and 78 dB down from 0.596.
 */
final class HalfBand {
  /** The frames that it weighs on each side of a midpoint. */
  static final int REACH = 12;

  /** The most frames that it takes at once. */
  static final int CAPACITY = Block.FRAMES + 32;

  /** The floats in the widest vector. */
  private static final int LANES = 16;

  /**
   * Put the frames at the start. The rest is copies of them, each a frame further on, because JDK
   * 17 vectorizes a loop only if its loads are whole vectors apart. That is three times as fast.
   */
  final float[] frames = new float[LANES * CAPACITY];

  /** Writes {@code count} midpoints; the first follows the frame at {@code REACH - 1}. */
  void midpoints(float[] out, int count) {
    for (int rows = 1; rows < LANES; rows *= 2) {
      System.arraycopy(frames, rows, frames, rows * CAPACITY, rows * CAPACITY - rows);
    }
    // One loop would be too long for the compiler to unroll.
    outer(frames, out, count);
    middle(frames, out, count);
    inner(frames, out, count);
  }

  private static void outer(float[] x, float[] out, int count) {
    for (int i = 0; i < count; i++) {
      out[i] =
          (-0.0004761f * pair(x, i, 11) + 0.0013416f * pair(x, i, 10))
              + (-0.0030039f * pair(x, i, 9) + 0.0059397f * pair(x, i, 8));
    }
  }

  private static void middle(float[] x, float[] out, int count) {
    for (int i = 0; i < count; i++) {
      out[i] +=
          (-0.0106043f * pair(x, i, 7) + 0.0177947f * pair(x, i, 6))
              + (-0.0284531f * pair(x, i, 5) + 0.0443474f * pair(x, i, 4));
    }
  }

  private static void inner(float[] x, float[] out, int count) {
    for (int i = 0; i < count; i++) {
      out[i] +=
          (-0.0687985f * pair(x, i, 3) + 0.1105890f * pair(x, i, 2))
              + (-0.2017571f * pair(x, i, 1) + 0.6330806f * pair(x, i, 0));
    }
  }

  /** The sum of the two frames that have {@code between} others between them and a midpoint. */
  private static float pair(float[] x, int midpoint, int between) {
    return x[midpoint + ahead(REACH - 1 - between)] + x[midpoint + ahead(REACH + between)];
  }

  /** Where the signal is to be found this many frames on. */
  private static int ahead(int by) {
    return (by & (LANES - 1)) * CAPACITY + (by & -LANES);
  }
}
