package dev.earshot.internal.rendering.decode.mp3;

import java.util.Arrays;

/**
 * How a granule's lines fall into scale factor bands, in the order that they are stored: the long
 * bands, and then each short band once for each of its three windows.
 */
final class Bands {
  static final int LINES = 576;
  static final int WINDOWS = 3;
  static final int MOST = 39;

  private static final int LONG_BANDS = 22;
  private static final int SHORT_BANDS = 13;
  private static final int FIRST_MIXED_SHORT_BAND = 3;

  /** The bands of long, short and mixed blocks at one sample rate. */
  record Kinds(Bands longBlock, Bands shortBlock, Bands mixedBlock) {
    static Kinds at(int rate) {
      int[] longWidths = longWidths(rate);
      int[] shortWidths = shortWidths(rate);
      return new Kinds(
          new Bands(longWidths, LONG_BANDS, shortWidths, SHORT_BANDS),
          new Bands(longWidths, 0, shortWidths, 0),
          new Bands(longWidths, rate >= 32000 ? 8 : 6, shortWidths, FIRST_MIXED_SHORT_BAND));
    }
  }

  final int count;
  final int longCount;
  private final int[] starts = new int[MOST + 1];

  private Bands(int[] longWidths, int longCount, int[] shortWidths, int firstShort) {
    this.longCount = longCount;
    count = longCount + WINDOWS * (SHORT_BANDS - firstShort);
    Arrays.fill(starts, count, starts.length, LINES);
    for (int band = 0; band < count; band++) {
      starts[band + 1] =
          starts[band]
              + (band < longCount
                  ? longWidths[band]
                  : shortWidths[firstShort + (band - longCount) / WINDOWS]);
    }
  }

  /** The band's first line; past the last band, the end of the granule. */
  int start(int band) {
    return starts[band];
  }

  /** Which window a short band belongs to. */
  int window(int band) {
    return (band - longCount) % WINDOWS;
  }

  boolean allLong() {
    return longCount == count;
  }

  private static int[] longWidths(int rate) {
    return switch (rate) {
      case 48000 ->
          new int[] {4, 4, 4, 4, 4, 4, 6, 6, 6, 8, 10, 12, 16, 18, 22, 28, 34, 40, 46, 54, 54, 192};
      case 44100 ->
          new int[] {4, 4, 4, 4, 4, 4, 6, 6, 8, 8, 10, 12, 16, 20, 24, 28, 34, 42, 50, 54, 76, 158};
      case 32000 ->
          new int[] {
            4, 4, 4, 4, 4, 4, 6, 6, 8, 10, 12, 16, 20, 24, 30, 38, 46, 56, 68, 84, 102, 26
          };
      case 24000 ->
          new int[] {
            6, 6, 6, 6, 6, 6, 8, 10, 12, 14, 16, 18, 22, 26, 32, 38, 46, 54, 62, 70, 76, 36
          };
      case 8000 ->
          new int[] {
            12, 12, 12, 12, 12, 12, 16, 20, 24, 28, 32, 40, 48, 56, 64, 76, 90, 2, 2, 2, 2, 2
          };
      default ->
          new int[] {
            6, 6, 6, 6, 6, 6, 8, 10, 12, 14, 16, 20, 24, 28, 32, 38, 46, 52, 60, 68, 58, 54
          };
    };
  }

  private static int[] shortWidths(int rate) {
    return switch (rate) {
      case 48000 -> new int[] {4, 4, 4, 4, 6, 6, 10, 12, 14, 16, 20, 26, 66};
      case 44100 -> new int[] {4, 4, 4, 4, 6, 8, 10, 12, 14, 18, 22, 30, 56};
      case 32000 -> new int[] {4, 4, 4, 4, 6, 8, 12, 16, 20, 26, 34, 42, 12};
      case 24000 -> new int[] {4, 4, 4, 6, 8, 10, 12, 14, 18, 24, 32, 44, 12};
      case 22050 -> new int[] {4, 4, 4, 6, 6, 8, 10, 14, 18, 26, 32, 42, 18};
      case 8000 -> new int[] {8, 8, 8, 12, 16, 20, 24, 28, 36, 2, 2, 2, 26};
      default -> new int[] {4, 4, 4, 6, 8, 10, 12, 14, 18, 24, 30, 40, 18};
    };
  }
}
