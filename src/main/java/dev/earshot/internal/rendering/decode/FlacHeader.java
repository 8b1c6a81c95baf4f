package dev.earshot.internal.rendering.decode;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * The head of a FLAC frame.
 *
 * @param number counts frames, or samples if the stream's blocks vary in size
 */
record FlacHeader(int frames, long number, boolean countsSamples) {
  static final int MAX_BYTES = 16;

  /** The header at that offset, or null if there is no valid one. */
  static @Nullable FlacHeader at(ByteBuffer bytes, int offset) {
    if (get(bytes, offset) != 0xFF || (get(bytes, offset + 1) & 0xFE) != 0xF8) {
      return null;
    }
    int sizeCode = get(bytes, offset + 2) >> 4;
    int rateCode = get(bytes, offset + 2) & 15;
    int at = offset + 4;
    // The number is coded as a UTF-8 character is.
    int ones = Integer.numberOfLeadingZeros(~(get(bytes, at) << 24));
    long number = get(bytes, at++) & (0x7F >> ones);
    for (int i = 1; i < ones; i++) {
      number = (number << 6) | (get(bytes, at++) & 0x3F);
    }
    int frames =
        switch (sizeCode) {
          case 0 -> 0;
          case 1 -> 192;
          case 2, 3, 4, 5 -> 144 << sizeCode;
          case 6 -> get(bytes, at) + 1;
          case 7 -> (get(bytes, at) << 8) + get(bytes, at + 1) + 1;
          default -> 1 << sizeCode;
        };
    at += sizeCode == 6 ? 1 : sizeCode == 7 ? 2 : 0;
    at += rateCode == 12 ? 1 : rateCode > 12 ? 2 : 0;
    int sum = 0;
    for (int i = offset; i <= at; i++) {
      sum = Crc.FLAC_HEADER.update(sum, get(bytes, i));
    }
    return sum == 0 && frames > 0 && at < bytes.limit()
        ? new FlacHeader(frames, number, (get(bytes, offset + 1) & 1) != 0)
        : null;
  }

  private static int get(ByteBuffer bytes, int at) {
    return at < bytes.limit() ? bytes.get(at) & 0xFF : 0;
  }

  long nextNumber() {
    return number + (countsSamples ? frames : 1);
  }
}
