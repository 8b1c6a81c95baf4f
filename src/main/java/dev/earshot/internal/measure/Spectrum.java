package dev.earshot.internal.measure;

import java.util.Arrays;
import java.util.stream.IntStream;

/** How a sound's energy is spread over frequency, summed over its length and channels. */
public final class Spectrum {
  private static final int WINDOW_FRAMES = 2048;

  private final double[] power;
  private final double binHertz;

  /**
   * Sums windows that overlap by half and begin before the sound does, so that a sharp attack on
   * the first frame counts as much as any other.
   */
  public Spectrum(Waveform sound) {
    Fft fft = new Fft(WINDOW_FRAMES);
    power = new double[WINDOW_FRAMES / 2 + 1];
    binHertz = (double) sound.sampleRate() / WINDOW_FRAMES;
    double[] window = new double[WINDOW_FRAMES];
    Arrays.setAll(
        window, i -> Math.sin(Math.PI / 2 * square(Math.sin(Math.PI * i / WINDOW_FRAMES))));
    double[] piece = new double[WINDOW_FRAMES];
    for (int start = -WINDOW_FRAMES / 2; start < sound.frames(); start += WINDOW_FRAMES / 2) {
      for (int channel = 0; channel < sound.channels(); channel++) {
        for (int i = 0; i < WINDOW_FRAMES; i++) {
          piece[i] = sound.at(start + i, channel) * window[i];
        }
        fft.addPower(piece, power);
      }
    }
  }

  /** The mean frequency, weighted by amplitude: how bright the sound is. 0 for silence. */
  public double centroid() {
    double weights = 0;
    double moments = 0;
    for (int bin = 0; bin < power.length; bin++) {
      double amplitude = Math.sqrt(power[bin]);
      weights += amplitude;
      moments += amplitude * bin * binHertz;
    }
    return weights == 0 ? 0 : moments / weights;
  }

  /** The share of the energy from one frequency up to another, from 0 to 1. */
  public double share(double fromHertz, double toHertz) {
    double whole = Arrays.stream(power).sum();
    double part =
        IntStream.range(0, power.length)
            .filter(bin -> bin * binHertz >= fromHertz && bin * binHertz < toHertz)
            .mapToDouble(bin -> power[bin])
            .sum();
    return whole == 0 ? 0 : part / whole;
  }

  private static double square(double value) {
    return value * value;
  }
}
