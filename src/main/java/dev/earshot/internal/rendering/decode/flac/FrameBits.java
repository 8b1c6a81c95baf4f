package dev.earshot.internal.rendering.decode.flac;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;

/** A frame's bits, highest first. A read past its end throws {@link BufferUnderflowException}. */
final class FrameBits {
  /** The bits of a {@link #window} that are sure to be the frame's. */
  private static final int WINDOW_BITS = 57;

  private final ByteBuffer bytes;
  private int position;

  FrameBits(ByteBuffer frame, int firstByte) {
    bytes = frame.slice();
    position = 8 * firstByte;
  }

  /** The bytes that have been read, in whole or in part. */
  int bytesRead() {
    return (position + 7) / 8;
  }

  private long window(int bit) {
    int at = bit >>> 3;
    return (at + Long.BYTES <= bytes.limit() ? bytes.getLong(at) : tail(at)) << (bit & 7);
  }

  private long tail(int at) {
    if (at >= bytes.limit()) {
      throw new BufferUnderflowException();
    }
    long word = 0;
    for (int i = at; i < at + Long.BYTES; i++) {
      word = (word << 8) | (i < bytes.limit() ? bytes.get(i) & 0xFF : 0);
    }
    return word;
  }

  /** Reads up to 33 bits of two's complement. */
  long signed(int count) {
    long value = count == 0 ? 0 : window(position) >> (Long.SIZE - count);
    position += count;
    return value;
  }

  /** Reads up to 31 bits. */
  int unsigned(int count) {
    return (int) (signed(count) & ((1L << count) - 1));
  }

  /** Counts the zeros before the next one. */
  int unary() {
    int start = position;
    while (window(position) == 0) {
      position += WINDOW_BITS;
    }
    position += Long.numberOfLeadingZeros(window(position)) + 1;
    return position - start - 1;
  }

  /** Fills a range with signed numbers in the Rice code of that parameter. */
  void rice(int parameter, long[] out, int from, int to) {
    int bit = position;
    for (int i = from; i < to; i++) {
      long ahead = window(bit);
      int zeros = Long.numberOfLeadingZeros(ahead);
      int length = zeros + 1 + parameter;
      long folded;
      if (length <= WINDOW_BITS) {
        // The closing one is read with the low bits, and so counts for one of the zeros.
        folded = ((zeros - 1L) << parameter) + (ahead >>> (Long.SIZE - length));
        bit += length;
      } else {
        position = bit;
        folded = ((long) unary() << parameter) + unsigned(parameter);
        bit = position;
      }
      out[i] = (folded >>> 1) ^ -(folded & 1);
    }
    position = bit;
  }
}
