package dev.earshot;

import dev.earshot.spi.AudioOutput;
import dev.earshot.spi.Mix;
import dev.earshot.spi.OutputStatus;
import org.jspecify.annotations.Nullable;

/**
 * An output that the caller steps by hand, for tests and files. It runs the same mixer as a device,
 * and gives the same samples however the frames are split between calls.
 */
public final class OfflineOutput implements AudioOutput {
  private static final OutputStatus STATUS = OutputStatus.sounding("offline");

  private final int sampleRate;
  private final float[] block;
  private int used;
  private @Nullable Mix mix;

  private OfflineOutput(int sampleRate, int channels) {
    this.sampleRate = sampleRate;
    block = new float[channels * Mix.BLOCK_FRAMES];
    used = block.length;
  }

  /** Two channels at this many frames a second. */
  public static OfflineOutput stereo(int sampleRate) {
    return new OfflineOutput(sampleRate, 2);
  }

  /** Ten channels: direct left and right, then 7.1. See {@link AudioOutput#channels}. */
  public static OfflineOutput surround(int sampleRate) {
    return new OfflineOutput(sampleRate, 10);
  }

  /** 26 channels: those of {@link #surround}, then 7.1 above and 7.1 below. */
  public static OfflineOutput surroundWithHeight(int sampleRate) {
    return new OfflineOutput(sampleRate, 26);
  }

  /** The next frames, with their channels interleaved. */
  public float[] render(int frames) {
    float[] interleaved = new float[Math.multiplyExact(frames, channels())];
    render(interleaved);
    return interleaved;
  }

  /**
   * Fills the array with the next frames. It allocates nothing but the voices of playlists and
   * scatterers.
   *
   * @throws IllegalStateException if no engine has been opened on this output
   */
  public synchronized void render(float[] interleaved) {
    if (mix == null) {
      throw new IllegalStateException("Open an engine first: Audio.builder().output(this).open()");
    }
    if (interleaved.length % channels() != 0) {
      throw new IllegalArgumentException("The array's length is not a whole number of frames");
    }
    for (int at = 0; at < interleaved.length; ) {
      if (used == block.length) {
        mix.render(block, 0);
        used = 0;
      }
      int count = Math.min(block.length - used, interleaved.length - at);
      System.arraycopy(block, used, interleaved, at, count);
      used += count;
      at += count;
    }
  }

  @Override
  public int sampleRate() {
    return sampleRate;
  }

  @Override
  public int channels() {
    return block.length / Mix.BLOCK_FRAMES;
  }

  @Override
  public boolean realTime() {
    return false;
  }

  @Override
  public synchronized void start(Mix source) {
    if (mix != null) {
      throw new IllegalStateException("This output already serves an engine");
    }
    mix = source;
  }

  @Override
  public OutputStatus status() {
    return STATUS;
  }

  /** Does nothing, so that the last fades can still be rendered. */
  @Override
  public void close() {}
}
