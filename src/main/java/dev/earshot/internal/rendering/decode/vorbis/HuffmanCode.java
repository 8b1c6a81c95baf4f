package dev.earshot.internal.rendering.decode.vorbis;

import java.util.Arrays;
import java.util.zip.DataFormatException;

/** A prefix code, given by its words' lengths: each is the lowest word of its length still free. */
final class HuffmanCode {
  private static final int MOST_TABLE_BITS = 10;

  /** A match is a word's number, with its length in these low bits. 0 is no match. */
  private static final int LENGTH_BITS = 6;

  private static final int LENGTH_MASK = (1 << LENGTH_BITS) - 1;
  private static final int MATCH_BITS = 31;

  /** The match for each value of the next few bits. */
  private final int[] table;

  /** The words too long for the table, sorted: each is its 32 left-aligned bits, then its match. */
  private final long[] longWords;

  HuffmanCode(byte[] lengths, int words) throws DataFormatException {
    int tableBits = 0;
    int longCount = 0;
    for (int i = 0; i < words; i++) {
      tableBits = Math.max(tableBits, Math.min(lengths[i], MOST_TABLE_BITS));
      longCount += lengths[i] > MOST_TABLE_BITS ? 1 : 0;
    }
    table = new int[1 << tableBits];
    longWords = new long[longCount];

    // The tree fills from the left, so each depth has at most one free branch.
    long[] free = new long[Integer.SIZE + 1];
    Arrays.fill(free, 1, free.length, -1);
    for (int i = 0; i < words; i++) {
      int length = lengths[i];
      long word = claim(free, length);
      int match = (i << LENGTH_BITS) | length;
      if (length > tableBits) {
        longWords[--longCount] = (word << MATCH_BITS) | match;
      } else {
        for (int at = Integer.reverse((int) word); at < table.length; at += 1 << length) {
          table[at] = match;
        }
      }
    }
    Arrays.sort(longWords);
    if (words == 1) {
      // A lone word is read whatever its bits are.
      Arrays.fill(table, lengths[0]);
    }
  }

  private static long claim(long[] free, int length) throws DataFormatException {
    int depth = length;
    while (free[depth] < 0) {
      if (--depth < 0) {
        throw new DataFormatException("a codebook has more words than their lengths allow");
      }
    }
    long word = free[depth];
    free[depth] = -1;
    while (++depth <= length) {
      free[depth] = word + (1L << (Integer.SIZE - depth));
    }
    return word;
  }

  /** The number of the next word, or -1 if the packet ends or holds no word of this code. */
  int read(PacketBits bits) {
    int ahead = bits.peek();
    int match = table[ahead & (table.length - 1)];
    if (match == 0) {
      match = search(ahead);
      if (match == 0) {
        bits.abandon();
      }
    }
    return bits.drop(match & LENGTH_MASK) ? match >>> LENGTH_BITS : -1;
  }

  private int search(int ahead) {
    long wanted = Integer.toUnsignedLong(Integer.reverse(ahead));
    // No match has every bit set, so this gives the place after the last word at or below it.
    int at = -Arrays.binarySearch(longWords, (wanted << MATCH_BITS) | Integer.MAX_VALUE) - 2;
    if (at < 0) {
      return 0;
    }
    int match = (int) longWords[at] & Integer.MAX_VALUE;
    long difference = (longWords[at] >>> MATCH_BITS) ^ wanted;
    return difference >>> (Integer.SIZE - (match & LENGTH_MASK)) == 0 ? match : 0;
  }
}
