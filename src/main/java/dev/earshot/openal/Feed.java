package dev.earshot.openal;

import dev.earshot.spi.Mix;

/** Pulls the mix a block at a time, and fades it in and out around a gap. */
final class Feed {
  private static final double FADE_SECONDS = 0.005;

  private final Mix mix;
  private final float[] block;
  private final int channels;
  private final int fadeBlocks;
  private int level;
  private boolean begun;

  Feed(Mix mix, StreamFormat format) {
    this.mix = mix;
    block = format.newBlock();
    channels = format.channels();
    fadeBlocks = format.blocks(FADE_SECONDS);
    level = fadeBlocks;
  }

  /** The blocks that {@link #finish} queues. */
  static int finishBlocks(StreamFormat format) {
    return 2 * format.blocks(FADE_SECONDS);
  }

  /** Has the next blocks fade in, unless they are the very first. */
  void afterGap() {
    level = begun ? 0 : fadeBlocks;
  }

  float[] next() {
    return render(Math.min(fadeBlocks, level + 1));
  }

  /** Queues the time in which the engine's stopped voices fade, and then fades out what is left. */
  void finish(DeviceStream line) {
    for (int i = 0; i < fadeBlocks; i++) {
      line.queue(next());
    }
    while (level > 0) {
      line.queue(render(level - 1));
    }
  }

  private float[] render(int toLevel) {
    mix.render(block, 0);
    if (level < fadeBlocks || toLevel < fadeBlocks) {
      for (int i = 0; i < block.length; i++) {
        int frame = i / channels + 1;
        block[i] *= (level + (toLevel - level) * (float) frame / Mix.BLOCK_FRAMES) / fadeBlocks;
      }
    }
    level = toLevel;
    begun = true;
    return block;
  }
}
