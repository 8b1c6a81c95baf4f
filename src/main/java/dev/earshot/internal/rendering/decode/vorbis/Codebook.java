package dev.earshot.internal.rendering.decode.vorbis;

import java.util.Arrays;
import java.util.zip.DataFormatException;

/** A code whose words stand for entry numbers and, in some books, for vectors. */
final class Codebook {
  private static final int SYNC = 0x564342;
  private static final String TOO_LARGE = "its codebooks are too large";

  /** What a word takes beside its vector, in the units of {@link #size}. */
  private static final int WORD_SIZE = 4;

  final int dimensions;

  /** Roughly the 4-byte units that it takes to build this book. */
  final long size;

  private final HuffmanCode code;

  /** By word, since a sparse book gives most of its entries none. */
  private final int[] entries;

  private final float[] vectors;
  private final boolean hasVectors;

  /** Reads a book from the setup, unless its {@link #size} would be more than {@code room}. */
  Codebook(PacketBits bits, long room) throws DataFormatException {
    bits.require(bits.read(24) == SYNC, "a codebook is out of place");
    dimensions = bits.read(16);
    int entryCount = bits.read(24);
    bits.require(entryCount <= room, TOO_LARGE);
    byte[] lengths = new byte[entryCount];
    int words = bits.flag() ? readOrderedLengths(bits, lengths) : readLengths(bits, lengths);
    int lookup = bits.read(4);
    bits.require(lookup <= 2, "a codebook is of an unknown kind");
    hasVectors = lookup != 0 && dimensions > 0;
    long listed = lookup == 2 ? (long) entryCount * dimensions : 0;
    size = entryCount + listed + (long) words * (WORD_SIZE + (hasVectors ? dimensions : 0));
    bits.require(size <= room, TOO_LARGE);

    entries = new int[words];
    for (int entry = 0, word = 0; word < words; entry++) {
      if (lengths[entry] != 0) {
        lengths[word] = lengths[entry];
        entries[word++] = entry;
      }
    }
    code = new HuffmanCode(lengths, words);
    vectors = new float[hasVectors ? words * dimensions : 0];
    if (lookup != 0) {
      readVectors(bits, lookup == 1, lookup == 1 ? latticeSide(entryCount) : (int) listed);
    }
  }

  /** Gives the number of entries that have a word. */
  private static int readLengths(PacketBits bits, byte[] lengths) {
    boolean sparse = bits.flag();
    int words = 0;
    for (int i = 0; i < lengths.length && !bits.ended(); i++) {
      if (!sparse || bits.flag()) {
        lengths[i] = (byte) (bits.read(5) + 1);
        words++;
      }
    }
    return words;
  }

  private static int readOrderedLengths(PacketBits bits, byte[] lengths)
      throws DataFormatException {
    for (int length = bits.read(5) + 1, done = 0; done < lengths.length; length++) {
      int count = bits.read(PacketBits.widthOf(lengths.length - done));
      bits.require(
          length <= Integer.SIZE && count <= lengths.length - done,
          "a codebook's lengths do not fit its entries");
      Arrays.fill(lengths, done, done + count, (byte) length);
      done += count;
    }
    return lengths.length;
  }

  /** The greatest number whose power of {@link #dimensions} is at most the entries. */
  private int latticeSide(int entryCount) {
    if (dimensions == 0) {
      return 0;
    }
    int side = (int) Math.round(StrictMath.pow(entryCount, 1.0 / dimensions));
    return StrictMath.pow(side, dimensions) > entryCount ? side - 1 : side;
  }

  private void readVectors(PacketBits bits, boolean lattice, int count) {
    double minimum = unpackFloat(bits.read(32));
    double delta = unpackFloat(bits.read(32));
    int width = bits.read(4) + 1;
    boolean cumulative = bits.flag();
    float[] values = new float[count];
    for (int i = 0; i < count; i++) {
      values[i] = (float) (bits.read(width) * delta + minimum);
    }
    for (int word = 0; word < entries.length; word++) {
      int digits = entries[word];
      float last = 0;
      for (int i = 0; i < dimensions; i++) {
        float value = last + values[lattice ? digits % count : entries[word] * dimensions + i];
        vectors[word * dimensions + i] = value;
        last = cumulative ? value : 0;
        digits /= count;
      }
    }
  }

  private static double unpackFloat(int packed) {
    double size = Math.scalb((double) (packed & 0x1FFFFF), ((packed >> 21) & 0x3FF) - 788);
    return packed < 0 ? -size : size;
  }

  /** Reads from the setup the number of a book that must have vectors. */
  static Codebook withVectors(PacketBits bits, Codebook[] books) throws DataFormatException {
    Codebook book = bits.pick(books, "codebook");
    bits.require(book.hasVectors, "it asks for vectors from a codebook that has none");
    return book;
  }

  /** The next entry's number, or -1 at the end of the packet. */
  int readEntry(PacketBits bits) {
    int word = code.read(bits);
    return word < 0 ? -1 : entries[word];
  }

  /** Adds vectors, one after another, to a range; stops at the end of the packet. */
  void addInTurn(PacketBits bits, float[] out, int from, int to) {
    for (int at = from; at < to; ) {
      int word = code.read(bits);
      if (word < 0) {
        return;
      }
      int value = word * dimensions;
      if (dimensions == 2 && at + 1 < to) {
        // Most of a file is pairs, for which a loop costs more than its work.
        out[at++] += vectors[value];
        out[at++] += vectors[value + 1];
      } else {
        for (int end = Math.min(to, at + dimensions); at < end; ) {
          out[at++] += vectors[value++];
        }
      }
    }
  }

  /** Adds vectors to a range so that each is spread evenly across it. */
  void addInterleaved(PacketBits bits, float[] out, int from, int to) {
    int step = (to - from) / dimensions;
    for (int first = from; first < from + step; first++) {
      int word = code.read(bits);
      if (word < 0) {
        return;
      }
      for (int i = 0; i < dimensions; i++) {
        out[first + i * step] += vectors[word * dimensions + i];
      }
    }
  }
}
