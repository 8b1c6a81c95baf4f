package dev.earshot.internal.rendering.decode;

/** A checksum that starts at 0 and takes each byte's highest bit first. */
final class Crc {
  static final Crc FLAC_HEADER = new Crc(8, 0x07);
  static final Crc OF_16_BITS = new Crc(16, 0x8005);
  static final Crc OGG = new Crc(32, 0x04C11DB7);

  private final int[] table = new int[256];
  private final int width;

  private Crc(int width, int polynomial) {
    this.width = width;
    for (int i = 0; i < table.length; i++) {
      int value = i << 24;
      for (int bit = 0; bit < 8; bit++) {
        value = (value << 1) ^ (value < 0 ? polynomial << (32 - width) : 0);
      }
      table[i] = value >>> (32 - width);
    }
  }

  int update(int sum, int nextByte) {
    return ((sum << 8) ^ table[((sum >>> (width - 8)) ^ nextByte) & 0xFF]) & (-1 >>> (32 - width));
  }
}
