package dev.earshot.internal.rendering.decode.mp3;

import java.util.Arrays;

/** A complete prefix code. */
final class HuffmanCode {
  private static final int WORD_BITS = 19;
  private static final int INDEX_BITS = 9;

  /** Each word, left-aligned in {@link #WORD_BITS}; then the end of the last. */
  private final int[] starts;

  /** Each word's value, with its length above the low 8 bits. */
  private final int[] matches;

  /** The first word that may follow from each value of the next few bits. */
  private final int[] index = new int[1 << INDEX_BITS];

  /** Takes the words in ascending order, each as its length, a colon and its hexadecimal value. */
  HuffmanCode(String listing) {
    String[] words = listing.trim().split("\\s+", -1);
    starts = new int[words.length + 1];
    matches = new int[words.length];
    for (int i = 0; i < words.length; i++) {
      String[] parts = words[i].split(":", -1);
      int length = Integer.parseInt(parts[0]);
      matches[i] = (length << Byte.SIZE) | Integer.parseInt(parts[1], 16);
      starts[i + 1] = starts[i] + (1 << (WORD_BITS - length));
    }
    for (int i = 0; i < index.length; i++) {
      int found = Arrays.binarySearch(starts, i << (WORD_BITS - INDEX_BITS));
      index[i] = found >= 0 ? found : -found - 2;
    }
  }

  int read(Bits bits) {
    int ahead = (int) (bits.peek() >>> (Long.SIZE - WORD_BITS));
    int word = index[ahead >>> (WORD_BITS - INDEX_BITS)];
    while (starts[word + 1] <= ahead) {
      word++;
    }
    bits.skip(matches[word] >>> Byte.SIZE);
    return matches[word] & 0xFF;
  }
}
