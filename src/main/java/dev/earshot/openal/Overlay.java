package dev.earshot.openal;

import dev.earshot.spi.Mix;

/**
 * Lays runs of blocks over other sound with no step at either end, however short the run turns out
 * to be. Its first block fades in from what lies under it, and its last one fades out into it. So a
 * block is put down twice: faded while it is the last, and whole once another follows.
 */
final class Overlay {
  private static final long NONE = Long.MIN_VALUE;

  private final int channels;
  private final float[] last;
  private long lastIndex = NONE;

  Overlay(StreamFormat format) {
    channels = format.channels();
    last = format.newBlock();
  }

  /** Whether a run is going, and ends with this block. */
  boolean endsAt(long index) {
    return lastIndex == index;
  }

  /** The run's last block, whole. */
  float[] last() {
    return last;
  }

  /** Adds the next block to the run, or begins a new run with any other. */
  void add(long index, float[] block, float[] under) {
    if (endsAt(index - 1)) {
      System.arraycopy(block, 0, last, 0, last.length);
    } else {
      crossfade(under, block, last);
    }
    lastIndex = index;
  }

  /** Leaves the run as it is: the next block begins another. */
  void end() {
    lastIndex = NONE;
  }

  /** The two are much alike, so their gains add up to one. {@code result} may be either. */
  void crossfade(float[] from, float[] to, float[] result) {
    for (int frame = 0, i = 0; frame < Mix.BLOCK_FRAMES; frame++) {
      float x = (frame + 1f) / Mix.BLOCK_FRAMES;
      float share = x * x * (3 - 2 * x);
      for (int c = 0; c < channels; c++, i++) {
        result[i] = from[i] + share * (to[i] - from[i]);
      }
    }
  }
}
