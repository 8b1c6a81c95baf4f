package dev.earshot.internal.rendering.decode;

import java.io.IOException;

/** The tags that taggers put around a file of any format. */
final class Id3Tags {
  private static final int HEADER_BYTES = 10;
  private static final int VERSION_1_BYTES = 128;

  private Id3Tags() {}

  /** Passes over the ID3 tags that come next, and says whether there were any. */
  static boolean skip(ByteSource source) throws IOException {
    long start = source.position();
    while (source.at(0, "ID3") || (start > 0 && source.at(0, "TAG"))) {
      source.skip(source.at(0, "TAG") ? VERSION_1_BYTES : version2Bytes(source));
    }
    return source.position() > start;
  }

  /** Whether a tag that may close a file begins that far ahead. */
  static boolean atTrailer(ByteSource source, int offset) throws IOException {
    return source.at(offset, "TAG")
        || source.at(offset, "ID3")
        || source.at(offset, "APETAGEX")
        || source.at(offset, "LYRICSBEGIN");
  }

  private static int version2Bytes(ByteSource source) throws IOException {
    int size = 0;
    for (int i = 6; i < HEADER_BYTES; i++) {
      size = (size << 7) | (source.peek(i) & 0x7F);
    }
    boolean hasFooter = (source.peek(5) & 0x10) != 0;
    return size + (hasFooter ? 2 : 1) * HEADER_BYTES;
  }
}
