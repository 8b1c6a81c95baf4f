package dev.earshot.tools.scene;

import dev.earshot.OfflineOutput;
import dev.earshot.spi.Mix;

/** The samples of a performance, the same however they are split between reads. */
public final class Rendering {
  private final OfflineOutput output;
  private final Performance performance;
  private Runnable afterBlock = () -> {};
  private long frame;
  private long end = Long.MAX_VALUE;

  /** The performance's engine must be new, and opened on this output. */
  public Rendering(OfflineOutput output, Performance performance) {
    this.output = output;
    this.performance = performance;
  }

  /** Has this run as soon as the engine has rendered each block. */
  public void afterEachBlock(Runnable work) {
    afterBlock = work;
  }

  /**
   * Fills the array with whole frames, and gives the count of samples: fewer at the end, then 0.
   */
  public int read(float[] interleaved) {
    int filled = 0;
    while (filled + channels() <= interleaved.length && frame < end) {
      int intoBlock = (int) (frame % Mix.BLOCK_FRAMES);
      if (intoBlock == 0) {
        end = performance.advance(frame);
      }
      int room = Math.min(Mix.BLOCK_FRAMES - intoBlock, (interleaved.length - filled) / channels());
      int frames = (int) Math.min(room, end - frame);
      System.arraycopy(output.render(frames), 0, interleaved, filled, frames * channels());
      if (intoBlock == 0 && frames > 0) {
        afterBlock.run();
      }
      filled += frames * channels();
      frame += frames;
    }
    return filled;
  }

  public int sampleRate() {
    return output.sampleRate();
  }

  public int channels() {
    return output.channels();
  }

  /** The seconds read so far. */
  public double seconds() {
    return (double) frame / sampleRate();
  }
}
