package dev.earshot.openal;

import dev.earshot.spi.Mix;

/**
 * A mix with music on the left, which it foresees, and an effect on the right and in any other
 * channel, which it does not.
 */
final class ForeseenTone implements Mix {
  /** No pause that a test makes is a whole number of its cycles. */
  private static final double MUSIC_HERTZ = 101.3;

  private static final double EFFECT_HERTZ = 83;

  /** Runs inside every call, where a pause can fall as well as anywhere. */
  volatile Runnable meanwhile = () -> {};

  volatile long frame;
  long foreseenBlocks;
  boolean foresees = true;

  private final StreamFormat format;
  private long foreseen;
  private double volume = 1;
  private double earlierVolume = 1;
  private long changedAt;

  ForeseenTone(StreamFormat format) {
    this.format = format;
  }

  static double music(long frame) {
    return 0.4 * Math.sin(2 * Math.PI * MUSIC_HERTZ * frame / 48_000);
  }

  /** Glides there in 10 ms. */
  void volume(double value) {
    earlierVolume = volumeAt(frame);
    volume = value;
    changedAt = frame;
    foreseen = frame;
  }

  private double volumeAt(long at) {
    return earlierVolume + (volume - earlierVolume) * Math.min(1, (at - changedAt) / 480.0);
  }

  private void write(float[] block, long start, double effect) {
    for (int i = 0; i < BLOCK_FRAMES; i++) {
      long at = start + i;
      float other = (float) (effect * Math.sin(2 * Math.PI * EFFECT_HERTZ * at / 48_000));
      block[i * format.channels()] = (float) (volumeAt(at) * music(at));
      block[i * format.channels() + 1] = other;
      if (format.spatial()) {
        for (int c = 2; c < format.channels(); c++) {
          block[i * format.channels() + c] = c == 3 ? other : 0;
        }
      }
    }
    meanwhile.run();
  }

  @Override
  public void render(float[] block, int offset) {
    long start = frame;
    write(block, start, 0.2);
    frame = start + BLOCK_FRAMES;
  }

  @Override
  public long forecastFrame() {
    return Math.max(foreseen, frame);
  }

  @Override
  public boolean forecast(float[] block, int offset) {
    long start = forecastFrame();
    if (!foresees || start + BLOCK_FRAMES > frame + FORECAST_SECONDS * format.sampleRate()) {
      return false;
    }
    write(block, start, 0);
    foreseen = start + BLOCK_FRAMES;
    foreseenBlocks++;
    return true;
  }
}
