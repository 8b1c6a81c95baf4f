package dev.earshot.internal.rendering.dsp;

/**
 * Functions made of plain arithmetic. {@code Math}'s own vary with the JVM and its flags, and
 * {@code StrictMath.sin} allocates on JDK 25.
 */
public final class Portable {
  private static final double LN_2 = 0.6931471805599453;
  private static final double LN_10 = 2.302585092994046;

  private Portable() {}

  /** The sine of an angle from 0 to a quarter turn, to within 1e-7. */
  public static double sin(double x) {
    double x2 = x * x;
    double x4 = x2 * x2;
    double low = (1 - x2 * (1.0 / 6)) + x4 * (1.0 / 120 - x2 * (1.0 / 5040));
    return x * (low + x4 * x4 * (1.0 / 362_880 - x2 * (1.0 / 39_916_800)));
  }

  /** The cosine of an angle from 0 to a quarter turn. */
  public static double cos(double x) {
    return sin(Math.PI / 2 - x);
  }

  /** To a relative 1e-8. */
  public static double exp(double x) {
    if (x < -700) {
      return 0;
    }
    double octaves = Math.rint(Math.min(x, 700) * (1 / LN_2));
    double r = Math.min(x, 700) - octaves * LN_2;
    double r2 = r * r;
    double low = (1 + r) + r2 * (0.5 + r * (1.0 / 6));
    double high = (1.0 / 24 + r * (1.0 / 120)) + r2 * (1.0 / 720 + r * (1.0 / 5040));
    return (low + r2 * r2 * high) * Double.longBitsToDouble(((long) octaves + 1023) << 52);
  }

  /** The natural logarithm of a positive number, to within 1e-9. */
  public static double log(double x) {
    int octaves = Math.getExponent(x * Math.sqrt(2));
    double mantissa = Math.scalb(x, -octaves);
    double s = (mantissa - 1) / (mantissa + 1);
    double s2 = s * s;
    double series = 1 + s2 * (1.0 / 3 + s2 * (0.2 + s2 * (1.0 / 7 + s2 * (1.0 / 9 + s2 / 11))));
    return octaves * LN_2 + 2 * s * series;
  }

  public static double fromDecibels(double decibels) {
    return exp(decibels * (LN_10 / 20));
  }
}
