package dev.earshot.internal.rendering.effect;

import dev.earshot.internal.rendering.dsp.Block;
import dev.earshot.internal.rendering.dsp.Glide;
import dev.earshot.internal.rendering.dsp.Portable;

/** The curve and make-up gain of Web Audio's compressor, without its look-ahead delay. */
final class CompressorEffect implements DynamicsEffect {
  private static final double KNEE_DECIBELS = 30;
  private static final double ATTACK_SECONDS = 0.003;
  private static final double RELEASE_SECONDS = 0.25;
  private static final double MAKE_UP_POWER = 0.6;

  private final double threshold;
  private final double kneeEnd;
  private final double ratio;
  private final double sharpness;
  private final double makeUp;
  private final double attackKept;
  private final double releaseKept;
  private double gain = 1;

  CompressorEffect(EffectSetup setup) {
    int sampleRate = setup.sampleRate();
    double thresholdDecibels = setup.most("threshold");
    ratio = setup.most("ratio");
    threshold = Portable.fromDecibels(thresholdDecibels);
    kneeEnd = Portable.fromDecibels(thresholdDecibels + KNEE_DECIBELS);
    sharpness = sharpnessThatMeetsRatio();
    makeUp = Portable.exp(-MAKE_UP_POWER * Portable.log(curve(1)));
    attackKept = Glide.kept(ATTACK_SECONDS, sampleRate);
    releaseKept = Glide.kept(RELEASE_SECONDS, sampleRate);
  }

  /** The knee must end with the slope, in decibels, of the straight part that follows it. */
  private double sharpnessThatMeetsRatio() {
    double low = 1e-6;
    double high = 1e6;
    for (int i = 0; i < 50; i++) {
      double k = Math.sqrt(low * high);
      double slope = kneeEnd * Portable.exp(-k * (kneeEnd - threshold)) / knee(kneeEnd, k);
      if (slope > 1 / ratio) {
        low = k;
      } else {
        high = k;
      }
    }
    return high;
  }

  private double knee(double input, double k) {
    return threshold + (1 - Portable.exp(-k * (input - threshold))) / k;
  }

  private double curve(double input) {
    if (input <= threshold) {
      return input;
    }
    return input <= kneeEnd
        ? knee(input, sharpness)
        : knee(kneeEnd, sharpness) * Portable.exp(Portable.log(input / kneeEnd) / ratio);
  }

  @Override
  public boolean isRecovering() {
    return gain != 1;
  }

  @Override
  public void process(float[][] channels) {
    double peak = Block.peak(channels);
    double wanted = peak <= threshold ? 1 : curve(peak) / peak;
    double next = Glide.toward(wanted, gain, wanted < gain ? attackKept : releaseKept);
    for (float[] channel : channels) {
      Block.scale(channel, (float) (gain * makeUp), (float) (next * makeUp));
    }
    gain = next;
  }
}
