package dev.earshot.internal.rendering.decode;

import dev.earshot.internal.rendering.decode.flac.FlacDecoder.Stereo;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * The head of a FLAC frame. A rate or depth of 0 is left to the stream's description.
 *
 * @param number counts frames, or samples if the stream's blocks vary in size
 * @param bytes the size of this header
 */
record FlacHeader(
    int frames, long number, int sampleRate, int channels, Stereo stereo, int depth, int bytes) {
  static final int MAX_BYTES = 16;

  private static final int[] RATES = {
    0, 88200, 176400, 192000, 8000, 16000, 22050, 24000, 32000, 44100, 48000, 96000
  };
  private static final int[] DEPTHS = {0, 8, 12, -1, 16, 20, 24, 32};

  /** The header at that offset, or null if there is no valid one. */
  static @Nullable FlacHeader at(ByteBuffer bytes, int offset) {
    if (get(bytes, offset, 1) != 0xFF || (get(bytes, offset + 1, 1) & 0xFE) != 0xF8) {
      return null;
    }
    int codes = get(bytes, offset + 2, 2);
    int sizeCode = codes >> 12;
    int rateCode = (codes >> 8) & 15;
    int channelCode = (codes >> 4) & 15;
    int depth = DEPTHS[(codes >> 1) & 7];
    if (sizeCode == 0 || rateCode == 15 || channelCode > 10 || depth < 0) {
      return null;
    }
    int at = offset + 4;
    // The number is coded as a UTF-8 character is.
    int ones = Integer.numberOfLeadingZeros(~(get(bytes, at, 1) << 24));
    long number = get(bytes, at++, 1) & (0x7F >> ones);
    for (int i = 1; i < ones; i++) {
      number = (number << 6) | (get(bytes, at++, 1) & 0x3F);
    }
    int sizeBytes = sizeCode == 6 ? 1 : sizeCode == 7 ? 2 : 0;
    int frames =
        switch (sizeCode) {
          case 1 -> 192;
          case 2, 3, 4, 5 -> 144 << sizeCode;
          case 6, 7 -> get(bytes, at, sizeBytes) + 1;
          default -> 1 << sizeCode;
        };
    at += sizeBytes;
    int rateBytes = rateCode == 12 ? 1 : rateCode > 12 ? 2 : 0;
    int rate =
        switch (rateCode) {
          case 12 -> 1000 * get(bytes, at, rateBytes);
          case 13 -> get(bytes, at, rateBytes);
          case 14 -> 10 * get(bytes, at, rateBytes);
          default -> RATES[rateCode];
        };
    int end = at + rateBytes + 1;
    if (end > bytes.limit() || Crc.FLAC_HEADER.update(0, bytes, offset, end) != 0) {
      return null;
    }
    Stereo stereo = Stereo.values()[Math.max(0, channelCode - 7)];
    int channels = stereo == Stereo.INDEPENDENT ? channelCode + 1 : 2;
    return new FlacHeader(frames, number, rate, channels, stereo, depth, end - offset);
  }

  private static int get(ByteBuffer bytes, int at, int count) {
    int value = 0;
    for (int i = at; i < at + count; i++) {
      value = (value << 8) | (i < bytes.limit() ? bytes.get(i) & 0xFF : 0);
    }
    return value;
  }

  /** Encoders from before 2007 count samples without the flag that says so, so either will do. */
  boolean precedes(FlacHeader next) {
    return next.number == number + 1 || next.number == number + frames;
  }

  /** What the frame would take uncompressed, with room to spare. Few frames take more. */
  int plainBytes() {
    return frames * channels * ((depth == 0 ? 32 : depth) + 1) / 8 + 256;
  }
}
