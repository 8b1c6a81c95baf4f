package dev.earshot.internal.rendering.decode.mp3;

import java.nio.ByteBuffer;

/** Bits, highest first. Past the end they read as zeros. */
final class Bits {
  private final ByteBuffer bytes;
  private int position;

  Bits(ByteBuffer bytes, int firstByte) {
    this.bytes = bytes;
    position = Byte.SIZE * firstByte;
  }

  int position() {
    return position;
  }

  void skip(int count) {
    position += count;
  }

  /** The next 57 bits or more, left-aligned, which stay unread. */
  long peek() {
    int at = position >>> 3;
    return (at + Long.BYTES <= bytes.limit() ? bytes.getLong(at) : tail(at)) << (position & 7);
  }

  private long tail(int at) {
    long word = 0;
    for (int i = at; i < at + Long.BYTES; i++) {
      word = (word << Byte.SIZE) | (i < bytes.limit() ? bytes.get(i) & 0xFF : 0);
    }
    return word;
  }

  /** Reads up to 31 bits. */
  int read(int count) {
    int value = count == 0 ? 0 : (int) (peek() >>> (Long.SIZE - count));
    position += count;
    return value;
  }

  boolean flag() {
    return read(1) != 0;
  }
}
