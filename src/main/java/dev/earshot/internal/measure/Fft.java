package dev.earshot.internal.measure;

import java.util.Arrays;

/** The discrete Fourier transform of one size, a power of two. */
public final class Fft {
  private final int size;
  private final double[] cosines;
  private final double[] sines;

  public Fft(int size) {
    if (size < 2 || Integer.bitCount(size) != 1) {
      throw new IllegalArgumentException("The size must be a power of two, not " + size);
    }
    this.size = size;
    cosines = new double[size / 2];
    sines = new double[size / 2];
    Arrays.setAll(cosines, i -> Math.cos(2 * Math.PI * i / size));
    Arrays.setAll(sines, i -> -Math.sin(2 * Math.PI * i / size));
  }

  /** Adds the squared size of each bin, from 0 Hz to half the sample rate. */
  public void addPower(double[] signal, double[] power) {
    double[] re = new double[size];
    double[] im = new double[size];
    int shift = Integer.numberOfLeadingZeros(size) + 1;
    Arrays.setAll(re, i -> signal[Integer.reverse(i) >>> shift]);
    for (int half = 1; half < size; half *= 2) {
      int stride = size / (2 * half);
      for (int start = 0; start < size; start += 2 * half) {
        for (int k = 0; k < half; k++) {
          int low = start + k;
          int high = low + half;
          double turnedRe = re[high] * cosines[k * stride] - im[high] * sines[k * stride];
          double turnedIm = re[high] * sines[k * stride] + im[high] * cosines[k * stride];
          re[high] = re[low] - turnedRe;
          im[high] = im[low] - turnedIm;
          re[low] += turnedRe;
          im[low] += turnedIm;
        }
      }
    }
    for (int bin = 0; bin <= size / 2; bin++) {
      power[bin] += re[bin] * re[bin] + im[bin] * im[bin];
    }
  }
}
