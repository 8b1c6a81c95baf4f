package dev.earshot.openal;

import dev.earshot.spi.Mix;

/** Pulls the mix a block at a time, and counts the blocks. */
final class Feed {
  /** The time in which an engine that is closing fades its voices. */
  static final double STOP_SECONDS = 0.005;

  private final Mix mix;
  private final float[] block;
  private long position;

  Feed(Mix mix, StreamFormat format) {
    this.mix = mix;
    block = format.newBlock();
  }

  /** The number of the next block. */
  long position() {
    return position;
  }

  /** The caller may change it, and use it until the next call. */
  float[] next() {
    mix.render(block, 0);
    position++;
    return block;
  }

  void skip(int blocks) {
    if (blocks > 0) {
      mix.skip(blocks, block);
      position += blocks;
    }
  }
}
