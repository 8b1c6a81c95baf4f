package dev.earshot.internal.rendering.effect;

import dev.earshot.internal.rendering.dsp.Block;

/**
 * Complex numbers in slices of one block, with a Fourier transform that can be run a slice at a
 * time. It is the right-angle transform, which works modulo x^n - i: when two real signals of n
 * frames are transformed, multiplied and transformed back, the real parts are the first n frames of
 * their convolution, and the imaginary parts the rest. The bins are in no useful order.
 */
final class SlicedSpectrum {
  static final int MOST_SLICES = 64;

  private static final int STAGES_WITHIN_SLICE = Integer.numberOfTrailingZeros(Block.FRAMES);

  /**
   * A tree: node k splits x^2m - w² into x^m - w, which is node 2k, and x^m + w. This is each w.
   */
  private static final float[] COSINES = new float[MOST_SLICES * Block.FRAMES];

  private static final float[] SINES = new float[COSINES.length];

  static {
    double[] angles = new double[COSINES.length];
    for (int k = 1; k < angles.length; k++) {
      angles[k] = k == 1 ? Math.PI / 4 : (angles[k / 2] + k % 2 * Math.PI) / 2;
      COSINES[k] = (float) StrictMath.cos(angles[k]);
      SINES[k] = (float) StrictMath.sin(angles[k]);
    }
  }

  final float[][] re;
  final float[][] im;

  /** {@code slices} is a power of two. */
  SlicedSpectrum(int slices) {
    re = new float[slices][Block.FRAMES];
    im = new float[slices][Block.FRAMES];
  }

  /** A transform is each stage in turn, on every slice. The way back takes the last stage first. */
  int stages() {
    return Integer.numberOfTrailingZeros(re.length) + STAGES_WITHIN_SLICE;
  }

  /** One slice's part of a stage. There and back multiplies by the number of frames. */
  void transform(int stage, int slice, boolean back) {
    int half = (re.length * Block.FRAMES) >> (stage + 1);
    int node = (1 << stage) + slice * Block.FRAMES / (2 * half);
    int apart = half / Block.FRAMES;
    if (apart == 0) {
      if (back) {
        joinWithin(re[slice], im[slice], half, node);
      } else {
        splitWithin(re[slice], im[slice], half, node);
      }
    } else if ((slice & apart) == 0) {
      int other = slice + apart;
      if (back) {
        Block.butterfly(re[slice], re[other]);
        Block.butterfly(im[slice], im[other]);
        rotate(re[other], im[other], COSINES[node], -SINES[node]);
      } else {
        rotate(re[other], im[other], COSINES[node], SINES[node]);
        Block.butterfly(re[slice], re[other]);
        Block.butterfly(im[slice], im[other]);
      }
    }
  }

  private static void rotate(float[] re, float[] im, float cosine, float sine) {
    for (int i = 0; i < Block.FRAMES; i++) {
      float x = re[i];
      float y = im[i];
      re[i] = x * cosine - y * sine;
      im[i] = x * sine + y * cosine;
    }
  }

  private static void splitWithin(float[] re, float[] im, int half, int firstNode) {
    int shift = Integer.numberOfTrailingZeros(half);
    for (int pair = 0; pair < Block.FRAMES / 2; pair++) {
      int node = firstNode + (pair >> shift);
      int a = pair + (pair & -half);
      int b = a + half;
      float x = re[b] * COSINES[node] - im[b] * SINES[node];
      float y = re[b] * SINES[node] + im[b] * COSINES[node];
      re[b] = re[a] - x;
      im[b] = im[a] - y;
      re[a] += x;
      im[a] += y;
    }
  }

  private static void joinWithin(float[] re, float[] im, int half, int firstNode) {
    int shift = Integer.numberOfTrailingZeros(half);
    for (int pair = 0; pair < Block.FRAMES / 2; pair++) {
      int node = firstNode + (pair >> shift);
      int a = pair + (pair & -half);
      int b = a + half;
      float x = re[a] - re[b];
      float y = im[a] - im[b];
      re[a] += re[b];
      im[a] += im[b];
      re[b] = x * COSINES[node] + y * SINES[node];
      im[b] = y * COSINES[node] - x * SINES[node];
    }
  }

  /** Adds the product of two others, in one slice. */
  void addProduct(SlicedSpectrum a, SlicedSpectrum b, int slice) {
    addProducts(a.re[slice], b.re[slice], a.im[slice], b.im[slice], -1, re[slice]);
    addProducts(a.re[slice], b.im[slice], a.im[slice], b.re[slice], 1, im[slice]);
  }

  private static void addProducts(
      float[] a, float[] b, float[] c, float[] d, float sign, float[] sum) {
    for (int i = 0; i < Block.FRAMES; i++) {
      sum[i] += a[i] * b[i] + sign * c[i] * d[i];
    }
  }

  void copyFrom(SlicedSpectrum other) {
    Block.copy(other.re, re);
    Block.copy(other.im, im);
  }
}
