package dev.earshot.openal;

/**
 * The game's bounds on how far the mix runs ahead of the device, in seconds.
 *
 * @param cold whether the JVM has yet to load and compile the mixer
 */
record LatencyBounds(double min, double max, boolean cold) {
  /** What the first blocks of a cold mixer can take, and for how long it stays that slow. */
  private static final double COLD_DEPTH = 0.12;

  private static final double COLD_SECONDS = 1;

  /** Slowly enough that the sounds of that time keep their rhythm. */
  private static final double SHRINK_PER_SECOND = 0.1;

  LatencyBounds(double min, double max) {
    this(min, max, false);
  }

  LatencyBounds startingCold() {
    return new LatencyBounds(min, max, true);
  }

  /** What the device needs outranks the bounds: with less it could never play. */
  double apply(double seconds, double needed) {
    return Math.max(needed, Math.max(min, Math.min(max, seconds)));
  }

  /** The depth to ask for at this age. The first fill stays short, since open() waits for it. */
  double coldDepth(double age) {
    double depth = COLD_DEPTH - SHRINK_PER_SECOND * Math.max(0, age - COLD_SECONDS);
    return cold && age > 0 ? depth : 0;
  }
}
