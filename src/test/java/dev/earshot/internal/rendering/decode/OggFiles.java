package dev.earshot.internal.rendering.decode;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Takes Ogg files apart and puts them together, with checksums that hold. */
final class OggFiles {
  private OggFiles() {}

  static List<ByteBuffer> pages(byte[] file) {
    List<ByteBuffer> pages = new ArrayList<>();
    for (int at = 0; at < file.length; ) {
      int size = 27 + (file[at + 26] & 0xFF);
      for (int i = 0; i < (file[at + 26] & 0xFF); i++) {
        size += file[at + 27 + i] & 0xFF;
      }
      pages.add(
          ByteBuffer.wrap(Arrays.copyOfRange(file, at, at + size)).order(ByteOrder.LITTLE_ENDIAN));
      at += size;
    }
    return pages;
  }

  static byte[] join(List<ByteBuffer> pages) {
    ByteBuffer file = ByteBuffer.allocate(pages.stream().mapToInt(ByteBuffer::limit).sum());
    pages.forEach(page -> file.put(page.putInt(22, OggPages.checksum(page)).duplicate()));
    return file.array();
  }
}
