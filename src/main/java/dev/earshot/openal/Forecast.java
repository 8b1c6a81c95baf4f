package dev.earshot.openal;

import dev.earshot.spi.Mix;
import java.util.Arrays;

/**
 * What the mix has foreseen, by the number of the block, so that it outlives a change of device. It
 * is whole at every moment: a newer forecast fades into the older one beyond it, and the end into
 * silence.
 */
final class Forecast {
  private final Mix mix;
  private final float[][] blocks;
  private final float[] silence;
  private final float[] pulled;
  private final Overlay newest;
  private long pulledIndex;
  private long end;

  Forecast(Mix mix, StreamFormat format) {
    this.mix = mix;
    blocks = new float[blocks(format)][format.newBlock().length];
    silence = format.newBlock();
    pulled = format.newBlock();
    newest = new Overlay(format);
  }

  /** The most that it holds: from the block before the mix's next one to the farthest foreseen. */
  static int blocks(StreamFormat format) {
    return format.blocks(Mix.FORECAST_SECONDS) + 2;
  }

  /** The first block from which nothing has been foreseen. */
  long end() {
    return end;
  }

  /** Do not change it. */
  float[] at(long index) {
    return index < end ? slot(index) : silence;
  }

  private float[] slot(long index) {
    return blocks[(int) (index % blocks.length)];
  }

  /** Asks the mix for a block, which {@link #merge} then takes in. */
  boolean pull() {
    pulledIndex = mix.forecastFrame() / Mix.BLOCK_FRAMES;
    return mix.forecast(pulled, 0);
  }

  boolean pulledSilence() {
    for (float sample : pulled) {
      if (sample != 0) {
        return false;
      }
    }
    return true;
  }

  /** The number of the block that was pulled. */
  long pulledIndex() {
    return pulledIndex;
  }

  /**
   * Takes in the block that was pulled.
   *
   * @param position the mix's next block
   * @param firstOpen the first block that may still be changed
   * @return how many blocks have changed, up to and with the one that was pulled
   */
  int merge(long position, long firstOpen) {
    long index = pulledIndex;
    boolean fits = index >= firstOpen && index < position + blocks.length - 1;
    if (!fits || index == firstOpen) {
      newest.end();
    }
    if (!fits) {
      return 0;
    }
    for (end = Math.max(end, index + 1 - blocks.length); end <= index; end++) {
      Arrays.fill(slot(end), 0);
    }
    boolean continues = newest.endsAt(index - 1);
    if (continues) {
      System.arraycopy(newest.last(), 0, slot(index - 1), 0, pulled.length);
    }
    newest.add(index, pulled, slot(index));
    newest.crossfade(newest.last(), slot(index), slot(index));
    return continues ? 2 : 1;
  }
}
