package dev.earshot.internal.rendering.dsp;

import dev.earshot.internal.planning.bank.Filter;

/** A biquad with the responses of Web Audio, whose lowpass and highpass take q in decibels. */
public class TunedBiquad extends Biquad {
  /** In cycles a frame. Nearer 0 or half the sample rate, floats no longer hold the poles apart. */
  private static final double LOWEST = 1e-4;

  private static final double HIGHEST = 0.499;

  private final Filter.Type type;
  private double damping;
  private double amplitude = 1;
  private double level;
  private double frequency = Double.NaN;

  public TunedBiquad(Filter.Type type, double q, double gain, double level) {
    this.type = type;
    setQ(q);
    setGain(gain);
    setLevel(level);
  }

  public final Filter.Type type() {
    return type;
  }

  public final void setQ(double q) {
    damping =
        switch (type) {
          case LOWPASS, HIGHPASS -> 0.5 * Portable.fromDecibels(-q);
          case LOWSHELF, HIGHSHELF -> Math.sqrt(0.5);
          default -> 0.5 / Math.max(q, 1e-3);
        };
    frequency = Double.NaN;
  }

  public final void setGain(double decibels) {
    amplitude = decibels == 0 ? 1 : Portable.fromDecibels(decibels / 2);
    frequency = Double.NaN;
  }

  public final void setLevel(double value) {
    level = value;
    frequency = Double.NaN;
  }

  public final boolean isTunedTo(double cyclesPerFrame) {
    return cyclesPerFrame == frequency;
  }

  /** In how many steps to go to this frequency, for each to be small beside the resonance. */
  public final double stepsTo(double cyclesPerFrame) {
    // What a notch lets through of a tone near it changes far faster than its width suggests.
    double width = (damping < 0.5 ? damping : 0.5) * (type == Filter.Type.NOTCH ? 0.05 : 1);
    return Math.abs(cyclesPerFrame - frequency) / (0.02 * width * frequency);
  }

  public final void tune(double cyclesPerFrame) {
    if (cyclesPerFrame == frequency) {
      return;
    }
    frequency = cyclesPerFrame;
    if (cyclesPerFrame <= 0 || cyclesPerFrame >= 0.5) {
      set(flatGain(cyclesPerFrame > 0), 0, 0, 1, 0, 0, level);
      return;
    }
    double held =
        cyclesPerFrame < LOWEST ? LOWEST : cyclesPerFrame > HIGHEST ? HIGHEST : cyclesPerFrame;
    double halfSin = Portable.sin(Math.PI * held);
    double low = halfSin * halfSin;
    double cos = 1 - 2 * low;
    double alpha = 2 * halfSin * Math.sqrt(1 - low) * damping;
    switch (type) {
      case LOWPASS -> overPoles(low, 2 * low, low, cos, alpha);
      case HIGHPASS -> overPoles(1 - low, 2 * (low - 1), 1 - low, cos, alpha);
      case BANDPASS -> overPoles(alpha, 0, -alpha, cos, alpha);
      case NOTCH -> overPoles(1, -2 * cos, 1, cos, alpha);
      case ALLPASS -> overPoles(1 - alpha, -2 * cos, 1 + alpha, cos, alpha);
      case PEAKING ->
          overPoles(1 + alpha * amplitude, -2 * cos, 1 - alpha * amplitude, cos, alpha / amplitude);
      case LOWSHELF -> shelf(1, cos, alpha);
      case HIGHSHELF -> shelf(-1, cos, alpha);
    }
  }

  /** The response when the whole spectrum lies on one side of the frequency. */
  private double flatGain(boolean allBelow) {
    return switch (type) {
      case LOWPASS -> allBelow ? 1 : 0;
      case HIGHPASS -> allBelow ? 0 : 1;
      case BANDPASS -> 0;
      case NOTCH, ALLPASS, PEAKING -> 1;
      case LOWSHELF -> allBelow ? amplitude * amplitude : 1;
      case HIGHSHELF -> allBelow ? 1 : amplitude * amplitude;
    };
  }

  private void overPoles(double n0, double n1, double n2, double cos, double alpha) {
    set(n0, n1, n2, 1 + alpha, -2 * cos, 1 - alpha, level);
  }

  /** A high shelf is a low one mirrored about a quarter of the sample rate. */
  private void shelf(int side, double cos, double alpha) {
    double a = amplitude;
    double c = side * cos;
    double width = 2 * Math.sqrt(a) * alpha;
    double zeros = (a + 1) - (a - 1) * c;
    double poles = (a + 1) + (a - 1) * c;
    set(
        a * (zeros + width),
        side * 2 * a * ((a - 1) - (a + 1) * c),
        a * (zeros - width),
        poles + width,
        side * -2 * ((a - 1) + (a + 1) * c),
        poles - width,
        level);
  }

  /** Reads from it, to bring it into the processor's cache. */
  public final double prefetchTuning() {
    return damping + frequency;
  }

  public final void copyFrom(TunedBiquad other) {
    copyBiquad(other);
    damping = other.damping;
    amplitude = other.amplitude;
    level = other.level;
    frequency = other.frequency;
  }
}
