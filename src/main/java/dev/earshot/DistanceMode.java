package dev.earshot;

import dev.earshot.internal.planning.spatial.Metric;

/** How the distance from the listener to a sound is measured. */
public enum DistanceMode {
  /** Along the ground: height is ignored. The default. */
  GROUND(Metric.Mode.GROUND),
  /** In a straight line through the air. */
  THREE_D(Metric.Mode.THREE_D),
  /** On the screen of a 2D game: x is to the right, y is up the screen, and z is ignored. */
  XY(Metric.Mode.XY);

  final Metric.Mode mode;

  DistanceMode(Metric.Mode mode) {
    this.mode = mode;
  }
}
