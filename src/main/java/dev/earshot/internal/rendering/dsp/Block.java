package dev.earshot.internal.rendering.dsp;

import dev.earshot.spi.Mix;
import java.util.Arrays;

/** Arithmetic on one block. The loops are shaped so that the JIT compiler vectorizes them. */
public final class Block {
  public static final int FRAMES = Mix.BLOCK_FRAMES;

  /** How far through the block each frame is. A table, because int-to-float does not vectorize. */
  private static final float[] PROGRESS = new float[FRAMES];

  static {
    for (int i = 0; i < FRAMES; i++) {
      PROGRESS[i] = (float) i / FRAMES;
    }
  }

  private Block() {}

  public static void clear(float[] x) {
    Arrays.fill(x, 0f);
  }

  public static void copy(float[] from, float[] to) {
    System.arraycopy(from, 0, to, 0, FRAMES);
  }

  public static void copy(float[][] from, float[][] to) {
    for (int c = 0; c < from.length; c++) {
      copy(from[c], to[c]);
    }
  }

  public static void add(float[] x, float[] sum) {
    for (int i = 0; i < FRAMES; i++) {
      sum[i] += x[i];
    }
  }

  /** Adds {@code x} under a gain that moves in a straight line across the block. */
  public static void add(float[] x, float from, float to, float[] sum) {
    if (from == to) {
      for (int i = 0; i < FRAMES; i++) {
        sum[i] += x[i] * from;
      }
      return;
    }
    float change = to - from;
    for (int i = 0; i < FRAMES; i++) {
      sum[i] += x[i] * (from + change * PROGRESS[i]);
    }
  }

  public static void line(float[] out, float from, float to) {
    float change = to - from;
    for (int i = 0; i < FRAMES; i++) {
      out[i] = from + change * PROGRESS[i];
    }
  }

  /** Writes the cubic that has these values and slopes, as changes in a block, at its two ends. */
  static void curve(float[] out, float from, float leaving, float to, float arriving) {
    float square = 3 * (to - from) - 2 * leaving - arriving;
    float cube = leaving + arriving - 2 * (to - from);
    for (int i = 0; i < FRAMES; i++) {
      float t = PROGRESS[i];
      out[i] = from + t * (leaving + t * (square + t * cube));
    }
  }

  /** Writes how far a + bt + ct² is past the nearest whole number, as t goes from 0 to 1. */
  static void wrapped(float[] out, float a, float b, float c) {
    for (int i = 0; i < FRAMES; i++) {
      float t = PROGRESS[i];
      float x = a + t * (b + t * c);
      out[i] = x - nearest(x);
    }
  }

  /** Adds the same. Its own loop, so that a sine need not clear its block first. */
  static void addWrapped(float[] sum, float a, float b, float c, float gain) {
    for (int i = 0; i < FRAMES; i++) {
      float t = PROGRESS[i];
      float x = a + t * (b + t * c);
      sum[i] += gain * (x - nearest(x));
    }
  }

  /** The nearest whole number: a float this large has no room for a fraction. */
  static float nearest(float x) {
    return (x + 0x1.8p23f) - 0x1.8p23f;
  }

  /** Replaces angles, in turns from -0.5 to 0.5, with their sines, to within 1e-5. */
  static void sine(float[] x) {
    for (int i = 0; i < FRAMES; i++) {
      float square = x[i] * x[i];
      float rest =
          (25.13217f - 64.79274f * square) + square * square * (66.2389f - 32.609234f * square);
      x[i] *= (0.25f - square) * rest;
    }
  }

  public static void scale(float[] x, float from, float to) {
    float change = to - from;
    for (int i = 0; i < FRAMES; i++) {
      x[i] *= from + change * PROGRESS[i];
    }
  }

  /** Replaces two blocks with their sum and their difference. */
  public static void butterfly(float[] a, float[] b) {
    for (int i = 0; i < Block.FRAMES; i++) {
      float x = a[i];
      float y = b[i];
      a[i] = x + y;
      b[i] = x - y;
    }
  }

  public static void multiply(float[] x, float[] by) {
    for (int i = 0; i < FRAMES; i++) {
      x[i] *= by[i];
    }
  }

  /** Multiplies {@code x} by {@code base + depth * wave}. */
  public static void modulate(float[] x, float base, float depth, float[] wave) {
    for (int i = 0; i < FRAMES; i++) {
      x[i] *= base + depth * wave[i];
    }
  }

  /** Bends gains from 0 to 1 into a quarter of a sine, within a part in a million. */
  public static void toEqualPower(float[] gains) {
    for (int i = 0; i < FRAMES; i++) {
      gains[i] = equalPower(gains[i]);
    }
  }

  /** The same for one gain. */
  public static float equalPower(float x) {
    float square = x * x;
    return x + x * (1 - square) * (0.5707904f + square * (-0.0750956f + square * 0.0043229f));
  }

  /** Moves {@code x} from {@code before} to itself across the block. */
  public static void crossfade(float[] before, float[] x) {
    for (int i = 0; i < FRAMES; i++) {
      x[i] = before[i] + (x[i] - before[i]) * PROGRESS[i];
    }
  }

  /** The largest magnitude, or NaN if there is one. */
  public static float peak(float[] x) {
    float peak = 0;
    for (int i = 0; i < FRAMES; i++) {
      peak = Math.max(peak, Math.abs(x[i]));
    }
    return peak;
  }

  public static float peak(float[][] channels) {
    float peak = 0;
    for (int c = 0; c < channels.length; c += 2) {
      peak = Math.max(peak, peak(channels[c], channels[Math.min(c + 1, channels.length - 1)]));
    }
    return peak;
  }

  /** Two take little longer than one. */
  private static float peak(float[] x, float[] y) {
    float peak = 0;
    for (int i = 0; i < FRAMES; i++) {
      peak = Math.max(peak, Math.max(Math.abs(x[i]), Math.abs(y[i])));
    }
    return peak;
  }
}
