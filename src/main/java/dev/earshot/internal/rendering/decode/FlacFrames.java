package dev.earshot.internal.rendering.decode;

import java.io.IOException;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** Finds FLAC frames without decoding them. */
final class FlacFrames {
  /** Chance imitates a header about once in ten megabytes, so more than these is no chance. */
  private static final int MOST_FALSE_HEADERS = 4;

  private FlacFrames() {}

  /** The header that far ahead, or null if there is no valid one. */
  static @Nullable FlacHeader header(ByteSource source, int offset) throws IOException {
    return source.peek(offset) == 0xFF
        ? FlacHeader.at(source.look(offset + FlacHeader.MAX_BYTES), offset)
        : null;
  }

  /**
   * A frame does not state its size: it ends where its checksum holds and the next one begins.
   * Gives -1 for a frame that is the last, damaged or of a freak size.
   */
  static int size(ByteSource source, int offset, FlacHeader header) throws IOException {
    ByteBuffer bytes = source.look(offset + header.plainBytes() + FlacHeader.MAX_BYTES);
    byte[] array = bytes.array();
    int base = bytes.arrayOffset();
    int sum = 0;
    int summed = offset;
    for (int at = offset + header.bytes(); at < bytes.limit(); at++) {
      FlacHeader next = array[base + at] == -1 ? FlacHeader.at(bytes, at) : null;
      if (next != null && header.precedes(next)) {
        sum = Crc.OF_16_BITS.update(sum, bytes, summed, at);
        summed = at;
        if (sum == 0) {
          return at - offset;
        }
      }
    }
    return -1;
  }

  /** How far ahead, within reach, the first frame with a {@link #size} begins; or -1. */
  static int find(ByteSource source, int reach) throws IOException {
    int misses = 0;
    for (int at = 0; at < reach && misses < MOST_FALSE_HEADERS && source.has(at + 1); at++) {
      FlacHeader header = header(source, at);
      if (header != null) {
        if (size(source, at, header) > 0) {
          return at;
        }
        misses++;
      }
    }
    return -1;
  }
}
