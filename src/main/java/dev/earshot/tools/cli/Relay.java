package dev.earshot.tools.cli;

import dev.earshot.spi.Mix;
import dev.earshot.tools.scene.Rendering;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Carries a rendering to a device a little ahead of time, so that a scene sounds exactly as its
 * file does however the device pulls. One thread fills it, and the audio thread drains it.
 */
final class Relay implements Mix {
  private static final double AHEAD_SECONDS = 0.5;

  private final Rendering source;
  private final float[][] blocks;
  private final AtomicLong filled = new AtomicLong();
  private final AtomicLong drained = new AtomicLong();

  Relay(Rendering source) {
    this.source = source;
    int count = (int) (AHEAD_SECONDS * source.sampleRate() / BLOCK_FRAMES);
    blocks = new float[count][BLOCK_FRAMES * source.channels()];
  }

  /** Renders as far ahead as there is room, and says whether any sound is still to be taken. */
  boolean fill() {
    while (filled.get() - drained.get() < blocks.length) {
      float[] block = blocks[(int) (filled.get() % blocks.length)];
      int samples = source.read(block);
      if (samples == 0) {
        return drained.get() < filled.get();
      }
      Arrays.fill(block, samples, block.length, 0);
      filled.incrementAndGet();
    }
    return true;
  }

  /** The seconds that the device has taken. */
  double seconds() {
    return (double) drained.get() * BLOCK_FRAMES / source.sampleRate();
  }

  @Override
  public void render(float[] interleaved, int offset) {
    float[] block = blocks[(int) (drained.get() % blocks.length)];
    if (drained.get() < filled.get()) {
      System.arraycopy(block, 0, interleaved, offset, block.length);
      drained.incrementAndGet();
    } else {
      Arrays.fill(interleaved, offset, offset + block.length, 0);
    }
  }
}
