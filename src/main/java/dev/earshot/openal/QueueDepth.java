package dev.earshot.openal;

/**
 * Finds the smallest queue that holds. It must cover the device's period and the longest recent
 * stall of the audio thread, so it grows at once, even on a near miss, and shrinks slowly.
 */
final class QueueDepth {
  private static final double START = 0.0426;
  private static final double LEAST_PERIODS = 1.6;
  private static final double STALL_MARGIN = 1.25;
  private static final double GROWTH = 1.5;
  private static final double SHRINK_PER_SECOND = 0.001;
  private static final double FIRST_MEMORY = 30;
  private static final double LONGEST_MEMORY = 600;

  private final LatencyBounds bounds;
  private double period;
  private double depth;
  private double age;

  /** A need is remembered for between one and two spans of this many seconds. */
  private double memory = FIRST_MEMORY;

  private double spanAge;
  private double needThisSpan;
  private double needLastSpan;
  private boolean shrunk;

  QueueDepth(LatencyBounds bounds) {
    this.bounds = bounds;
    depth = bounded(START);
    needLastSpan = depth;
  }

  double seconds() {
    return bounded(Math.max(depth, bounds.coldDepth(age)));
  }

  void usePeriod(double seconds) {
    period = seconds;
    depth = bounded(depth);
  }

  /** The queue held for this long between two refills. */
  void held(double stall) {
    age += stall;
    spanAge += stall;
    if (spanAge > memory) {
      spanAge = 0;
      needLastSpan = needThisSpan;
      needThisSpan = 0;
    }
    needThisSpan = Math.max(needThisSpan, toCover(stall));
    double need = bounded(Math.max(needThisSpan, needLastSpan));
    shrunk |= need < depth;
    depth = Math.max(need, depth - stall * SHRINK_PER_SECOND);
  }

  void ranDry(double stall) {
    if (shrunk) {
      memory = Math.min(LONGEST_MEMORY, 2 * memory);
      shrunk = false;
    }
    // No allowed queue would have covered a breakpoint or a closed lid.
    double need = stall > bounds.max() ? 0 : toCover(stall);
    needThisSpan = bounded(Math.max(need, depth * GROWTH));
    depth = needThisSpan;
  }

  private double toCover(double stall) {
    return period + STALL_MARGIN * stall;
  }

  private double bounded(double seconds) {
    return bounds.apply(seconds, LEAST_PERIODS * period);
  }
}
