package dev.earshot.support;

import java.util.Arrays;
import java.util.stream.DoubleStream;

/** Parts a rendered tone from everything else. Levels are decibels of a sine of amplitude 1. */
public final class Spurs {
  public static final int FRAMES = 2048;

  /** The bins to each side of a tone that the window spreads it over. */
  private static final int LOBE = 5;

  private final double[] windowed = new double[FRAMES];
  private final double hertz;

  /** {@code hertz} is where the tone should be, which may be too high to be there at all. */
  public Spurs(float[] signal, double hertz) {
    this.hertz = hertz;
    for (int i = 0; i < FRAMES; i++) {
      // Nuttall's window, whose side lobes are 93 dB down.
      double x = 2 * Math.PI * i / FRAMES;
      double window =
          0.355768
              - 0.487396 * Math.cos(x)
              + 0.144232 * Math.cos(2 * x)
              - 0.012604 * Math.cos(3 * x);
      windowed[i] = signal[i] * window * 2 / (0.355768 * FRAMES);
    }
  }

  public double level() {
    return levelsAt(new double[] {hertz})[0];
  }

  /** The strongest component but the tone, sought at every half bin. */
  public double worstBelow(double limit) {
    double bin = (double) Rig.RATE / FRAMES;
    double[] others =
        DoubleStream.iterate(0, f -> f < limit, f -> f + bin / 2)
            .filter(f -> Math.abs(f - hertz) > LOBE * bin)
            .toArray();
    return Arrays.stream(levelsAt(others)).max().orElseThrow();
  }

  /** Goertzel's recurrence, for all the frequencies abreast. */
  private double[] levelsAt(double[] frequencies) {
    int count = frequencies.length;
    double[] turn = new double[count];
    Arrays.setAll(turn, k -> 2 * Math.cos(2 * Math.PI * frequencies[k] / Rig.RATE));
    double[] a = new double[count];
    double[] b = new double[count];
    for (int i = 0; i < FRAMES; i += 2) {
      step(windowed[i], turn, a, b);
      step(windowed[i + 1], turn, b, a);
    }
    double[] levels = new double[count];
    Arrays.setAll(
        levels, k -> 10 * Math.log10(Math.abs(a[k] * a[k] + b[k] * b[k] - turn[k] * a[k] * b[k])));
    return levels;
  }

  private static void step(double x, double[] turn, double[] last, double[] beforeLast) {
    for (int k = 0; k < turn.length; k++) {
      beforeLast[k] = x + turn[k] * last[k] - beforeLast[k];
    }
  }
}
