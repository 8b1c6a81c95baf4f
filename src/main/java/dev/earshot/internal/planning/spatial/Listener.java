package dev.earshot.internal.planning.spatial;

/** Where the player's ears are. An axis is of unit length, or 0 if it could not be told. */
public record Listener(Point position, Point right, Point forward) {
  public static final Listener AT_ORIGIN = facing(Point.ORIGIN, 0);

  private static final double WIDEST_PAN = 0.85;
  private static final double COSINE_OF_30_DEGREES = Math.sqrt(0.75);

  /**
   * Nearer sounds close in on the centre, so one that passes through the listener does not flip.
   */
  public static final double NEAREST_FULL_PAN = 2;

  public static Listener facing(Point position, double yaw) {
    double cos = StrictMath.cos(yaw);
    double sin = StrictMath.sin(yaw);
    return new Listener(position, new Point(cos, 0, -sin), new Point(-sin, 0, -cos));
  }

  /** If {@code forward} and {@code up} are parallel, they do not say where right is. */
  public static Listener looking(Point position, Point forward, Point up) {
    return new Listener(position, axis(forward.cross(up)), axis(forward));
  }

  static Point axis(Point along) {
    return along.dot(along) == 0 ? Point.ORIGIN : along.unit();
  }

  /** This listener, with the axes of an earlier one for those that it lacks. */
  public Listener after(Listener before) {
    if (right.dot(right) > 0) {
      return this;
    }
    Point ahead = forward.dot(forward) > 0 ? forward : before.forward;
    Point side = axis(ahead.cross(before.right.cross(ahead)));
    return side.dot(side) > 0
        ? new Listener(position, side, ahead)
        : new Listener(position, before.right, before.forward);
  }

  public double distanceTo(double x, double y, double z, boolean threeD) {
    double dx = x - position.x();
    double dy = threeD ? y - position.y() : 0;
    double dz = z - position.z();
    return Math.sqrt(dx * dx + dy * dy + dz * dz);
  }

  /** How far a point lies along one of its axes. */
  public double along(Point axis, double x, double y, double z) {
    return (x - position.x()) * axis.x()
        + (y - position.y()) * axis.y()
        + (z - position.z()) * axis.z();
  }

  /** From -0.85 on the left to 0.85 on the right. */
  public double panOf(double x, double y, double z) {
    double pan = along(right, x, y, z) / Math.max(distanceTo(x, y, z, false), NEAREST_FULL_PAN);
    return Math.max(-WIDEST_PAN, Math.min(WIDEST_PAN, pan));
  }

  /**
   * What a point's height leaves of its pan: all of it up to 30 degrees, and none straight above.
   */
  public double narrowingOf(double x, double y, double z) {
    double steepest = distanceTo(x, y, z, true) * COSINE_OF_30_DEGREES;
    double ground = distanceTo(x, y, z, false);
    return ground >= steepest ? 1 : ground / steepest;
  }
}
