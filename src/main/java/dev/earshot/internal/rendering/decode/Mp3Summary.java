package dev.earshot.internal.rendering.decode;

import java.io.IOException;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * What an encoder writes in place of the first frame: Xing, Info or VBRI, and LAME's extension.
 *
 * @param packets the MPEG frames that follow, or -1
 * @param constantBytes the size of those frames if they are said to have one bit rate, or -1
 * @param leadIn the decoded frames that come before the audio
 * @param leadOut the decoded frames that come after it
 * @param checksum that of the following frames' bytes, or 0
 */
record Mp3Summary(long packets, long constantBytes, int leadIn, int leadOut, int checksum) {
  static final Mp3Summary NONE = new Mp3Summary(-1, -1, 0, 0, 0);

  /** How far padding can put a frame from where a constant bit rate would. */
  static final int SLACK_BYTES = 2;

  private static final int DECODER_DELAY = 529;
  private static final int VBRI_OFFSET = 36;
  private static final int LAME_BYTES = 36;

  /** The summary in the frame that comes next, or null if that is audio. */
  static @Nullable Mp3Summary at(ByteSource source, Mp3Header header) throws IOException {
    int at = header.summaryOffset();
    if (source.at(VBRI_OFFSET, "VBRI")) {
      return new Mp3Summary(count(source.look(VBRI_OFFSET + 18), VBRI_OFFSET + 14), -1, 0, 0, 0);
    }
    if (!source.at(at, "Xing") && !source.at(at, "Info")) {
      return null;
    }
    int flags = source.peek(at + 7);
    int lame = at + 8 + 4 * Integer.bitCount(flags & 0b1011) + ((flags & 4) == 0 ? 0 : 100);
    boolean extended = source.at(lame, "LAME") || source.at(lame, "Lav") || source.at(lame, "L3.9");
    ByteBuffer frame = source.look(header.frameBytes());
    long packets = (flags & 1) == 0 ? -1 : count(frame, at + 8);
    boolean sized = source.at(at, "Info") && (flags & 3) == 3;
    long bytes = sized ? count(frame, at + 12) - header.frameBytes() : -1;
    if (!extended || lame + LAME_BYTES > frame.limit()) {
      return new Mp3Summary(packets, bytes, 0, 0, 0);
    }
    int gaps = frame.getInt(lame + 20);
    return new Mp3Summary(
        packets,
        bytes,
        ((gaps >> 12) & 0xFFF) + DECODER_DELAY,
        Math.max(0, (gaps & 0xFFF) - DECODER_DELAY),
        frame.getChar(lame + 32));
  }

  private static long count(ByteBuffer frame, int offset) {
    return offset + 4 <= frame.limit() && frame.getInt(offset) > 0 ? frame.getInt(offset) : -1;
  }

  /** LAME's sum takes each byte's lowest bit first, so it is kept here with its bits reversed. */
  static int addToSum(int sum, ByteBuffer frame) {
    int next = sum;
    for (int i = 0; i < frame.limit(); i++) {
      next = Crc.OF_16_BITS.update(next, Integer.reverse(frame.get(i)) >>> 24);
    }
    return next;
  }

  boolean contradicts(int sum) {
    return checksum != 0 && checksum != Integer.reverse(sum) >>> 16;
  }

  /** Whether every frame has this one's bit rate, so that each one's place can be worked out. */
  boolean isConstant(Mp3Header header) {
    return packets > 0 && Math.abs(header.bytesOf(packets) - constantBytes) <= SLACK_BYTES;
  }

  /** This, for a reader that will not see every frame. */
  Mp3Summary withoutChecksum() {
    return new Mp3Summary(packets, constantBytes, leadIn, leadOut, 0);
  }

  /** The frames of audio, or -1. */
  long frames(Mp3Header header) {
    return packets < 0 ? -1 : Math.max(0, packets * header.frames() - leadIn - leadOut);
  }
}
