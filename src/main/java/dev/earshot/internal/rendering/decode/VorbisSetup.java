package dev.earshot.internal.rendering.decode;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Walks a Vorbis setup header to its modes, which give each packet's length. On the way it refuses
 * the sizes and references that would make native code allocate without bound or read astray.
 */
final class VorbisSetup {
  private static final int MAX_BOOK_VALUES = 1 << 22;

  /** A codebook's entries, and how many values each stands for. */
  private record Book(int entries, int dimensions, boolean hasValues) {}

  private final ByteBuffer packet;
  private final int channels;
  private final List<Book> books = new ArrayList<>();
  private long bit = 56;
  private long bookValues;

  VorbisSetup(ByteBuffer packet, int channels) {
    this.packet = packet;
    this.channels = channels;
  }

  static int bitsFor(int value) {
    return 32 - Integer.numberOfLeadingZeros(value);
  }

  /** For each mode, whether it uses the long block. */
  boolean[] longModes() throws IOException {
    require(OggCodec.startsWith(packet, "\5vorbis"), "its setup is missing");
    for (int i = read(8); i >= 0; i--) {
      books.add(codebook());
    }
    skip(16L * (read(6) + 1));
    for (int i = read(6); i >= 0; i--) {
      floor();
    }
    for (int i = read(6); i >= 0; i--) {
      residue();
    }
    for (int i = read(6); i >= 0; i--) {
      mapping();
    }
    boolean[] longModes = new boolean[read(6) + 1];
    for (int i = 0; i < longModes.length; i++) {
      longModes[i] = flag();
      skip(40);
    }
    require(flag(), "its setup is not closed");
    return longModes;
  }

  private Book codebook() throws IOException {
    require(read(24) == 0x564342, "a codebook is out of place");
    int dimensions = read(16);
    int entries = read(24);
    bookValues += (long) entries * dimensions;
    require(dimensions > 0 && entries > 0, "a codebook is empty");
    require(bookValues <= MAX_BOOK_VALUES, "its codebooks are too large");
    codeLengths(entries);
    int lookup = read(4);
    if (lookup != 0) {
      skip(64);
      int valueBits = read(4) + 1;
      long values =
          lookup == 1
              ? (long) (StrictMath.pow(entries, 1.0 / dimensions) + 1e-9)
              : (long) entries * dimensions;
      skip(1 + values * valueBits);
    }
    return new Book(entries, dimensions, lookup != 0);
  }

  private void codeLengths(int entries) throws IOException {
    if (flag()) {
      for (int length = read(5) + 1, done = 0; done < entries; length++) {
        require(length < 32, "a code is too long");
        done += read(bitsFor(entries - done));
      }
    } else {
      boolean sparse = flag();
      for (int i = 0; i < entries; i++) {
        skip(!sparse || flag() ? 5 : 0);
      }
    }
  }

  private void floor() throws IOException {
    int type = read(16);
    if (type == 0) {
      throw Faults.unsupported("Vorbis from an encoder older than 2002 (floor 0)");
    }
    int[] partitions = new int[read(5)];
    for (int i = 0; i < partitions.length; i++) {
      partitions[i] = read(4);
    }
    int[] dimensions = new int[Arrays.stream(partitions).max().orElse(-1) + 1];
    for (int i = 0; i < dimensions.length; i++) {
      dimensions[i] = read(3) + 1;
      int subclassBits = read(2);
      skip((subclassBits > 0 ? 8 : 0) + (8L << subclassBits));
    }
    skip(2);
    int points = Arrays.stream(partitions).map(kind -> dimensions[kind]).sum();
    require(points <= 63, "a floor has too many points");
    skip((long) read(4) * points);
  }

  private void residue() throws IOException {
    skip(16);
    int begin = read(24);
    require(read(24) >= begin, "a residue ends before it begins");
    int partitionSize = read(24) + 1;
    int classes = read(6) + 1;
    Book classBook = book();
    require(
        classBook.dimensions() <= 64
            && StrictMath.pow(classes, classBook.dimensions()) <= classBook.entries(),
        "a residue has more classes than its codebook");
    int used = 0;
    for (int i = 0; i < classes; i++) {
      used += Integer.bitCount(read(3)) + (flag() ? Integer.bitCount(read(5)) : 0);
    }
    for (int i = 0; i < used; i++) {
      Book book = book();
      require(
          book.hasValues() && book.dimensions() <= partitionSize,
          "a residue does not fit its codebook");
    }
  }

  private void mapping() throws IOException {
    skip(16);
    int submaps = flag() ? read(4) + 1 : 1;
    require(submaps <= channels, "a mapping has more parts than channels");
    skip(flag() ? 2L * (read(8) + 1) * bitsFor(channels - 1) : 0);
    skip(2 + (submaps > 1 ? 4L * channels : 0) + 24L * submaps);
  }

  private Book book() throws IOException {
    int index = read(8);
    require(index < books.size(), "it names a codebook that it lacks");
    return books.get(index);
  }

  private boolean flag() throws IOException {
    return read(1) == 1;
  }

  private int read(int count) throws IOException {
    skip(count);
    int value = 0;
    for (long at = bit - 1; at >= bit - count; at--) {
      value = (value << 1) | ((packet.get((int) (at >> 3)) >> (int) (at & 7)) & 1);
    }
    return value;
  }

  private void skip(long count) throws IOException {
    bit += count;
    require(bit <= 8L * packet.limit(), "its setup ends early");
  }

  private static void require(boolean holds, String otherwise) throws IOException {
    if (!holds) {
      throw Faults.badHeader("Vorbis", otherwise);
    }
  }
}
