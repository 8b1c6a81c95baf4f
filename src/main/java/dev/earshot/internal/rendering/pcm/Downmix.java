package dev.earshot.internal.rendering.pcm;

import java.util.Arrays;
import java.util.List;

/** Parts interleaved samples into one or two channels, folding surround down to stereo. */
final class Downmix {
  static final int MOST_CHANNELS = 8;

  private static final float HALF_POWER = 0.7071f;

  /** The speakers of 1 to 8 channels in WAV order: Left, Right, Centre, left, right, bass. */
  private static final List<String> LAYOUTS =
      List.of("L", "LR", "LRC", "LRlr", "LRClr", "LRC-lr", "LRC-Clr", "LRC-lrlr");

  private Downmix() {}

  /**
   * Writes {@code count} frames, from the frame {@code from}, to each of {@code out} at an index.
   */
  static void fold(float[] interleaved, int channels, int from, float[][] out, int at, int count) {
    for (int side = 0; side < out.length; side++) {
      Arrays.fill(out[side], at, at + count, 0f);
      for (int c = 0; c < channels; c++) {
        float share = share(LAYOUTS.get(channels - 1).charAt(c), side);
        for (int i = 0; share != 0 && i < count; i++) {
          float sample = interleaved[(from + i) * channels + c];
          // A float file can hold anything, and one NaN would silence every filter after it.
          out[side][at + i] += Math.abs(sample) < 1e4f ? share * sample : 0;
        }
      }
    }
  }

  private static float share(char speaker, int side) {
    if (speaker == "LR".charAt(side)) {
      return 1;
    }
    return speaker == 'C' || speaker == "lr".charAt(side) ? HALF_POWER : 0;
  }
}
