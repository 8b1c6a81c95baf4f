package dev.earshot.tools.bake;

import java.util.stream.IntStream;

/**
 * Lowers a sample rate through a windowed sinc, so that nothing above the new band folds into it.
 */
final class Downsampler {
  private static final int ZERO_CROSSINGS = 24;
  private static final int STEPS = 512;

  /** The cutoff as a share of the new Nyquist frequency, which leaves room for the slope. */
  private static final double BAND = 0.9;

  private static final double[] KERNEL =
      IntStream.rangeClosed(0, ZERO_CROSSINGS * STEPS + 1)
          .mapToDouble(Downsampler::kernel)
          .toArray();

  private Downsampler() {}

  private static double kernel(int step) {
    double x = Math.PI * step / STEPS;
    double edge = x / ZERO_CROSSINGS;
    double blackman = 0.42 + 0.5 * StrictMath.cos(edge) + 0.08 * StrictMath.cos(2 * edge);
    return step == 0 ? 1 : blackman * StrictMath.sin(x) / x;
  }

  /** Silence is taken to lie before the sound and after it. */
  static float[] convert(float[] sound, int fromRate, int toRate) {
    if (fromRate == toRate) {
      return sound;
    }
    double ratio = (double) fromRate / toRate;
    double width = ratio / BAND;
    float[] out = new float[(int) Math.ceil(sound.length / ratio)];
    for (int i = 0; i < out.length; i++) {
      double centre = i * ratio;
      int first = (int) Math.max(0, Math.ceil(centre - ZERO_CROSSINGS * width));
      int last = (int) Math.min(sound.length - 1, centre + ZERO_CROSSINGS * width);
      double sum = 0;
      for (int at = first; at <= last; at++) {
        double place = Math.abs(at - centre) / width * STEPS;
        int step = (int) place;
        sum += sound[at] * (KERNEL[step] + (place - step) * (KERNEL[step + 1] - KERNEL[step]));
      }
      out[i] = (float) (sum / width);
    }
    return out;
  }
}
