package dev.earshot.internal.rendering.decode;

import java.nio.ByteBuffer;

/** A checksum that starts at 0 and takes each byte's highest bit first. */
final class Crc {
  static final Crc FLAC_HEADER = new Crc(8, 0x07);
  static final Crc OF_16_BITS = new Crc(16, 0x8005);
  static final Crc OGG = new Crc(32, 0x04C11DB7);

  /** Left-aligned: what each byte leaves, then what it leaves after one, two and three zeros. */
  private final int[] table = new int[4 * 256];

  private final int spareBits;

  private Crc(int width, int polynomial) {
    spareBits = Integer.SIZE - width;
    for (int i = 0; i < table.length; i++) {
      int value = i < 256 ? i << 24 : table[i - 256];
      for (int bit = 0; bit < 8; bit++) {
        value = (value << 1) ^ (value < 0 ? polynomial << spareBits : 0);
      }
      table[i] = value;
    }
  }

  int update(int sum, int nextByte) {
    int aligned = sum << spareBits;
    return ((aligned << 8) ^ table[((aligned >>> 24) ^ nextByte) & 0xFF]) >>> spareBits;
  }

  int update(int sum, ByteBuffer bytes, int from, int to) {
    ByteBuffer bigEndian = bytes.duplicate();
    int next = sum << spareBits;
    int at = from;
    for (; at + Integer.BYTES <= to; at += Integer.BYTES) {
      int word = next ^ bigEndian.getInt(at);
      next =
          table[768 + (word >>> 24)]
              ^ table[512 + ((word >> 16) & 0xFF)]
              ^ table[256 + ((word >> 8) & 0xFF)]
              ^ table[word & 0xFF];
    }
    next >>>= spareBits;
    for (; at < to; at++) {
      next = update(next, bytes.get(at));
    }
    return next;
  }
}
