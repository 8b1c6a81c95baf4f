package dev.earshot.internal.planning.spatial;

/**
 * How a game's coordinates become the engine's own, which are metres with Y up. A 2D game's screen
 * is laid on the ground, with its top straight ahead.
 */
public record Metric(Mode mode, double unitsPerMetre) {
  public static final double FEWEST_UNITS = 1e-6;
  public static final double MOST_UNITS = 1e6;
  public static final Metric DEFAULT = new Metric(Mode.GROUND, 1);

  public Metric {
    if (!(unitsPerMetre >= FEWEST_UNITS && unitsPerMetre <= MOST_UNITS)) {
      throw new IllegalArgumentException(
          "unitsPerMetre must be from 0.000001 to 1000000, not " + unitsPerMetre);
    }
  }

  /** The API's {@code DistanceMode}, with the word that files use. */
  public enum Mode {
    GROUND("xz"),
    THREE_D("3d"),
    XY("xy");

    public final String word;

    Mode(String word) {
      this.word = word;
    }
  }

  /** Whether height counts in distances. */
  public boolean threeD() {
    return mode == Mode.THREE_D;
  }

  public double x(double x) {
    return x / unitsPerMetre;
  }

  public double y(double y) {
    return mode == Mode.XY ? 0 : y / unitsPerMetre;
  }

  public double z(double y, double z) {
    return (mode == Mode.XY ? -y : z) / unitsPerMetre;
  }

  /** A position, a velocity or a direction. */
  public Point toEngine(Point point) {
    return equals(DEFAULT) ? point : new Point(x(point.x()), y(point.y()), z(point.y(), point.z()));
  }

  /** The way back; in 2D, z is 0. */
  public Point toGame(Point point) {
    double x = point.x() * unitsPerMetre;
    return mode == Mode.XY
        ? new Point(x, -point.z() * unitsPerMetre, 0)
        : new Point(x, point.y() * unitsPerMetre, point.z() * unitsPerMetre);
  }

  /** The listener with its position converted; its axes are the engine's already. */
  public Listener toEngine(Listener listener) {
    return equals(DEFAULT)
        ? listener
        : new Listener(toEngine(listener.position()), listener.right(), listener.forward());
  }

  /**
   * A listener that is turned as a camera is. In 2D only the camera's turn on the screen counts.
   */
  public Listener looking(Point position, Point forward, Point up) {
    Listener camera = Listener.looking(position, forward, up);
    if (mode != Mode.XY || !camera.right().isUsable()) {
      return camera;
    }
    Point right = Listener.axis(new Point(camera.right().x(), 0, -camera.right().y()));
    return new Listener(position, right, new Point(right.z(), 0, -right.x()));
  }
}
