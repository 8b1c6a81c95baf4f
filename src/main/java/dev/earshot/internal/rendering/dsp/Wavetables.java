package dev.earshot.internal.rendering.dsp;

import dev.earshot.internal.planning.bank.Wave;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/** One wave as tables with ever fewer harmonics, half an octave apart, at a browser's levels. */
final class Wavetables {
  static final int MOST_HARMONICS = 1024;
  static final double SAWTOOTH_FUNDAMENTAL = 0.540;
  static final double TRIANGLE_FUNDAMENTAL = 0.811;

  /** The highest harmonic that sounds, in cycles a frame. */
  static final double HIGHEST = 0.4999;

  private static final int LONGEST = 8192;
  private static final Map<Wave, Wavetables> BUILT = new ConcurrentHashMap<>();

  private static final class Sine {
    static final double[] CYCLE =
        IntStream.range(0, LONGEST)
            .mapToDouble(i -> StrictMath.sin(2 * Math.PI * i / LONGEST))
            .toArray();
  }

  /** By the number of harmonics that fit under half the sample rate. */
  private final Wavetable[] tables = new Wavetable[MOST_HARMONICS + 1];

  private Wavetables(Wave wave) {
    // Every wave is odd, so half a cycle is enough.
    double[] half = new double[LONGEST / 2 + 1];
    double[] sine = Sine.CYCLE;
    tables[0] = new Wavetable(new float[2], 0);
    for (int n = 1; n <= MOST_HARMONICS; n++) {
      double amplitude = amplitude(wave, n);
      for (int i = 0; amplitude != 0 && i < half.length; i++) {
        half[i] += amplitude * sine[(i * n) & (LONGEST - 1)];
      }
      boolean fresh = wave == Wave.SINE ? n == 1 : isHalfOctave(n);
      tables[n] = fresh ? new Wavetable(cycle(half, n), n) : tables[n - 1];
    }
  }

  /** Builds the tables on first use, so never call it on the audio thread. */
  static Wavetables of(Wave wave) {
    Wavetables built = BUILT.get(wave);
    return built != null ? built : BUILT.computeIfAbsent(wave, Wavetables::new);
  }

  private static boolean isHalfOctave(int n) {
    return Integer.bitCount(n) == 1 || n == Math.round(Integer.highestOneBit(n) * Math.sqrt(2));
  }

  private static double amplitude(Wave wave, int n) {
    boolean odd = n % 2 == 1;
    return switch (wave) {
      case SINE -> n == 1 ? 1 : 0;
      case SQUARE -> odd ? 2 * SAWTOOTH_FUNDAMENTAL / n : 0;
      case SAWTOOTH -> (odd ? 1 : -1) * SAWTOOTH_FUNDAMENTAL / n;
      case TRIANGLE -> odd ? (n % 4 == 1 ? 1 : -1) * TRIANGLE_FUNDAMENTAL / ((double) n * n) : 0;
    };
  }

  /** The shortest table whose interpolation error, harmonics³ ÷ length⁴, is 64 dB down. */
  private static float[] cycle(double[] half, int harmonics) {
    int length = 512;
    while (StrictMath.pow(harmonics, 3) / StrictMath.pow(length, 4) > 4e-7) {
      length *= 2;
    }
    float[] cycle = new float[length];
    for (int i = 1; i < length / 2; i++) {
      cycle[i] = (float) half[i * (LONGEST / length)];
      cycle[length - i] = -cycle[i];
    }
    return cycle;
  }

  /** The richest table that does not alias at this many cycles a frame. */
  Wavetable upTo(double cyclesPerFrame) {
    return tables[Math.min((int) (HIGHEST / cyclesPerFrame), MOST_HARMONICS)];
  }
}
