package dev.earshot.recipes;

import dev.earshot.internal.measure.Decibels;
import dev.earshot.internal.measure.Fft;
import dev.earshot.internal.measure.Spectrum;
import dev.earshot.internal.measure.Waveform;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * The envelope, spectrum and grain of a sound, whatever its level. The figures of real recordings
 * in {@code recorded-ranges.json} were taken with this class, so a change here outdates them.
 */
final class Features {
  private static final int RATE = Starters.RATE;

  /** Third-octave bands from 63 Hz to 8 kHz. Many recordings hold nothing higher. */
  static final int BANDS = 22;

  private static final double LOWEST_BAND_HERTZ = 62.5;
  private static final double BAND_FLOOR_DB = -40;
  private static final int MILLISECOND = RATE / 1000;

  private final double[] samples;
  private final double[] bandShares;

  /** The frames by which 5%, 50% and 95% of the energy has passed. */
  private final int start;

  private final int middle;
  private final int end;

  Features(float[] mono) {
    samples = IntStream.range(0, mono.length).mapToDouble(i -> mono[i]).toArray();
    double[] passed = Arrays.stream(samples).map(x -> x * x).toArray();
    for (int i = 1; i < passed.length; i++) {
      passed[i] += passed[i - 1];
    }
    start = firstReaching(passed, 0.05);
    middle = firstReaching(passed, 0.5);
    end = firstReaching(passed, 0.95);
    bandShares = bandShares(new Spectrum(new Waveform(mono, 1, RATE)));
  }

  private static int firstReaching(double[] rising, double share) {
    double level = share * rising[rising.length - 1];
    return IntStream.range(0, rising.length).filter(i -> rising[i] >= level).findFirst().orElse(0);
  }

  /** The narrow bands at the bottom are interpolated between the spectrum's bins. */
  private static double[] bandShares(Spectrum spectrum) {
    double bin = RATE / 2048.0;
    double[] below = new double[BANDS + 1];
    for (int edge = 0; edge <= BANDS; edge++) {
      double bins = hertz(edge - 0.5) / bin + 0.5;
      int whole = (int) bins;
      below[edge] =
          spectrum.share(0, whole * bin)
              + (bins - whole) * spectrum.share(whole * bin, (whole + 1) * bin);
    }
    return IntStream.range(0, BANDS)
        .mapToDouble(band -> (below[band + 1] - below[band]) / (below[BANDS] - below[0]))
        .toArray();
  }

  private static double hertz(double band) {
    return LOWEST_BAND_HERTZ * Math.pow(2, band / 3);
  }

  /** Each band's share of the energy, in decibels. */
  double[] bands() {
    return Arrays.stream(bandShares)
        .map(x -> Math.max(BAND_FLOOR_DB, Decibels.ofPower(x)))
        .toArray();
  }

  Map<String, Double> figures() {
    Map<String, Double> figures = new LinkedHashMap<>();
    figures.put("lengthMs", (double) (end - start) / MILLISECOND);
    figures.put("halfMs", (double) (middle - start) / MILLISECOND);
    figures.put("centroidHz", centroid());
    figures.put("toneDb", tone());
    figures.put("crestDb", crest());
    figures.put("flutterDb", flutter());
    double[] treble = new double[end - start];
    Arrays.setAll(treble, i -> samples[start + i + 1] - samples[start + i]);
    figures.put("kurtosis", kurtosis(treble));
    figures.put("transientsPerSecond", transients(treble) * (double) RATE / treble.length);
    return figures;
  }

  /** The mean of the bands in octaves, weighted by energy. */
  private double centroid() {
    return hertz(IntStream.range(0, BANDS).mapToDouble(band -> band * bandShares[band]).sum());
  }

  /**
   * How far the energy stands above the frequencies beside it: 4 dB for noise, 30 for a whistle.
   */
  private double tone() {
    int size = 1024;
    int beside = 6;
    Fft fft = new Fft(size);
    double[] piece = new double[size];
    double sum = 0;
    double weights = 0;
    for (int at = start - size / 2; at < end; at += size / 2) {
      for (int i = 0; i < size; i++) {
        double window = Math.sin(Math.PI * i / size);
        piece[i] = at + i < 0 || at + i >= samples.length ? 0 : samples[at + i] * window * window;
      }
      double[] power = new double[size / 2 + 1];
      fft.addPower(piece, power);
      double[] levels =
          Arrays.stream(power, 0, 200).map(x -> Decibels.ofPower(x + 1e-20)).toArray();
      for (int bin = beside + 1; bin < levels.length - beside; bin++) {
        sum += power[bin] * (levels[bin] - mean(levels, bin - beside, bin + beside + 1));
        weights += power[bin];
      }
    }
    return sum / weights;
  }

  private double crest() {
    double[] power = Arrays.stream(samples).map(x -> x * x).toArray();
    return Decibels.ofPower(Arrays.stream(power).max().orElseThrow() / mean(power, start, end));
  }

  /** The depth of modulation: how far the level of 5 ms strays from that of the 45 ms around it. */
  private double flutter() {
    double[] power = powers(samples, 5 * MILLISECOND);
    double sum = 0;
    double weights = 0;
    for (int i = start / (5 * MILLISECOND); i < power.length && i * 5 * MILLISECOND < end; i++) {
      double around = mean(power, i - 4, i + 5);
      double strays = Math.max(-20, Decibels.ofPower((power[i] + 1e-20) / (around + 1e-20)));
      sum += around * strays * strays;
      weights += around;
    }
    return Math.sqrt(sum / weights);
  }

  /** 3 for steady noise, and hundreds for sparse clicks. */
  private static double kurtosis(double[] signal) {
    double power = Arrays.stream(signal).map(x -> x * x).average().orElseThrow();
    return Arrays.stream(signal).map(x -> x * x * x * x).average().orElseThrow() / (power * power);
  }

  /** Counts the times that 2 ms rise to 6 dB over the 10 ms before. */
  private static int transients(double[] signal) {
    double[] power = powers(signal, 2 * MILLISECOND);
    int count = 0;
    for (int i = 5; i < power.length; i++) {
      if (power[i] > 4 * mean(power, i - 5, i)) {
        count++;
        i += 2;
      }
    }
    return count;
  }

  private static double[] powers(double[] signal, int frames) {
    double[] squares = Arrays.stream(signal).map(x -> x * x).toArray();
    return IntStream.range(0, signal.length / frames)
        .mapToDouble(i -> mean(squares, i * frames, (i + 1) * frames))
        .toArray();
  }

  private static double mean(double[] values, int from, int to) {
    int first = Math.max(0, from);
    int last = Math.min(values.length, to);
    double sum = 0;
    for (int i = first; i < last; i++) {
      sum += values[i];
    }
    return sum / (last - first);
  }
}
