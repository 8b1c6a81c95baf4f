package dev.earshot.internal.rendering.mixer;

import dev.earshot.internal.rendering.dsp.Block;

/**
 * How long mixing takes, the forecast included, over each half second of sound. The audio thread
 * feeds it, and any thread may read it. Both figures are NaN until the first half second is over.
 */
public final class LoadMeter {
  private final int sampleRate;
  private long frames;
  private long busyNanos;
  private long slowestNanos;
  private volatile double load = Double.NaN;
  private volatile double slowestBlock = Double.NaN;

  public LoadMeter(int sampleRate) {
    this.sampleRate = sampleRate;
  }

  /** A block was begun at that {@link System#nanoTime}, of the mix or else of the forecast. */
  void add(long began, boolean ofTheMix) {
    long nanos = System.nanoTime() - began;
    busyNanos += nanos;
    slowestNanos = Math.max(slowestNanos, nanos);
    frames += ofTheMix ? Block.FRAMES : 0;
    if (2 * frames >= sampleRate) {
      load = (double) busyNanos / 1e9 * sampleRate / (double) frames;
      slowestBlock = (double) slowestNanos / 1e9;
      frames = 0;
      busyNanos = 0;
      slowestNanos = 0;
    }
  }

  /** The time spent for each second of sound. From 1 on, the mix falls behind. */
  public double load() {
    return load;
  }

  /** In seconds. */
  public double slowestBlock() {
    return slowestBlock;
  }
}
