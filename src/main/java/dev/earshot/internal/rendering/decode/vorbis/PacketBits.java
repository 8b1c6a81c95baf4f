package dev.earshot.internal.rendering.decode.vorbis;

import java.nio.ByteBuffer;
import java.util.zip.DataFormatException;

/** A packet's bits, lowest first. Past its end they read as zeros, and {@link #ended} says so. */
final class PacketBits {
  private final byte[] bytes;
  private final int end;
  private int next;
  private long held;

  /** Negative once more has been taken than the packet has. */
  private int heldCount;

  PacketBits(ByteBuffer packet, int firstByte) {
    bytes = packet.array();
    next = packet.arrayOffset() + firstByte;
    end = packet.arrayOffset() + packet.limit();
  }

  /** The bits that it takes to write the value. */
  static int widthOf(int value) {
    return Integer.SIZE - Integer.numberOfLeadingZeros(value);
  }

  /** The next 32 bits, which stay unread. */
  int peek() {
    if (heldCount < Integer.SIZE) {
      for (; heldCount <= 56 && next < end; heldCount += 8) {
        held |= (bytes[next++] & 0xFFL) << heldCount;
      }
    }
    return (int) held;
  }

  /** Takes bits that were peeked at, and says whether the packet had them. */
  boolean drop(int count) {
    held >>>= count;
    heldCount -= count;
    return heldCount >= 0;
  }

  /** Reads up to 32 bits. */
  int read(int count) {
    int value = (int) (peek() & ((1L << count) - 1));
    drop(count);
    return value;
  }

  boolean flag() {
    return read(1) != 0;
  }

  boolean ended() {
    return heldCount < 0;
  }

  /** Gives up the rest of the packet. */
  void abandon() {
    next = end;
    held = 0;
    heldCount = -1;
  }

  /** Checks a header's rule, and that the header has not run out. */
  void require(boolean holds, String otherwise) throws DataFormatException {
    if (ended() || !holds) {
      throw new DataFormatException(ended() ? "its setup ends early" : otherwise);
    }
  }

  /** Reads the 8-bit number of one of a header's parts, and gives that part. */
  <T> T pick(T[] parts, String kind) throws DataFormatException {
    int index = read(8);
    if (index >= parts.length) {
      throw new DataFormatException("it names a " + kind + " that it lacks");
    }
    return parts[index];
  }
}
