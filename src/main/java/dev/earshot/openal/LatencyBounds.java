package dev.earshot.openal;

/** The game's bounds on how far the mix runs ahead of the device, in seconds. */
record LatencyBounds(double min, double max) {
  /** What the device needs outranks the bounds: with less it could never play. */
  double apply(double seconds, double needed) {
    return Math.max(needed, Math.max(min, Math.min(max, seconds)));
  }
}
