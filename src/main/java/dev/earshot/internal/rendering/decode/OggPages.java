package dev.earshot.internal.rendering.decode;

import dev.earshot.internal.platform.Backports;
import dev.earshot.internal.rendering.decode.Search.Landmark;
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

  private static final int HEADER_BYTES = 27;
  private static final int FLAGS_AT = 5;
  private static final int GRANULE_AT = 6;
  private static final int SERIAL_AT = 14;
  private static final int SEQUENCE_AT = 18;
  private static final int CHECKSUM_AT = 22;
  private static final int CONTINUED = 1;
  private static final int FIRST = 2;
  private static final int LAST = 4;

  /** Chance imitates the start of a page once in four gigabytes. */
  private static final int MOST_FALSE_PAGES = 4;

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
      boolean first = is(page, FIRST);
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
          && OggCodec.begins(
              Backports.slice(page, bodyStart(page), page.limit() - bodyStart(page)))) {
        following = true;
        serial = page.getInt(SERIAL_AT);
        sequence = page.getInt(SEQUENCE_AT);
        unfinished.reset();
      }
      if (!first && !following) {
        throw Faults.unsupported("an Ogg stream that does not begin as Vorbis, Opus or FLAC");
      }
      if (following && page.getInt(SERIAL_AT) == serial) {
        if (page.getInt(SEQUENCE_AT) != sequence++
            || is(page, CONTINUED) != (unfinished.size() > 0)) {
          throw Faults.damaged("Ogg", position, "a page is missing");
        }
        ended = is(page, LAST);
        return new Page(packets(page), page.getLong(GRANULE_AT), first, ended);
      }
    }
  }

  static boolean isStated(long granule) {
    return granule >= 0 && granule < 1L << 60;
  }

  /** Where the last page ended. */
  Landmark landmarkHere(long granule) {
    return new Landmark(source.position(), granule, Integer.toUnsignedLong(sequence - 1));
  }

  /** Looks for a page in the midst of this stream from which it can {@link #resume}. */
  @Nullable Landmark findLandmark(int reach) throws IOException {
    long limit = source.position() + reach;
    for (int misses = 0;
        misses < MOST_FALSE_PAGES && source.position() < limit && source.has(1); ) {
      ByteBuffer page = source.at(0, "OggS") ? wholePage() : null;
      if (page == null || checksum(page) != page.getInt(CHECKSUM_AT)) {
        misses += page == null ? 0 : 1;
        source.skip(1);
        continue;
      }
      boolean ours = page.getInt(SERIAL_AT) == serial;
      if (is(page, FIRST) || (ours && is(page, LAST))) {
        break;
      }
      if (ours && isStated(page.getLong(GRANULE_AT)) && holdsWholePacket(page)) {
        long number = Integer.toUnsignedLong(page.getInt(SEQUENCE_AT));
        return new Landmark(source.position(), page.getLong(GRANULE_AT), number);
      }
      source.skip(page.limit());
    }
    return null;
  }

  private static boolean holdsWholePacket(ByteBuffer page) {
    boolean whole = !is(page, CONTINUED);
    for (int i = HEADER_BYTES; i < bodyStart(page); i++) {
      if (page.get(i) != -1) {
        if (whole && page.get(i) != 0) {
          return true;
        }
        whole = true;
      }
    }
    return false;
  }

  /** Reads on from the landmark at the source's position: its page, with the whole packets. */
  Page resume() throws IOException {
    ByteBuffer page = checkedPage();
    if (page == null) {
      throw Faults.damaged("Ogg", source.position(), "the file changed while it was read");
    }
    sequence = page.getInt(SEQUENCE_AT) + 1;
    unfinished.reset();
    List<ByteBuffer> packets = packets(page);
    int partial = is(page, CONTINUED) ? Math.min(1, packets.size()) : 0;
    return new Page(
        packets.subList(partial, packets.size()), page.getLong(GRANULE_AT), false, false);
  }

  private static boolean is(ByteBuffer page, int flag) {
    return (page.get(FLAGS_AT) & flag) != 0;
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
    ByteBuffer page = wholePage();
    if (page == null) {
      ended = false;
      return null;
    }
    if (checksum(page) != page.getInt(CHECKSUM_AT)) {
      throw Faults.damaged("Ogg", position, "a page fails its checksum");
    }
    source.skip(page.limit());
    return page;
  }

  /** Looks at the page that comes next; null if the file ends inside it. */
  private @Nullable ByteBuffer wholePage() throws IOException {
    int segments = source.peek(HEADER_BYTES - 1);
    int size = HEADER_BYTES + segments;
    for (int i = 0; i < segments; i++) {
      size += Math.max(0, source.peek(HEADER_BYTES + i));
    }
    return segments >= 0 && source.has(size)
        ? source.look(size).order(ByteOrder.LITTLE_ENDIAN)
        : null;
  }

  /** The checksum's own place counts as zeros. */
  static int checksum(ByteBuffer page) {
    int sum = Crc.OGG.update(0, page, 0, CHECKSUM_AT);
    sum = Crc.OGG.update(sum, ByteBuffer.allocate(Integer.BYTES), 0, Integer.BYTES);
    return Crc.OGG.update(sum, page, CHECKSUM_AT + Integer.BYTES, page.limit());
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
