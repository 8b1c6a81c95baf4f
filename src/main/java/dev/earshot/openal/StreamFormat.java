package dev.earshot.openal;

import dev.earshot.spi.Mix;

/**
 * The layout of the mix: direct stereo, and if it is spatial, then 7.1 on the horizon, above and
 * below.
 */
record StreamFormat(int sampleRate, boolean spatial) {
  static final int DIRECT_CHANNELS = 2;
  static final int RING_CHANNELS = 8;
  static final int RINGS = 3;

  int channels() {
    return DIRECT_CHANNELS + (spatial ? RINGS * RING_CHANNELS : 0);
  }

  float[] newBlock() {
    return new float[channels() * Mix.BLOCK_FRAMES];
  }

  /** The fewest blocks that last this long. */
  int blocks(double seconds) {
    return (int) Math.ceil(seconds * sampleRate / Mix.BLOCK_FRAMES);
  }

  double seconds(int blocks) {
    return (double) blocks * Mix.BLOCK_FRAMES / sampleRate;
  }
}
