package dev.earshot.benchmarks;

import dev.earshot.OfflineOutput;

/** One side of a comparison. */
interface Work {
  int RATE = 48_000;

  /** What every side pulls at a time, in frames. */
  int PULL = 512;

  /** Sets up a run, which is not timed. */
  Run prepare();

  /** The timed work: it renders one buffer, and passes every sample to the meter. */
  interface Pull {
    void render(int index, Meter meter);
  }

  /** {@code end} checks and cleans up, which is not timed. */
  record Run(int pulls, Pull pull, Runnable end) {
    Run(int pulls, Pull pull) {
      this(pulls, pull, () -> {});
    }

    /** Does one of so many equal parts of the work. */
    void go(int part, int parts, Meter meter) {
      for (int i = pulls * part / parts; i < pulls * (part + 1) / parts; i++) {
        pull.render(i, meter);
      }
    }
  }

  final class Meter {
    private double energy;
    private long samples;

    /** Every 17th sample is enough for a level, and keeps the meter out of the figures. */
    void add(float[] signal) {
      for (int i = 0; i < signal.length; i += 17) {
        energy += (double) signal[i] * signal[i];
        samples++;
      }
    }

    double decibels() {
      return 10 * Math.log10(energy / (double) samples);
    }
  }

  /** Pulls from an engine for this long. */
  static Run pulling(OfflineOutput out, double seconds) {
    float[] buffer = new float[2 * PULL];
    return new Run(
        pulls(seconds),
        (pull, meter) -> {
          out.render(buffer);
          meter.add(buffer);
        });
  }

  static int pulls(double seconds) {
    return (int) (seconds * RATE / PULL);
  }
}
