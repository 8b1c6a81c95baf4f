package dev.earshot.internal.rendering.mixer;

import dev.earshot.internal.rendering.dsp.Block;
import dev.earshot.internal.rendering.effect.FilterEffect;

/** A block of several channels that knows whether anything was added, so silence costs nothing. */
final class Buffer {
  private static final float LOUDEST = 1e12f;

  final float[][] samples;
  private boolean used;

  Buffer(int count) {
    samples = new float[count][Block.FRAMES];
  }

  float[][] use() {
    used = true;
    return samples;
  }

  /** Runs a snapshot's lowpass, which moves to the cutoff across the block. */
  void filter(FilterEffect lowpass, double cutoff) {
    boolean fed = used;
    if (lowpass.sweepTo(cutoff, fed)) {
      lowpass.process(use(), fed);
    }
  }

  boolean isUsed() {
    return used;
  }

  void addTo(Buffer sum, float from, float to) {
    if (used && (from != 0 || to != 0)) {
      float[][] target = sum.use();
      for (int c = 0; c < samples.length; c++) {
        Block.add(samples[c], from, to, target[c]);
      }
    }
  }

  /** Silences a block that has run away: one gap is better than a mix that stays broken. */
  void discardIfBroken() {
    if (used && !(Block.peak(samples) < LOUDEST)) {
      clear();
    }
  }

  void clear() {
    if (used) {
      used = false;
      for (float[] channel : samples) {
        Block.clear(channel);
      }
    }
  }
}
