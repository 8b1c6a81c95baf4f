package dev.earshot.internal.rendering.effect;

import dev.earshot.internal.rendering.dsp.Block;
import dev.earshot.internal.rendering.pcm.Recording;
import dev.earshot.spi.Effect;
import java.util.Arrays;

/**
 * Convolves each channel with an impulse response, with no delay. Until that has loaded, the wet
 * sound is silence.
 */
final class ConvolutionEffect implements Effect {
  private final Convolver[][] convolvers;
  private final Tail[] tails;
  private final Smoothed mix = new Smoothed();
  private final float[] wet = new float[Block.FRAMES];
  private boolean ringing;

  ConvolutionEffect(EffectSetup setup) {
    Recording file = setup.file();
    convolvers = new Convolver[setup.channels()][0];
    if (file != null) {
      Arrays.setAll(convolvers, new ImpulseResponse(file, setup.sampleRate())::convolvers);
    }
    tails = new Tail[setup.channels()];
    Arrays.setAll(tails, c -> new Tail());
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
}
