package dev.earshot.benchmarks;

import java.util.List;
import java.util.NavigableSet;
import java.util.concurrent.ConcurrentSkipListSet;

/**
 * Finds the {@link Signals#click clicks} in a recording, and how long after their calls they came.
 */
final class Clicks {
  private static final double THRESHOLD = 0.05;
  private static final int LEAST_QUIET = Monitor.RATE / 50;

  private final NavigableSet<Double> onsets = new ConcurrentSkipListSet<>();
  private long quiet;

  void add(float sample, double time) {
    if (Math.abs(sample) < THRESHOLD) {
      quiet++;
    } else {
      if (quiet > LEAST_QUIET) {
        onsets.add(time);
      }
      quiet = 0;
    }
  }

  /** From a call to its click, in milliseconds; NaN if none came before the next call. */
  double millis(double call, double nextCall) {
    Double onset = onsets.higher(call);
    return onset == null || onset > nextCall ? Double.NaN : 1000 * (onset - call);
  }

  /** Leaves out NaN. */
  static double quantile(List<Double> values, double share) {
    double[] sorted =
        values.stream().filter(v -> !v.isNaN()).mapToDouble(v -> v).sorted().toArray();
    return sorted.length == 0 ? Double.NaN : sorted[(int) Math.round(share * (sorted.length - 1))];
  }
}
