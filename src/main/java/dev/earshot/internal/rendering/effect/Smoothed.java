package dev.earshot.internal.rendering.effect;

/** One of an effect's numbers, which moves in a straight line across a block. */
final class Smoothed {
  private double from = Double.NaN;
  private double to = Double.NaN;

  /** The first value is there at once. */
  void set(double value) {
    from = Double.isNaN(to) ? value : to;
    to = value;
  }

  /** Its value at the start of the block. */
  double from() {
    return from;
  }

  /** Its value at the end of the block. */
  double to() {
    return to;
  }

  boolean isMoving() {
    return from != to;
  }
}
