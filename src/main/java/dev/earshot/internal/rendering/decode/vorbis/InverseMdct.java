package dev.earshot.internal.rendering.decode.vorbis;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The inverse MDCT of one block size, and its window. A block is kept folded, as the DCT-IV of its
 * spectrum: its first half mirrors the upper half of that, and its second half the lower.
 */
final class InverseMdct {
  /** There are eight sizes, and their tables never change. */
  private static final Map<Integer, InverseMdct> BY_BINS = new ConcurrentHashMap<>();

  /** Half the block size. */
  final int bins;

  /** The rising half of the window. */
  private final float[] slope;

  private final int[] bitReversed;

  /** Each is a cosine and a sine in turn. */
  private final float[] before;

  private final float[] after;

  /** For the pass that joins runs of n points, from 6n on: the turns of each point's 3 partners. */
  private final float[] twiddles;

  static InverseMdct of(int blockSize) {
    return BY_BINS.computeIfAbsent(blockSize / 2, InverseMdct::new);
  }

  private InverseMdct(int bins) {
    this.bins = bins;
    int points = bins / 2;
    slope = new float[bins];
    for (int i = 0; i < bins; i++) {
      double sine = StrictMath.sin(Math.PI / 2 * (i + 0.5) / bins);
      slope[i] = (float) StrictMath.sin(Math.PI / 2 * sine * sine);
    }
    bitReversed = new int[points];
    before = new float[bins];
    after = new float[bins];
    for (int i = 0; i < points; i++) {
      bitReversed[i] = 2 * (Integer.reverse(i) >>> (Integer.numberOfLeadingZeros(points) + 1));
      putTurn(before, 2 * i, (i + 0.25) / (2 * bins));
      putTurn(after, 2 * i, (double) i / (2 * bins));
    }
    twiddles = new float[3 * points];
    for (int run = firstRun(); run < points; run *= 4) {
      for (int i = 0; i < 3 * run; i++) {
        int point = i / 3;
        putTurn(twiddles, 6 * run + 2 * i, point * (i % 3 + 1) / (4.0 * run));
      }
    }
  }

  private static void putTurn(float[] table, int at, double clockwiseTurns) {
    table[at] = (float) StrictMath.cos(2 * Math.PI * clockwiseTurns);
    table[at + 1] = (float) -StrictMath.sin(2 * Math.PI * clockwiseTurns);
  }

  /** The points that the FFT's first pass joins, so that passes of four do the rest. */
  private int firstRun() {
    return Integer.numberOfTrailingZeros(bins) % 2 == 0 ? 2 : 1;
  }

  /** Turns a spectrum into its folded block, in place, through a complex FFT in {@code work}. */
  void transform(float[] data, float[] work) {
    for (int i = 0; i < bins; i += 2) {
      float re = data[i];
      float im = data[bins - 1 - i];
      int to = bitReversed[i >> 1];
      work[to] = re * before[i] - im * before[i + 1];
      work[to + 1] = re * before[i + 1] + im * before[i];
    }
    if (firstRun() == 2) {
      joinPairs(work);
    }
    for (int run = firstRun(); run < bins / 2; run *= 4) {
      joinFours(work, run);
    }
    for (int i = 0; i < bins; i += 2) {
      data[i] = work[i] * after[i] - work[i + 1] * after[i + 1];
      data[bins - 1 - i] = -(work[i] * after[i + 1] + work[i + 1] * after[i]);
    }
  }

  private void joinPairs(float[] z) {
    for (int i = 0; i < bins; i += 4) {
      float re = z[i + 2];
      float im = z[i + 3];
      z[i + 2] = z[i] - re;
      z[i + 3] = z[i + 1] - im;
      z[i] += re;
      z[i + 1] += im;
    }
  }

  private void joinFours(float[] z, int run) {
    int gap = 2 * run;
    for (int point = 0; point < run; point++) {
      int t = 6 * (run + point);
      float cos1 = twiddles[t];
      float sin1 = twiddles[t + 1];
      float cos2 = twiddles[t + 2];
      float sin2 = twiddles[t + 3];
      float cos3 = twiddles[t + 4];
      float sin3 = twiddles[t + 5];
      for (int a = 2 * point; a < bins; a += 4 * gap) {
        int b = a + gap;
        int c = b + gap;
        int d = c + gap;
        // In bit-reversed order the second and third runs have changed places.
        float re1 = z[c] * cos1 - z[c + 1] * sin1;
        float im1 = z[c] * sin1 + z[c + 1] * cos1;
        float re2 = z[b] * cos2 - z[b + 1] * sin2;
        float im2 = z[b] * sin2 + z[b + 1] * cos2;
        float re3 = z[d] * cos3 - z[d + 1] * sin3;
        float im3 = z[d] * sin3 + z[d + 1] * cos3;
        float sumRe = z[a] + re2;
        float sumIm = z[a + 1] + im2;
        float differenceRe = z[a] - re2;
        float differenceIm = z[a + 1] - im2;
        z[a] = sumRe + (re1 + re3);
        z[a + 1] = sumIm + (im1 + im3);
        z[b] = differenceRe + (im1 - im3);
        z[b + 1] = differenceIm - (re1 - re3);
        z[c] = sumRe - (re1 + re3);
        z[c + 1] = sumIm - (im1 + im3);
        z[d] = differenceRe - (im1 - im3);
        z[d + 1] = differenceIm + (re1 - re3);
      }
    }
  }

  /**
   * Unfolds, windows and adds two neighbouring blocks, from the earlier one's centre to this one's.
   * Writes to every {@code stride}th sample from {@code first}.
   */
  void overlap(
      InverseMdct earlier, float[] previous, float[] block, float[] out, int first, int stride) {
    float[] window = earlier.bins < bins ? earlier.slope : slope;
    int half = window.length / 2;
    int seam = first + earlier.bins / 2 * stride;
    for (int i = 0; i < half; i++) {
      float fading = -previous[i];
      float rising = block[bins - 1 - i];
      float high = window[half + i];
      float low = window[half - 1 - i];
      out[seam - (i + 1) * stride] = fading * high + rising * low;
      out[seam + i * stride] = fading * low - rising * high;
    }
    for (int i = half; i < earlier.bins / 2; i++) {
      out[seam - (i + 1) * stride] = -previous[i];
    }
    for (int i = half; i < bins / 2; i++) {
      out[seam + i * stride] = -block[bins - 1 - i];
    }
  }
}
