package dev.earshot.internal.rendering.decode.mp3;

import java.util.Arrays;

/**
 * Turns one channel's lines into 18 samples of each of 32 subbands, overlapping the last granule.
 */
final class InverseMdct {
  static final int SLOTS = 18;

  private static final int SHORT_SLOTS = SLOTS / Bands.WINDOWS;
  private static final int LEAST_MIXED_SUBBANDS = 2;
  private static final double[] ALIAS = {
    -0.6, -0.535, -0.33, -0.185, -0.095, -0.041, -0.0142, -0.0037
  };
  private static final float[] ALIAS_KEPT = new float[ALIAS.length];
  private static final float[] ALIAS_CROSSED = new float[ALIAS.length];
  private static final float[][] LONG_COSINES = cosines(SLOTS);
  private static final float[][] SHORT_COSINES = cosines(SHORT_SLOTS);

  /** The window of each block type. */
  private static final float[][] WINDOWS = new float[4][2 * SLOTS];

  static {
    for (int i = 0; i < ALIAS.length; i++) {
      double norm = StrictMath.sqrt(1 + ALIAS[i] * ALIAS[i]);
      ALIAS_KEPT[i] = (float) (1 / norm);
      ALIAS_CROSSED[i] = (float) (ALIAS[i] / norm);
    }
    for (int i = 0; i < 2 * SLOTS; i++) {
      float start = i < 18 ? sine(i, SLOTS) : i < 24 ? 1 : i < 30 ? sine(i - 18, SHORT_SLOTS) : 0;
      WINDOWS[Granule.NORMAL_BLOCK][i] = sine(i, SLOTS);
      WINDOWS[Granule.START_BLOCK][i] = start;
      WINDOWS[Granule.SHORT_BLOCK][i] = i < 2 * SHORT_SLOTS ? sine(i, SHORT_SLOTS) : 0;
      WINDOWS[Granule.STOP_BLOCK][2 * SLOTS - 1 - i] = start;
    }
  }

  private final float[] overlap = new float[Bands.LINES];
  private final float[] stored = new float[Bands.LINES];
  private final float[] block = new float[2 * SLOTS];

  private static float sine(int i, int size) {
    return (float) StrictMath.sin(Math.PI * (i + 0.5) / (2 * size));
  }

  private static float[][] cosines(int size) {
    float[][] rows = new float[size][size];
    for (int i = 0; i < size; i++) {
      for (int k = 0; k < size; k++) {
        rows[i][k] = (float) StrictMath.cos(Math.PI * (i + 0.5) * (k + 0.5) / size);
      }
    }
    return rows;
  }

  /** Fills {@code slots[time][subband]}, and spoils the lines. */
  void transform(Granule granule, float[] lines, float[][] slots) {
    Bands bands = granule.bands;
    int longSubbands = bands.start(bands.longCount) / SLOTS;
    interleaveWindows(bands, lines);
    reduceAliasing(lines, longSubbands);
    int used = Bands.LINES;
    while (used > 0 && lines[used - 1] == 0) {
      used--;
    }
    int normalSubbands = !granule.mixed ? 0 : bands.allLong() ? LEAST_MIXED_SUBBANDS : longSubbands;
    for (int subband = 0; subband < Polyphase.SUBBANDS; subband++) {
      int first = subband * SLOTS;
      Arrays.fill(block, 0);
      if (first < used) {
        addSubband(
            lines, first, subband < normalSubbands ? Granule.NORMAL_BLOCK : granule.blockType);
      }
      for (int time = 0; time < SLOTS; time++) {
        // The polyphase filter mirrors the spectrum of each odd subband.
        slots[time][subband] =
            (overlap[first + time] + block[time]) * (1 - 2 * (subband & time & 1));
      }
      System.arraycopy(block, SLOTS, overlap, first, SLOTS);
    }
  }

  /** Puts the three windows' values for each frequency side by side. */
  private void interleaveWindows(Bands bands, float[] lines) {
    for (int band = bands.longCount; band < bands.count; band += Bands.WINDOWS) {
      int first = bands.start(band);
      int width = bands.start(band + 1) - first;
      System.arraycopy(lines, first, stored, 0, Bands.WINDOWS * width);
      for (int window = 0; window < Bands.WINDOWS; window++) {
        for (int i = 0; i < width; i++) {
          lines[first + Bands.WINDOWS * i + window] = stored[window * width + i];
        }
      }
    }
  }

  private static void reduceAliasing(float[] lines, int subbands) {
    for (int edge = SLOTS; edge < subbands * SLOTS; edge += SLOTS) {
      for (int i = 0; i < ALIAS.length; i++) {
        float below = lines[edge - 1 - i];
        float above = lines[edge + i];
        lines[edge - 1 - i] = below * ALIAS_KEPT[i] - above * ALIAS_CROSSED[i];
        lines[edge + i] = above * ALIAS_KEPT[i] + below * ALIAS_CROSSED[i];
      }
    }
  }

  private void addSubband(float[] lines, int first, int blockType) {
    if (blockType != Granule.SHORT_BLOCK) {
      add(lines, first, 1, LONG_COSINES, WINDOWS[blockType], 0);
      return;
    }
    for (int i = 0; i < Bands.WINDOWS; i++) {
      add(
          lines,
          first + i,
          Bands.WINDOWS,
          SHORT_COSINES,
          WINDOWS[blockType],
          (i + 1) * SHORT_SLOTS);
    }
  }

  /** Adds a windowed transform to the block. Each value of a DCT-IV lands in two places of it. */
  private void add(
      float[] lines, int first, int stride, float[][] cosines, float[] window, int at) {
    int size = cosines.length;
    int half = size / 2;
    for (int i = 0; i < half; i++) {
      float[] lowRow = cosines[half - 1 - i];
      float[] highRow = cosines[half + i];
      float low = 0;
      float high = 0;
      for (int k = 0; k < size; k++) {
        float line = lines[first + k * stride];
        low += line * lowRow[k];
        high += line * highRow[k];
      }
      block[at + i] += high * window[i];
      block[at + size - 1 - i] -= high * window[size - 1 - i];
      block[at + size + i] -= low * window[size + i];
      block[at + 2 * size - 1 - i] -= low * window[2 * size - 1 - i];
    }
  }
}
