package dev.earshot.internal.rendering.source;

import dev.earshot.internal.rendering.dsp.Block;

/** Reads the engine's noise table round and round. */
public final class NoiseSource implements Source {
  private final float[] table;
  private final long offset;

  /** Where its next block is likely to begin. */
  private int next;

  public NoiseSource(float[] table, long offset) {
    this.table = table;
    this.offset = offset;
  }

  @Override
  public void render(float[] out, RenderContext block) {
    int at = (int) ((offset + block.time + block.first) % table.length);
    int frames = Block.FRAMES - block.first;
    next = at + frames;
    int beforeWrap = Math.min(frames, table.length - at);
    System.arraycopy(table, at, out, block.first, beforeWrap);
    if (beforeWrap < frames) {
      System.arraycopy(table, 0, out, block.first + beforeWrap, frames - beforeWrap);
    }
  }

  @Override
  public double prefetch() {
    float sum = 0;
    for (int i = next; i < Math.min(table.length, next + Block.FRAMES); i += 16) {
      sum += table[i];
    }
    return sum;
  }

  /** Its samples depend on the time alone. */
  @Override
  public Source twin() {
    return this;
  }
}
