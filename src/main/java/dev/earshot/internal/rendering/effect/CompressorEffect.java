package dev.earshot.internal.rendering.effect;

import dev.earshot.internal.rendering.dsp.Block;
import dev.earshot.internal.rendering.dsp.Glide;
import dev.earshot.internal.rendering.dsp.Portable;
import dev.earshot.spi.Effect;

/**
 * Turns all channels down together by how far their peak is over a threshold. The knee begins at
 * the threshold and has the shape of Web Audio's. It adds no delay.
 */
public final class CompressorEffect implements DynamicsEffect {
  private final int sampleRate;
  private final Smoothed makeup = new Smoothed();
  private double threshold = 1;
  private double ratio = 1;

  /** The level at which the knee ends, as a multiple of the threshold. */
  private double kneeEnd = 1;

  /** NaN until it is worked out for the ratio and the knee. */
  private double sharpness = Double.NaN;

  private double attackKept;
  private double releaseKept;
  private double gain = 1;

  CompressorEffect(int sampleRate) {
    this.sampleRate = sampleRate;
  }

  /** The decibels that a compressor with these numbers takes from sound at full scale. */
  public static double lossAtFullScale(double threshold, double ratio, double knee) {
    CompressorEffect compressor = new CompressorEffect(1);
    compressor.set("threshold", threshold);
    compressor.set("ratio", ratio);
    compressor.set("knee", knee);
    return -20 * StrictMath.log10(compressor.gainFor(1));
  }

  @Override
  public void set(String name, double value) {
    switch (name) {
      case "threshold" -> threshold = Portable.fromDecibels(value);
      case "ratio" -> {
        ratio = value;
        sharpness = Double.NaN;
      }
      case "knee" -> {
        kneeEnd = Portable.fromDecibels(value);
        sharpness = Double.NaN;
      }
      case "attack" -> attackKept = Glide.kept(value, sampleRate);
      case "release" -> releaseKept = Glide.kept(value, sampleRate);
      default -> makeup.set(Portable.fromDecibels(value));
    }
  }

  private double gainFor(double peak) {
    double over = peak / threshold;
    if (over <= 1 || ratio == 1) {
      return 1;
    }
    if (Double.isNaN(sharpness)) {
      sharpness = sharpnessThatMeetsRatio();
    }
    double beyondKnee = over <= kneeEnd ? 1 : Portable.exp(Portable.log(over / kneeEnd) / ratio);
    return knee(Math.min(over, kneeEnd), sharpness) * beyondKnee / over;
  }

  /** The knee must end with the slope, in decibels, of the straight part that follows it. */
  private double sharpnessThatMeetsRatio() {
    double low = 1e-6;
    double high = 1e6;
    for (int i = 0; i < 40; i++) {
      double k = Math.sqrt(low * high);
      double slope = kneeEnd * Portable.exp(-k * (kneeEnd - 1)) / knee(kneeEnd, k);
      if (slope > 1 / ratio) {
        low = k;
      } else {
        high = k;
      }
    }
    return high;
  }

  private static double knee(double over, double k) {
    return 1 + (1 - Portable.exp(-k * (over - 1))) / k;
  }

  @Override
  public boolean isRecovering() {
    return gain != 1;
  }

  @Override
  public void process(float[][] channels) {
    double wanted = gainFor(Block.peak(channels));
    double next = Glide.toward(wanted, gain, wanted < gain ? attackKept : releaseKept);
    for (float[] channel : channels) {
      Block.scale(channel, (float) (gain * makeup.from()), (float) (next * makeup.to()));
    }
    gain = next;
  }

  @Override
  public void copyFrom(Effect original) {
    CompressorEffect other = (CompressorEffect) original;
    makeup.copyFrom(other.makeup);
    threshold = other.threshold;
    ratio = other.ratio;
    kneeEnd = other.kneeEnd;
    sharpness = other.sharpness;
    attackKept = other.attackKept;
    releaseKept = other.releaseKept;
    gain = other.gain;
  }
}
