package dev.earshot.internal.planning.spatial;

/** Where the player's ears are. */
public record Listener(Point position, Point right, Point forward) {
  public static final Listener AT_ORIGIN = facing(Point.ORIGIN, 0);

  private static final double WIDEST_PAN = 0.85;

  /**
   * Nearer sounds close in on the centre, so one that passes through the listener does not flip.
   */
  private static final double NEAREST_FULL_PAN = 2;

  public static Listener facing(Point position, double yaw) {
    double cos = StrictMath.cos(yaw);
    double sin = StrictMath.sin(yaw);
    return new Listener(position, new Point(cos, 0, -sin), new Point(-sin, 0, -cos));
  }

  /** Its vectors are not usable if {@code forward} and {@code up} are parallel. */
  public static Listener looking(Point position, Point forward, Point up) {
    return new Listener(position, forward.cross(up).unit(), forward.unit());
  }

  public double distanceTo(double x, double y, double z, boolean threeD) {
    double dx = x - position.x();
    double dy = threeD ? y - position.y() : 0;
    double dz = z - position.z();
    return Math.sqrt(dx * dx + dy * dy + dz * dz);
  }

  /** Radians from straight ahead, from -π to π, and positive to the right. */
  public double bearingOf(double x, double y, double z) {
    return StrictMath.atan2(along(right, x, y, z), along(forward, x, y, z));
  }

  /** How clear a bearing is: 1 in general, and less very near the head, above it or below it. */
  public double focusOf(double x, double y, double z) {
    double across = along(right, x, y, z);
    double ahead = along(forward, x, y, z);
    double reach = Math.max(distanceTo(x, y, z, true), NEAREST_FULL_PAN);
    return Math.min(1, Math.sqrt(across * across + ahead * ahead) / reach);
  }

  private double along(Point axis, double x, double y, double z) {
    return (x - position.x()) * axis.x()
        + (y - position.y()) * axis.y()
        + (z - position.z()) * axis.z();
  }

  /** From -0.85 on the left to 0.85 on the right. */
  public double panOf(double x, double y, double z) {
    double pan = along(right, x, y, z) / Math.max(distanceTo(x, y, z, false), NEAREST_FULL_PAN);
    return Math.max(-WIDEST_PAN, Math.min(WIDEST_PAN, pan));
  }
}
