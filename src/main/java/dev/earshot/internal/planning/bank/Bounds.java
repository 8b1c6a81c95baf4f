package dev.earshot.internal.planning.bank;

/** The values that a field accepts, both ends included, and their unit as messages name it. */
public record Bounds(double min, double max, String unit) {
  private static final String LINEAR = "(a factor, not decibels or percent)";

  public static final Bounds ANY = new Bounds(-1e12, 1e12);
  public static final Bounds POSITIVE = new Bounds(0, 1e12);
  public static final Bounds SHARE = new Bounds(0, 1);
  public static final Bounds PAN = new Bounds(-1, 1);
  public static final Bounds SECONDS = new Bounds(0, BankLimits.ONE_SHOT_SECONDS, "seconds");
  public static final Bounds HERTZ = new Bounds(0, 200_000, "Hz");
  public static final Bounds HERTZ_DEPTH = new Bounds(-200_000, 200_000, "Hz");
  public static final Bounds GAIN = new Bounds(0, 100, LINEAR);
  public static final Bounds SIGNED_GAIN = new Bounds(-100, 100, LINEAR);
  public static final Bounds DECIBELS = new Bounds(-60, 60, "dB");
  public static final Bounds Q = new Bounds(0, 1000);
  public static final Bounds RATE = new Bounds(0.01, 100);
  public static final Bounds PRIORITY = new Bounds(0, 1000);
  public static final Bounds COUNT = new Bounds(1, 1_000_000);

  public Bounds(double min, double max) {
    this(min, max, "");
  }

  public boolean holds(double value) {
    return value >= min && value <= max;
  }

  /** As {@link #clamp}, but NaN for a number that is not finite. */
  public double admit(double value) {
    return Double.isFinite(value) ? clamp(value) : Double.NaN;
  }

  public double clamp(double value) {
    return Math.max(min, Math.min(max, value));
  }
}
