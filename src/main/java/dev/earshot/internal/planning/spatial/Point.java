package dev.earshot.internal.planning.spatial;

import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** A place or a direction, copied from the game's own vector. */
public record Point(double x, double y, double z) {
  public static final Point ORIGIN = new Point(0, 0, 0);

  /** Null, from a caller that ignores the annotations, gives a point that is not usable. */
  public static Point of(@Nullable Vector3fc vector) {
    return vector == null
        ? new Point(Double.NaN, 0, 0)
        : new Point(vector.x(), vector.y(), vector.z());
  }

  public Point cross(Point other) {
    return new Point(
        y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x);
  }

  public double dot(Point other) {
    return x * other.x + y * other.y + z * other.z;
  }

  public double distanceTo(Point other) {
    double dx = other.x - x;
    double dy = other.y - y;
    double dz = other.z - z;
    return Math.sqrt(dx * dx + dy * dy + dz * dz);
  }

  /** Not usable if it has no length. */
  public Point unit() {
    double length = Math.sqrt(x * x + y * y + z * z);
    return new Point(x / length, y / length, z / length);
  }

  /** Whether distances from it can be squared without overflow. */
  public boolean isUsable() {
    return isUsable(x, y, z);
  }

  public static boolean isUsable(double x, double y, double z) {
    return Math.abs(x) + Math.abs(y) + Math.abs(z) <= 3.0 * Float.MAX_VALUE;
  }
}
