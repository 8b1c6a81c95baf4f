package dev.earshot.internal.rendering.source;

import dev.earshot.internal.rendering.dsp.Block;

/** White noise that never repeats. Each sample is a hash of its time, so it has no state. */
public final class EndlessNoise implements Source {
  private final long key;

  /** Noises with different keys are unrelated. */
  public EndlessNoise(long key) {
    this.key = hash(key, 0);
  }

  /** SplitMix64's output at a place in the sequence that the key begins. */
  public static long hash(long key, long index) {
    long z = key + index * 0x9E3779B97F4A7C15L;
    z = (z ^ (z >>> 30)) * 0xBF58476D1CE4E5B9L;
    z = (z ^ (z >>> 27)) * 0x94D049BB133111EBL;
    return z ^ (z >>> 31);
  }

  /** From -1 to 1, evenly. */
  float at(long time) {
    return (float) (int) hash(key, time) * 0x1p-31f;
  }

  @Override
  public void render(float[] out, RenderContext block) {
    for (int i = block.first; i < Block.FRAMES; i++) {
      out[i] = at(block.time + i);
    }
  }

  @Override
  public Source twin() {
    return this;
  }
}
