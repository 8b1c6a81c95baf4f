package dev.earshot.internal.rendering.decode;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The pages of an Ogg file's audio stream, checked for damage and gaps, and cut into packets. */
final class OggPages {
  /**
   * The packets that end on one page.
   *
   * @param granule the stream's position after the last of them
   */
  record Page(List<ByteBuffer> packets, long granule, boolean first, boolean last) {}

  static final int HEADER_BYTES = 27;
  private static final int CHECKSUM_AT = 22;

  /** Only comments with a picture come near this; the rest of such a packet is dropped. */
  private static final int MAX_PACKET_BYTES = 8 << 20;

  private final ByteSource source;
  private ByteArrayOutputStream unfinished = new ByteArrayOutputStream();
  private boolean following;
  private boolean amongFirstPages;
  private boolean ended;
  private int serial;
  private int sequence;

  OggPages(ByteSource source) {
    this.source = source;
  }

  /** Whether the stream was closed by its last page, and not just by the end of the file. */
  boolean endedProperly() {
    return ended;
  }

  /** The next page of audio, or null at the end of the file. */
  @Nullable Page next() throws IOException {
    while (true) {
      long position = source.position();
      ByteBuffer page = checkedPage();
      if (page == null) {
        return null;
      }
      boolean first = (page.get(5) & 2) != 0;
      if (first && !amongFirstPages) {
        if (following && !ended) {
          throw Faults.damaged("Ogg", position, "a new stream begins before the last has ended");
        }
        following = false;
        ended = false;
      }
      amongFirstPages = first;
      if (first
          && !following
          && OggCodec.begins(page.slice(bodyStart(page), page.limit() - bodyStart(page)))) {
        following = true;
        serial = page.getInt(14);
        sequence = page.getInt(18);
        unfinished.reset();
      }
      if (!first && !following) {
        throw Faults.unsupported("an Ogg stream that does not begin as Vorbis, Opus or FLAC");
      }
      if (following && page.getInt(14) == serial) {
        if (page.getInt(18) != sequence++ || ((page.get(5) & 1) != 0) != (unfinished.size() > 0)) {
          throw Faults.damaged("Ogg", position, "a page is missing");
        }
        ended = (page.get(5) & 4) != 0;
        return new Page(packets(page), page.getLong(6), first, ended);
      }
    }
  }

  private @Nullable ByteBuffer checkedPage() throws IOException {
    long position = source.position();
    if (ended) {
      Id3Tags.skip(source);
    }
    if (!source.at(0, "OggS")) {
      if (ended || !source.has(4) || Id3Tags.atTrailer(source, 0)) {
        return null;
      }
      throw Faults.damaged("Ogg", position, "no page begins there");
    }
    int segments = source.peek(HEADER_BYTES - 1);
    int size = HEADER_BYTES + segments;
    for (int i = 0; i < segments; i++) {
      size += Math.max(0, source.peek(HEADER_BYTES + i));
    }
    if (segments < 0 || !source.has(size)) {
      ended = false;
      return null;
    }
    ByteBuffer page = source.take(size).order(ByteOrder.LITTLE_ENDIAN);
    if (checksum(page) != page.getInt(CHECKSUM_AT)) {
      throw Faults.damaged("Ogg", position, "a page fails its checksum");
    }
    return page;
  }

  static int checksum(ByteBuffer page) {
    int sum = 0;
    for (int i = 0; i < page.limit(); i++) {
      sum = Crc.OGG.update(sum, i >= CHECKSUM_AT && i < CHECKSUM_AT + 4 ? 0 : page.get(i));
    }
    return sum;
  }

  private static int bodyStart(ByteBuffer page) {
    return HEADER_BYTES + (page.get(HEADER_BYTES - 1) & 0xFF);
  }

  private List<ByteBuffer> packets(ByteBuffer page) {
    List<ByteBuffer> packets = new ArrayList<>();
    int at = page.arrayOffset() + bodyStart(page);
    for (int i = HEADER_BYTES; i < bodyStart(page); i++) {
      int length = page.get(i) & 0xFF;
      unfinished.write(page.array(), at, Math.min(length, MAX_PACKET_BYTES - unfinished.size()));
      at += length;
      if (length < 255) {
        packets.add(ByteBuffer.wrap(unfinished.toByteArray()).order(ByteOrder.LITTLE_ENDIAN));
        unfinished = new ByteArrayOutputStream(256);
      }
    }
    return packets;
  }
}
