package dev.earshot.internal.rendering.decode;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The four bytes that begin a frame of MPEG Layer III. */
record Mp3Header(int sampleRate, int channels, int kbps, int frameBytes) {
  static final int MAX_FRAME_BYTES = 1441;

  private static final int[] RATES = {44100, 48000, 32000};
  private static final int[] MPEG1_KBPS = {
    0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320
  };
  private static final int[] MPEG2_KBPS = {
    0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160
  };
  private static final int SEARCHED_BYTES = 1 << 16;
  private static final int RUN = 4;

  /** The header that far ahead, or null if there is no valid one. */
  static @Nullable Mp3Header at(ByteSource source, int offset) throws IOException {
    if (source.peek(offset) != 0xFF || !source.has(offset + 4)) {
      return null;
    }
    int kind = source.peek(offset + 1);
    int coding = source.peek(offset + 2);
    int version = (kind >> 3) & 3;
    int bitRate = coding >> 4;
    int rateCode = (coding >> 2) & 3;
    if ((kind & 0xE6) != 0xE2 || version == 1 || bitRate == 0 || bitRate == 15 || rateCode == 3) {
      return null;
    }
    int rate = RATES[rateCode] / (version == 3 ? 1 : version == 2 ? 2 : 4);
    int kbps = version == 3 ? MPEG1_KBPS[bitRate] : MPEG2_KBPS[bitRate];
    int bytes = (version == 3 ? 144_000 : 72_000) * kbps / rate;
    return new Mp3Header(
        rate, source.peek(offset + 3) >> 6 == 3 ? 1 : 2, kbps, bytes + ((coding >> 1) & 1));
  }

  /** How far ahead several frames follow one another, which chance does not imitate; or -1. */
  static int findRun(ByteSource source) throws IOException {
    for (int offset = 0; offset < SEARCHED_BYTES && source.has(offset + 4); offset++) {
      if (runsFrom(source, offset)) {
        return offset;
      }
    }
    return -1;
  }

  static boolean runsFrom(ByteSource source, int start) throws IOException {
    Mp3Header first = at(source, start);
    if (first == null) {
      return false;
    }
    int offset = start + first.frameBytes;
    for (int i = 1; i < RUN; i++) {
      Mp3Header next = at(source, offset);
      if (next == null || next.sampleRate != first.sampleRate) {
        // A very short file is taken on trust only if it starts with a whole frame.
        return start == 0
            && source.has(first.frameBytes)
            && (!source.has(offset + 4) || Id3Tags.atTrailer(source, offset));
      }
      offset += next.frameBytes;
    }
    return true;
  }

  boolean isMpeg1() {
    return sampleRate >= 32000;
  }

  int frames() {
    return isMpeg1() ? 1152 : 576;
  }

  /** The size of that many frames at this bit rate, which padding keeps true to within a byte. */
  long bytesOf(long packets) {
    return packets * frames() * kbps * (1000 / Byte.SIZE) / sampleRate;
  }

  /** Where the side information ends, and an encoder's summary would begin. */
  int summaryOffset() {
    return 4 + (isMpeg1() ? (channels == 1 ? 17 : 32) : (channels == 1 ? 9 : 17));
  }

  /** The frames that the bit reservoir and the filter bank can reach back over. */
  int preRoll() {
    return frames() * (isMpeg1() ? 12 : 90);
  }
}
