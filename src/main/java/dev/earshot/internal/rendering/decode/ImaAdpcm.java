package dev.earshot.internal.rendering.decode;

import java.io.IOException;
import java.nio.ByteBuffer;

/** IMA ADPCM as WAV stores it: a block gives each channel's state, then eight samples in turn. */
record ImaAdpcm(int channels, int unitBytes) implements Adpcm {
  private static final int[] STEPS = {
    7, 8, 9, 10, 11, 12, 13, 14, 16, 17, 19, 21, 23, 25, 28, 31, 34, 37, 41, 45, 50, 55, 60, 66, 73,
    80, 88, 97, 107, 118, 130, 143, 157, 173, 190, 209, 230, 253, 279, 307, 337, 371, 408, 449, 494,
    544, 598, 658, 724, 796, 876, 963, 1060, 1166, 1282, 1411, 1552, 1707, 1878, 2066, 2272, 2499,
    2749, 3024, 3327, 3660, 4026, 4428, 4871, 5358, 5894, 6484, 7132, 7845, 8630, 9493, 10442,
    11487, 12635, 13899, 15289, 16818, 18500, 20350, 22385, 24623, 27086, 29794, 32767
  };

  static ImaAdpcm of(int channels, int blockBytes, int bits) throws IOException {
    if (bits != 4 || blockBytes < 4 * channels) {
      throw Faults.unsupported(
          "IMA ADPCM of " + bits + " bits in blocks of " + blockBytes + " bytes");
    }
    return new ImaAdpcm(channels, blockBytes);
  }

  @Override
  public int framesInBlock(int bytes) {
    return Math.max(0, bytes / (4 * channels) * 8 - 7);
  }

  @Override
  public void decodeChannel(ByteBuffer block, int channel, int frames, float[] out, int first)
      throws IOException {
    int sample = block.getShort(4 * channel);
    int index = block.get(4 * channel + 2) & 0xFF;
    if (index >= STEPS.length) {
      throw new IOException("the audio is damaged: an ADPCM block names step " + index);
    }
    out[first] = sample * 0x1p-15f;
    for (int i = 0; i < frames - 1; i++) {
      int code = block.getInt(4 * ((i / 8 + 1) * channels + channel)) >> (4 * (i % 8));
      int step = STEPS[index];
      int change = step >> 3;
      for (int bit = 0; bit < 3; bit++) {
        change += ((code >> bit) & 1) * (step >> (2 - bit));
      }
      sample =
          Math.max(-32768, Math.min(32767, (code & 8) == 0 ? sample + change : sample - change));
      index += (code & 4) == 0 ? -1 : 2 * (code & 3) + 2;
      index = Math.max(0, Math.min(STEPS.length - 1, index));
      out[first + (i + 1) * channels] = sample * 0x1p-15f;
    }
  }
}
