package dev.earshot.internal.rendering.dsp;

/**
 * The two filters of ITU-R BS.1770. The standard lists coefficients for 48 kHz alone; these are the
 * analogue filters that give them, so that any sample rate has the same response.
 */
public final class KWeighting {
  private static final double SHELF_HERTZ = 1681.974450955533;
  private static final double SHELF_Q = 0.7071752369554196;
  private static final double SHELF_GAIN = StrictMath.pow(10, 3.999843853973347 / 20);
  private static final double SHELF_MIDDLE = StrictMath.pow(SHELF_GAIN, 0.4996667741545416);
  private static final double HIGHPASS_HERTZ = 38.13547087602444;
  private static final double HIGHPASS_Q = 0.5003270373238773;

  /** Added to the input, to keep a silent filter out of the slow denormals. */
  private static final double BIAS = 1e-25;

  private final Stage shelf;
  private final Stage highpass;

  public KWeighting(int sampleRate) {
    double k = StrictMath.tan(Math.PI * SHELF_HERTZ / sampleRate);
    double middle = SHELF_MIDDLE * k / SHELF_Q;
    double unit = 1 + k / SHELF_Q + k * k;
    shelf =
        new Stage(
            (SHELF_GAIN + middle + k * k) / unit,
            2 * (k * k - SHELF_GAIN) / unit,
            (SHELF_GAIN - middle + k * k) / unit,
            k,
            SHELF_Q);
    highpass =
        new Stage(1, -2, 1, StrictMath.tan(Math.PI * HIGHPASS_HERTZ / sampleRate), HIGHPASS_Q);
  }

  public void clear() {
    shelf.clear();
    highpass.clear();
  }

  public double next(double sample) {
    return highpass.next(shelf.next(sample + BIAS));
  }

  /** In doubles, unlike the mixer's biquad: at 192 kHz floats misplace a pole at 38 Hz. */
  private static final class Stage {
    private final double b0;
    private final double b1;
    private final double b2;
    private final double a1;
    private final double a2;
    private double s1;
    private double s2;

    Stage(double b0, double b1, double b2, double k, double q) {
      double unit = 1 + k / q + k * k;
      this.b0 = b0;
      this.b1 = b1;
      this.b2 = b2;
      a1 = 2 * (k * k - 1) / unit;
      a2 = (1 - k / q + k * k) / unit;
    }

    void clear() {
      s1 = 0;
      s2 = 0;
    }

    double next(double in) {
      double out = b0 * in + s1;
      s1 = b1 * in - a1 * out + s2;
      s2 = b2 * in - a2 * out;
      return out;
    }
  }
}
