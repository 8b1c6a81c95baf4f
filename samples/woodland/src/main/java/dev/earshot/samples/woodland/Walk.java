package dev.earshot.samples.woodland;

/** A path through a forest, past a den of wolves. Places are metres along the path. */
final class Walk {
  static final double LENGTH = 80;
  static final double DEN = 50;

  /** The wolves come out for a walker this near. */
  static final double TERRITORY = 12;

  private static final double SPEED = 3;
  private static final double STRIDE = 1.5;

  double place = 8;
  private double walked;

  /** The direction is -1, 0 or 1. */
  void step(int direction, double seconds) {
    double next = Math.max(0, Math.min(LENGTH, place + direction * SPEED * seconds));
    walked += Math.abs(next - place);
    place = next;
  }

  int footsteps() {
    return (int) (walked / STRIDE);
  }

  boolean isInDanger() {
    return Math.abs(place - DEN) < TERRITORY;
  }
}
