package dev.earshot.internal.rendering.effect;

import dev.earshot.internal.rendering.dsp.Block;
import dev.earshot.spi.Effect;
import java.util.Arrays;
import java.util.stream.Stream;

/**
 * Convolves each channel with an impulse response, with no delay. Until that has loaded, the wet
 * sound is silence.
 */
final class ConvolutionEffect implements BuiltInEffect {
  private final Convolver[][] convolvers;
  private final Tail[] tails;
  private final Smoothed mix = new Smoothed();
  private final float[] wet = new float[Block.FRAMES];
  private boolean ringing;

  ConvolutionEffect(EffectSetup setup) {
    this(convolvers(setup));
  }

  private ConvolutionEffect(Convolver[][] convolvers) {
    this.convolvers = convolvers;
    tails = new Tail[convolvers.length];
    Arrays.setAll(tails, c -> new Tail());
  }

  private static Convolver[][] convolvers(EffectSetup setup) {
    ImpulseResponse response = setup.response();
    Convolver[][] convolvers = new Convolver[setup.channels()][0];
    if (response != null) {
      Arrays.setAll(convolvers, response::convolvers);
    }
    return convolvers;
  }

  @Override
  public void set(String name, double value) {
    mix.set(value);
  }

  @Override
  public void process(float[][] channels) {
    ringing = false;
    for (int c = 0; c < channels.length; c++) {
      boolean fed = Block.peak(channels[c]) > 0;
      if (fed || tails[c].isRinging()) {
        Block.clear(wet);
        int memory = 0;
        for (Convolver convolver : convolvers[c]) {
          convolver.process(channels[c], wet);
          memory = Math.max(memory, convolver.memory());
        }
        mix.mix(wet, channels[c]);
        tails[c].ends(fed, memory);
        ringing |= tails[c].isRinging();
      }
    }
  }

  @Override
  public boolean isRinging() {
    return ringing;
  }

  @Override
  public BuiltInEffect twin(EffectType type, EffectSetup setup) {
    return new ConvolutionEffect(
        Stream.of(convolvers)
            .map(channel -> Stream.of(channel).map(Convolver::twin).toArray(Convolver[]::new))
            .toArray(Convolver[][]::new));
  }

  @Override
  public void copyFrom(Effect original) {
    ConvolutionEffect other = (ConvolutionEffect) original;
    for (int i = 0; i < tails.length; i++) {
      tails[i].copyFrom(other.tails[i]);
    }
    mix.copyFrom(other.mix);
    ringing = other.ringing;
    for (int c = 0; c < convolvers.length; c++) {
      for (int i = 0; i < convolvers[c].length; i++) {
        convolvers[c][i].copyFrom(other.convolvers[c][i]);
      }
    }
  }
}
