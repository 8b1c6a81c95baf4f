package dev.earshot.support;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.stream.IntStream;

/** Rendered stereo sound at 48 kHz, with measures that owe nothing to the code under test. */
public final class Clip {
  public final float[] left;
  public final float[] right;

  public Clip(float[] left, float[] right) {
    this.left = left;
    this.right = right;
  }

  public static Clip ofInterleaved(float[] samples) {
    Clip clip = new Clip(new float[samples.length / 2], new float[samples.length / 2]);
    for (int i = 0; i < clip.left.length; i++) {
      clip.left[i] = samples[2 * i];
      clip.right[i] = samples[2 * i + 1];
    }
    return clip;
  }

  public Clip between(double fromSeconds, double toSeconds) {
    int from = (int) Math.round(fromSeconds * Rig.RATE);
    int to = (int) Math.round(toSeconds * Rig.RATE);
    return new Clip(Arrays.copyOfRange(left, from, to), Arrays.copyOfRange(right, from, to));
  }

  public Clip then(Clip next) {
    return new Clip(join(left, next.left), join(right, next.right));
  }

  private static float[] join(float[] a, float[] b) {
    float[] both = Arrays.copyOf(a, a.length + b.length);
    System.arraycopy(b, 0, both, a.length, b.length);
    return both;
  }

  /** Over both channels; NaN if any sample is. */
  public double peak() {
    return Math.max(peak(left), peak(right));
  }

  public static double peak(float[] x) {
    return IntStream.range(0, x.length).mapToDouble(i -> Math.abs(x[i])).max().orElse(0);
  }

  /** The largest difference between two signals of one length; NaN if any sample is. */
  public static double difference(float[] x, float[] y) {
    assertThat(x.length).as("length").isEqualTo(y.length);
    return IntStream.range(0, x.length).mapToDouble(i -> Math.abs(x[i] - y[i])).max().orElse(0);
  }

  public static double energy(float[] x) {
    return IntStream.range(0, x.length).mapToDouble(i -> (double) x[i] * x[i]).sum();
  }

  public static double rms(float[] x) {
    return Math.sqrt(energy(x) / x.length);
  }

  /** The largest jump between neighbouring samples. */
  public double largestStep() {
    return IntStream.range(1, left.length)
        .mapToDouble(
            i -> Math.max(Math.abs(left[i] - left[i - 1]), Math.abs(right[i] - right[i - 1])))
        .max()
        .orElse(0);
  }

  /** The first frame that is not silent, or -1. */
  public int firstSound() {
    return IntStream.range(0, left.length)
        .filter(i -> left[i] != 0 || right[i] != 0)
        .findFirst()
        .orElse(-1);
  }

  /** The amplitude of one frequency on the left, through a Hann window. */
  public double amplitudeAt(double hertz) {
    double re = 0;
    double im = 0;
    Phasor window = new Phasor(1.0 / left.length);
    Phasor tone = new Phasor(hertz / Rig.RATE);
    for (float sample : left) {
      double windowed = sample * (1 - window.cos);
      re += windowed * tone.cos;
      im += windowed * tone.sin;
      window.turn();
      tone.turn();
    }
    return 2 * Math.hypot(re, im) / left.length;
  }

  /** A cosine and a sine in even steps, far quicker than calling them. */
  private static final class Phasor {
    private final double stepCos;
    private final double stepSin;
    private double cos = 1;
    private double sin;

    Phasor(double turnsAStep) {
      stepCos = Math.cos(2 * Math.PI * turnsAStep);
      stepSin = Math.sin(2 * Math.PI * turnsAStep);
    }

    void turn() {
      double next = cos * stepCos - sin * stepSin;
      sin = sin * stepCos + cos * stepSin;
      cos = next;
    }
  }

  /** The frequency of a lone tone on the left, from its rising zero crossings. */
  public double pitch() {
    double[] crossings =
        IntStream.range(1, left.length)
            .filter(i -> left[i - 1] < 0 && left[i] >= 0)
            .mapToDouble(i -> i - (double) left[i] / (left[i] - left[i - 1]))
            .toArray();
    return (crossings.length - 1.0) * Rig.RATE / (crossings[crossings.length - 1] - crossings[0]);
  }

  public static double decibels(double amplitude) {
    return 20 * Math.log10(amplitude);
  }
}
