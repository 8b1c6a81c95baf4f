package dev.earshot.internal.rendering.effect;

import dev.earshot.internal.rendering.dsp.Block;
import java.util.Arrays;

/** The last samples of one channel. Before the first that was written there is silence. */
final class DelayLine {
  private final float[] samples;
  private int next;
  private int filled;

  DelayLine(int frames) {
    samples = new float[frames];
  }

  /** Rounds what is far too small to hear to 0, since denormals are slow on many processors. */
  static float flush(float x) {
    return (x + 1e-18f) - 1e-18f;
  }

  /** Forgets everything, in the same short time however long the line is. */
  void clear() {
    filled = 0;
  }

  void write(float sample) {
    samples[next] = sample;
    next = next + 1 == samples.length ? 0 : next + 1;
    filled += filled < samples.length ? 1 : 0;
  }

  void write(float[] block) {
    int first = Math.min(Block.FRAMES, samples.length - next);
    System.arraycopy(block, 0, samples, next, first);
    System.arraycopy(block, first, samples, 0, Block.FRAMES - first);
    next = first < Block.FRAMES ? Block.FRAMES - first : (next + first) % samples.length;
    filled = Math.min(samples.length, filled + Block.FRAMES);
  }

  /** The sample written this many frames ago; 1 is the last. */
  float read(int ago) {
    return ago > filled ? 0 : samples[next >= ago ? next - ago : next - ago + samples.length];
  }

  /** The block that begins this many frames ago, which is a block or more. */
  void read(int ago, float[] block) {
    int from = next >= ago ? next - ago : next - ago + samples.length;
    int first = Math.min(Block.FRAMES, samples.length - from);
    System.arraycopy(samples, from, block, 0, first);
    System.arraycopy(samples, 0, block, first, Block.FRAMES - first);
    if (ago > filled) {
      Arrays.fill(block, 0, Math.min(Block.FRAMES, ago - filled), 0f);
    }
  }

  void copyFrom(DelayLine other) {
    next = other.next;
    filled = other.filled;
    if (filled > 0) {
      System.arraycopy(other.samples, 0, samples, 0, samples.length);
    }
  }
}
