package dev.earshot.jme;

/** Measures a stretch of stereo sound. Levels are in dBFS, and no lower than {@link #SILENT}. */
final class Heard {
  static final double SILENT = -80;

  final float[] samples;

  Heard(float[] interleaved) {
    samples = interleaved;
  }

  double left() {
    return decibels(power(0));
  }

  double right() {
    return decibels(power(1));
  }

  /** The power of both channels together. */
  double level() {
    return decibels(power(0) + power(1));
  }

  /** The frequency of a lone tone, from its zero crossings. */
  double hertz() {
    int first = -1;
    int last = 0;
    int cycles = -1;
    for (int i = 2; i < samples.length; i += 2) {
      if (samples[i - 2] + samples[i - 1] < 0 && samples[i] + samples[i + 1] >= 0) {
        first = first < 0 ? i : first;
        last = i;
        cycles++;
      }
    }
    return cycles * 2.0 * Stage.RATE / (last - first);
  }

  /** The seconds up to the last sample that is above -40 dBFS. */
  double soundsUntil() {
    int last = samples.length;
    while (last > 0 && Math.abs(samples[last - 1]) < 0.01) {
      last--;
    }
    return last / 2.0 / Stage.RATE;
  }

  private double power(int channel) {
    double sum = 0;
    for (int i = channel; i < samples.length; i += 2) {
      sum += samples[i] * samples[i];
    }
    return 2 * sum / samples.length;
  }

  private static double decibels(double power) {
    return Math.max(SILENT, 10 * Math.log10(power));
  }
}
