package dev.earshot.internal.planning.spatial;

/** The space between two corners, its faces included. */
public record Box(Point low, Point high) {
  /** The corners may be any two opposite ones. */
  public static Box between(Point a, Point b) {
    return new Box(
        new Point(Math.min(a.x(), b.x()), Math.min(a.y(), b.y()), Math.min(a.z(), b.z())),
        new Point(Math.max(a.x(), b.x()), Math.max(a.y(), b.y()), Math.max(a.z(), b.z())));
  }

  public Box around(Box other) {
    return new Box(between(low, other.low).low, between(high, other.high).high);
  }

  public boolean holds(double x, double y, double z) {
    return x >= low.x()
        && x <= high.x()
        && z >= low.z()
        && z <= high.z()
        && y >= low.y()
        && y <= high.y();
  }

  public Point size() {
    return new Point(high.x() - low.x(), high.y() - low.y(), high.z() - low.z());
  }
}
