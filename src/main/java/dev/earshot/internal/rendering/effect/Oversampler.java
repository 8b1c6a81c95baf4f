package dev.earshot.internal.rendering.effect;

import dev.earshot.internal.rendering.dsp.Block;
import java.util.Arrays;

/**
 * Takes one channel to eight times its sample rate, and back. The fast signal is eight blocks: the
 * pth holds what lies p eighths of a frame after each frame.
 */
final class Oversampler {
  static final int FACTOR = 8;

  /** The frames by which each way delays the sound. */
  static final int DELAY = 16;

  private static final int TAPS = 2 * DELAY;

  /** For each phase, the weights of the frames round it, oldest first. */
  private static final float[][] WEIGHTS = new float[FACTOR][TAPS];

  /** A highpass for what lies too near half the sample rate for the weights to interpolate. */
  private static final float[] BRINK = new float[TAPS];

  /** No value between frames, with its doubt, is more than this many times the largest frame. */
  static final float OVERSHOOT = 4.3f;

  static {
    for (int k = 0; k < TAPS; k++) {
      double hann = 1 - StrictMath.cos(Math.PI * (k + 1) / DELAY);
      BRINK[k] = (float) ((k % 2 == 0 ? hann : -hann) / TAPS);
    }
    for (int p = 0; p < FACTOR; p++) {
      for (int k = 0; k < TAPS; k++) {
        WEIGHTS[p][k] = (float) windowedSinc(k - (DELAY - 1) - (double) p / FACTOR, DELAY);
      }
    }
  }

  private final float[] input = new float[TAPS + Block.FRAMES];
  private final float[] output = new float[Block.FRAMES + TAPS];
  private final float[] row = new float[Block.FRAMES];
  private final float[] sum = new float[Block.FRAMES];

  /**
   * A lowpass at half the sample rate, {@code x} frames from its middle; 0 from {@code reach} on.
   */
  static double windowedSinc(double x, int reach) {
    if (x == 0 || Math.abs(x) >= reach) {
      return x == 0 ? 1 : 0;
    }
    double cosine = StrictMath.cos(Math.PI * x / reach);
    double blackman = 0.34 + cosine * (0.5 + 0.16 * cosine);
    return blackman * StrictMath.sin(Math.PI * x) / (Math.PI * x);
  }

  /** Takes the next block. */
  void feed(float[] block) {
    System.arraycopy(input, Block.FRAMES, input, 0, TAPS);
    System.arraycopy(block, 0, input, TAPS, Block.FRAMES);
  }

  /** Gives the last block that was fed, at the fast rate. */
  void up(float[][] phases) {
    System.arraycopy(input, DELAY, phases[0], 0, Block.FRAMES);
    for (int p = 1; p < FACTOR; p++) {
      Block.clear(phases[p]);
    }
    for (int k = 0; k < TAPS; k++) {
      // The compiler vectorizes only loops whose arrays share an index.
      System.arraycopy(input, k + 1, row, 0, Block.FRAMES);
      for (int p = 1; p < FACTOR; p++) {
        add(row, WEIGHTS[p][k], phases[p]);
      }
    }
  }

  /** Gives a signal whose size is about how far {@link #up} may be from the true wave. */
  void doubt(float[] block) {
    Block.clear(block);
    for (int k = 0; k < TAPS; k++) {
      System.arraycopy(input, k + 1, row, 0, Block.FRAMES);
      add(row, BRINK[k], block);
    }
  }

  /** Filters a fast block, and gives it at the plain rate. */
  void down(float[][] phases, float[] block) {
    System.arraycopy(output, Block.FRAMES, output, 0, TAPS);
    Arrays.fill(output, TAPS, output.length, 0f);
    for (int k = 0; k < TAPS; k++) {
      System.arraycopy(output, k + 1, sum, 0, Block.FRAMES);
      for (int p = 0; p < FACTOR; p++) {
        add(phases[p], WEIGHTS[p][k] / FACTOR, sum);
      }
      System.arraycopy(sum, 0, output, k + 1, Block.FRAMES);
    }
    Block.copy(output, block);
  }

  private static void add(float[] x, float weight, float[] sum) {
    for (int i = 0; i < Block.FRAMES; i++) {
      sum[i] += weight * x[i];
    }
  }

  void copyFrom(Oversampler other) {
    System.arraycopy(other.input, 0, input, 0, input.length);
    System.arraycopy(other.output, 0, output, 0, output.length);
  }
}
