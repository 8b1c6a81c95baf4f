package dev.earshot.internal.rendering.decode.mp3;

import java.util.Arrays;

/** One channel's scale factors, a band each. They are stored in four groups, each of one width. */
final class ScaleFactors {
  private static final int[] LOW_WIDTHS = {0, 0, 0, 0, 3, 1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4};
  private static final int[] HIGH_WIDTHS = {0, 1, 2, 3, 0, 1, 2, 3, 1, 2, 3, 1, 2, 3, 2, 3};
  private static final int[] PREEMPHASIS = {
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 3, 3, 3, 2, 0
  };

  /** The bands in each group, for long, short and mixed blocks. */
  private static final int[][] MPEG1_GROUPS = {{6, 5, 5, 5}, {9, 9, 9, 9}, {8, 9, 9, 9}};

  private static final int[][][] MPEG2_GROUPS = {
    {{6, 5, 5, 5}, {9, 9, 9, 9}, {6, 9, 9, 9}},
    {{6, 5, 7, 3}, {9, 9, 12, 6}, {6, 9, 12, 6}},
    {{11, 10, 0, 0}, {18, 18, 0, 0}, {15, 18, 0, 0}},
    {{7, 7, 7, 0}, {12, 12, 12, 0}, {6, 15, 12, 0}},
    {{6, 6, 6, 3}, {12, 9, 9, 6}, {6, 12, 9, 6}},
    {{8, 8, 5, 0}, {15, 12, 9, 0}, {6, 18, 9, 0}}
  };

  private static final int UNITY_GAIN = 210;
  private static final float[] QUARTER_OCTAVES = new float[4];

  static {
    for (int i = 0; i < QUARTER_OCTAVES.length; i++) {
      QUARTER_OCTAVES[i] = (float) StrictMath.pow(2, i / 4.0);
    }
  }

  private final int[] values = new int[Bands.MOST];
  private final int[] widths = new int[Bands.MOST];
  private boolean preemphasis;

  /** Takes a bit for each group, highest first, that says to keep the last granule's values. */
  void readMpeg1(Bits bits, Granule granule, int keptGroups) {
    int low = LOW_WIDTHS[granule.scaleFactorFormat];
    int high = HIGH_WIDTHS[granule.scaleFactorFormat];
    preemphasis = granule.preemphasis;
    read(
        bits,
        granule,
        MPEG1_GROUPS,
        granule.bands.allLong() ? keptGroups : 0,
        low,
        low,
        high,
        high);
  }

  void readMpeg2(Bits bits, Granule granule) {
    int code = granule.scaleFactorFormat;
    preemphasis = code >= 500;
    if (code < 400) {
      read(bits, granule, MPEG2_GROUPS[0], 0, code / 80, code / 16 % 5, code / 4 % 4, code % 4);
    } else if (code < 500) {
      code -= 400;
      read(bits, granule, MPEG2_GROUPS[1], 0, code / 20, code / 4 % 5, code % 4, 0);
    } else {
      code -= 500;
      read(bits, granule, MPEG2_GROUPS[2], 0, code / 3, code % 3, 0, 0);
    }
  }

  /** As {@link #readMpeg2}, for the right channel of intensity stereo. */
  void readMpeg2Positions(Bits bits, Granule granule) {
    int code = granule.scaleFactorFormat / 2;
    preemphasis = false;
    if (code < 180) {
      read(bits, granule, MPEG2_GROUPS[3], 0, code / 36, code / 6 % 6, code % 6, 0);
    } else if (code < 244) {
      code -= 180;
      read(bits, granule, MPEG2_GROUPS[4], 0, code / 16, code / 4 % 4, code % 4, 0);
    } else {
      code -= 244;
      read(bits, granule, MPEG2_GROUPS[5], 0, code / 3, code % 3, 0, 0);
    }
  }

  private void read(Bits bits, Granule granule, int[][] groups, int kept, int... groupWidths) {
    int[] sizes = groups[granule.bands.allLong() ? 0 : granule.mixed ? 2 : 1];
    int band = 0;
    for (int group = 0; group < sizes.length; group++) {
      for (int i = 0; i < sizes[group]; i++, band++) {
        widths[band] = groupWidths[group];
        if ((kept & (8 >> group)) == 0) {
          values[band] = bits.read(widths[band]);
        }
      }
    }
    Arrays.fill(values, band, values.length, 0);
  }

  int value(int band) {
    return values[band];
  }

  /** Whether the value has bits, and all of them are set. */
  boolean isFull(int band) {
    return widths[band] > 0 && values[band] == (1 << widths[band]) - 1;
  }

  float gain(Granule granule, int band) {
    boolean isLong = band < granule.bands.longCount;
    int steps = values[band] + (isLong && preemphasis ? PREEMPHASIS[band] : 0);
    int quarters =
        granule.globalGain
            - UNITY_GAIN
            - steps * (granule.coarseScale ? 4 : 2)
            - (isLong ? 0 : 8 * granule.windowGains[granule.bands.window(band)]);
    return Math.scalb(QUARTER_OCTAVES[quarters & 3], quarters >> 2);
  }
}
