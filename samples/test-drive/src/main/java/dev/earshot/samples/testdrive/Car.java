package dev.earshot.samples.testdrive;

import java.util.Locale;

/** The rules: a car with an automatic gearbox, on a straight road with a tunnel every so often. */
final class Car {
  static final double MOST_RPM = 6500;
  static final double LAP_METRES = 700;
  static final double TUNNEL_FROM = 300;
  static final double TUNNEL_TO = 420;
  static final double SLOW_MOTION = 0.4;

  private static final double IDLE_RPM = 900;
  private static final double SHIFT_UP_RPM = 5800;
  private static final double SHIFT_DOWN_RPM = 1800;

  /** For each gear, the rpm at one metre a second. */
  private static final double[] GEARS = {480, 290, 195, 140};

  /** Metres a second, each second. */
  private static final double PULL = 5;

  private static final double BRAKING = 9;
  private static final double TUNNEL_MOUTH_METRES = 8;
  private static final double TIME_SCALE_A_SECOND = 2;

  /** With neither pedal down, the car holds its speed. */
  enum Pedal {
    NONE,
    THROTTLE,
    BRAKE
  }

  Pedal pedal = Pedal.NONE;
  boolean radio;
  boolean slowMotion;

  private double timeScale = 1;
  private double metres;
  private double speed;
  private int gear;

  /** Moves on by this much of the player's time. */
  void step(double realSeconds) {
    double most = TIME_SCALE_A_SECOND * realSeconds;
    timeScale =
        slowMotion ? Math.max(SLOW_MOTION, timeScale - most) : Math.min(1, timeScale + most);
    double seconds = realSeconds * timeScale;
    if (pedal == Pedal.THROTTLE) {
      speed = Math.min(MOST_RPM / GEARS[gear], speed + PULL * seconds);
    } else if (pedal == Pedal.BRAKE) {
      speed = Math.max(0, speed - BRAKING * seconds);
    }
    metres += speed * seconds;
    if (rpm() > SHIFT_UP_RPM && gear < GEARS.length - 1) {
      gear++;
    } else if (rpm() < SHIFT_DOWN_RPM && gear > 0) {
      gear--;
    }
  }

  double rpm() {
    return Math.max(IDLE_RPM, speed * GEARS[gear]);
  }

  double metres() {
    return metres;
  }

  /** The game's seconds in one of the player's. */
  double timeScale() {
    return timeScale;
  }

  /** From 0 in the open to 1 inside. */
  double tunnel() {
    double along = metres % LAP_METRES;
    double depth = Math.min(along - TUNNEL_FROM, TUNNEL_TO - along);
    return Math.max(0, Math.min(1, depth / TUNNEL_MOUTH_METRES));
  }

  String describe() {
    return String.format(
        Locale.ROOT,
        "%.0f km/h, gear %d, %.0f rpm, radio %s%s",
        3.6 * speed,
        gear + 1,
        rpm(),
        radio ? "on" : "off",
        slowMotion ? ", slow motion" : "");
  }
}
