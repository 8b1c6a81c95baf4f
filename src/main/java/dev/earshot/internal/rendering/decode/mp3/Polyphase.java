package dev.earshot.internal.rendering.decode.mp3;

import java.util.Arrays;

/** The filter bank that joins one channel's 32 subbands into samples. */
final class Polyphase {
  static final int SUBBANDS = 32;

  private static final int TAPS = 16;

  /** The standard's symmetric low-pass filter up to its middle, in 65,536ths. */
  private static final int[] PROTOTYPE = {
    0, -1, -1, -1, -1, -1, -1, -2, -2, -2, -2, -3, -3, -4, -4, -5, -5, -6, -7, -7, -8, -9, -10, -11,
    -13, -14, -16, -17, -19, -21, -24, -26, -29, -31, -35, -38, -41, -45, -49, -53, -58, -63, -68,
    -73, -79, -85, -91, -97, -104, -111, -117, -125, -132, -139, -147, -154, -161, -169, -176, -183,
    -190, -196, -202, -208, -213, -218, -222, -225, -227, -228, -228, -227, -224, -221, -215, -208,
    -200, -189, -177, -163, -146, -127, -106, -83, -57, -29, 2, 36, 72, 111, 153, 197, 244, 294,
    347, 401, 459, 519, 581, 645, 711, 779, 848, 919, 991, 1064, 1137, 1210, 1283, 1356, 1428, 1498,
    1567, 1634, 1698, 1759, 1817, 1870, 1919, 1962, 2001, 2032, 2057, 2075, 2085, 2087, 2080, 2063,
    2037, 2000, 1952, 1893, 1822, 1739, 1644, 1535, 1414, 1280, 1131, 970, 794, 605, 402, 185, -45,
    -288, -545, -814, -1095, -1388, -1692, -2006, -2330, -2663, -3004, -3351, -3705, -4063, -4425,
    -4788, -5153, -5517, -5879, -6237, -6589, -6935, -7271, -7597, -7910, -8209, -8491, -8755,
    -8998, -9219, -9416, -9585, -9727, -9838, -9916, -9959, -9966, -9935, -9863, -9750, -9592,
    -9389, -9139, -8840, -8492, -8092, -7640, -7134, -6574, -5959, -5288, -4561, -3776, -2935,
    -2037, -1082, -70, 998, 2122, 3300, 4533, 5818, 7154, 8540, 9975, 11455, 12980, 14548, 16155,
    17799, 19478, 21189, 22929, 24694, 26482, 28289, 30112, 31947, 33791, 35640, 37489, 39336,
    41176, 43006, 44821, 46617, 48390, 50137, 51853, 53534, 55178, 56778, 58333, 59838, 61289,
    62684, 64019, 65290, 66494, 67629, 68692, 69679, 70590, 71420, 72169, 72835, 73415, 73908,
    74313, 74630, 74856, 74992, 75038
  };

  private static final float[][] WINDOW = new float[TAPS][SUBBANDS];

  /** The factors of a DCT's odd half, from the index of half its size on. */
  private static final float[] SECANTS = new float[SUBBANDS];

  static {
    for (int i = 0; i < TAPS * SUBBANDS; i++) {
      int sign = i / (2 * SUBBANDS) % 2 == 0 ? 1 : -1;
      WINDOW[i / SUBBANDS][i % SUBBANDS] =
          sign * PROTOTYPE[Math.min(i, TAPS * SUBBANDS - i)] / 65536f;
    }
    for (int i = 1; i < SUBBANDS; i++) {
      int half = Integer.highestOneBit(i);
      SECANTS[i] = (float) (0.5 / StrictMath.cos(Math.PI * (i - half + 0.5) / (2 * half)));
    }
  }

  /** Rings of the latest slots, as the even taps and the odd taps see them. */
  private final float[][] forEvenTaps = new float[TAPS][SUBBANDS];

  private final float[][] forOddTaps = new float[TAPS][SUBBANDS];
  private final float[] scratch = new float[SUBBANDS];
  private final float[] sum = new float[SUBBANDS];
  private int newest;

  /** Takes a sample of each subband, which it spoils, and writes 32 samples a stride apart. */
  void synthesize(float[] slot, float[] out, int first, int stride) {
    dct(slot, scratch);
    newest = (newest + TAPS - 1) % TAPS;
    float[] even = forEvenTaps[newest];
    float[] odd = forOddTaps[newest];
    int half = SUBBANDS / 2;
    for (int i = 0; i < half; i++) {
      even[i] = slot[half + i];
      even[half + i] = i == 0 ? 0 : -slot[SUBBANDS - i];
      odd[i] = -slot[half - i];
      odd[half + i] = -slot[i];
    }
    Arrays.fill(sum, 0);
    for (int tap = 0; tap < TAPS; tap += 2) {
      add(
          forEvenTaps[(newest + tap) % TAPS],
          WINDOW[tap],
          forOddTaps[(newest + tap + 1) % TAPS],
          WINDOW[tap + 1]);
    }
    for (int i = 0; i < SUBBANDS; i++) {
      out[first + i * stride] = sum[i];
    }
  }

  private void add(float[] even, float[] evenWeights, float[] odd, float[] oddWeights) {
    for (int i = 0; i < SUBBANDS; i++) {
      sum[i] += even[i] * evenWeights[i] + odd[i] * oddWeights[i];
    }
  }

  /**
   * A DCT-II in place, by Lee's method: each is two of half its size, of sums and of differences.
   */
  private static void dct(float[] a, float[] b) {
    split(a, b, 16);
    split(b, a, 8);
    split(a, b, 4);
    split(b, a, 2);
    split(a, b, 1);
    System.arraycopy(b, 0, a, 0, SUBBANDS);
    merge(a, b, 2);
    merge(b, a, 4);
    merge(a, b, 8);
    merge(b, a, 16);
  }

  private static void split(float[] from, float[] to, int half) {
    for (int at = 0; at < SUBBANDS; at += 2 * half) {
      for (int i = 0; i < half; i++) {
        float early = from[at + i];
        float late = from[at + 2 * half - 1 - i];
        to[at + i] = early + late;
        to[at + half + i] = (early - late) * SECANTS[half + i];
      }
    }
  }

  private static void merge(float[] from, float[] to, int half) {
    for (int at = 0; at < SUBBANDS; at += 2 * half) {
      float next = 0;
      for (int i = half - 1; i >= 0; i--) {
        float odd = from[at + half + i];
        to[at + 2 * i] = from[at + i];
        to[at + 2 * i + 1] = odd + next;
        next = odd;
      }
    }
  }
}
