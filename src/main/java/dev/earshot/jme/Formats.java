package dev.earshot.jme;

import com.jme3.audio.AudioData;
import dev.earshot.internal.planning.bank.PcmSpec;

/** jMonkeyEngine's samples are WAV's: unsigned bytes, or signed little-endian shorts. */
final class Formats {
  private Formats() {}

  /** Throws what jMonkeyEngine's own renderer throws for a format that it cannot play. */
  static void require(AudioData data) {
    int bits = data.getBitsPerSample();
    if ((bits != 8 && bits != 16)
        || !PcmSpec.CHANNELS.holds(data.getChannels())
        || !PcmSpec.SAMPLE_RATE.holds(data.getSampleRate())) {
      throw new UnsupportedOperationException(
          "Audio data needs 8 or 16 bits, 1 to 8 channels and 4000 to 384000 Hz, not "
              + (bits + ", " + data.getChannels() + " and " + data.getSampleRate()));
    }
  }

  static int frameBytes(AudioData data) {
    return data.getChannels() * data.getBitsPerSample() / 8;
  }

  /** Converts the first {@code count} bytes, and gives the number of samples. */
  static int toShorts(AudioData data, byte[] bytes, int count, short[] samples) {
    boolean wide = data.getBitsPerSample() == 16;
    int length = wide ? count / 2 : count;
    for (int i = 0; i < length; i++) {
      samples[i] =
          (short) (wide ? (bytes[2 * i] & 0xff) | (bytes[2 * i + 1] << 8) : (bytes[i] ^ 0x80) << 8);
    }
    return length;
  }
}
