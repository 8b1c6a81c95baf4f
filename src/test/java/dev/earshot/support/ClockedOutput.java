package dev.earshot.support;

import dev.earshot.internal.rendering.mixer.StallClock;
import dev.earshot.spi.AudioOutput;
import dev.earshot.spi.Mix;
import dev.earshot.spi.OutputStatus;
import java.util.concurrent.atomic.AtomicLong;

/** Stepped by hand, but the engine takes it for a sound card: nothing waits for a file. */
public final class ClockedOutput implements AudioOutput, StallClock {
  public volatile OutputStatus status = OutputStatus.sounding("test");

  public volatile Runnable onStatus = () -> {};
  private final int channels;
  private final AtomicLong stalled = new AtomicLong();
  private Mix mix;

  public ClockedOutput(int channels) {
    this.channels = channels;
  }

  public float[] blocks(int count) {
    float[] samples = new float[count * Mix.BLOCK_FRAMES * channels];
    for (int i = 0; i < count; i++) {
      mix.render(samples, i * Mix.BLOCK_FRAMES * channels);
    }
    return samples;
  }

  public Clip render(double seconds) {
    return Clip.ofInterleaved(blocks((int) Math.ceil(seconds * Rig.RATE / Mix.BLOCK_FRAMES)));
  }

  /** Only this makes a play late, however busy the machine is. */
  public void stall(double seconds) {
    stalled.addAndGet(Math.round(seconds * 1e9));
  }

  @Override
  public long nanos() {
    return stalled.get();
  }

  @Override
  public int sampleRate() {
    return Rig.RATE;
  }

  @Override
  public int channels() {
    return channels;
  }

  @Override
  public void start(Mix source) {
    mix = source;
  }

  @Override
  public OutputStatus status() {
    onStatus.run();
    return status;
  }

  @Override
  public void close() {}

  public Mix mix() {
    return mix;
  }
}
