package dev.earshot.internal.rendering.effect;

import dev.earshot.internal.rendering.dsp.Block;
import dev.earshot.internal.rendering.panner.HeightPanner;
import dev.earshot.spi.Effect;

/**
 * A room. Sound from any side, or any surround speaker, fills both of the direct stereo channels.
 */
final class ReverbEffect implements BuiltInEffect {
  static final double LONGEST_PRE_DELAY = 1;

  /** The treble lasts at least this share of the time. */
  private static final double LEAST_TREBLE = 0.02;

  private final DelayNetwork network;
  private final DelayLine[] early = new DelayLine[2];
  private final int sampleRate;
  private final Tap preDelay;
  private final Tail tail = new Tail();
  private final Smoothed mix = new Smoothed();
  private final float[][] wet = new float[2][Block.FRAMES];
  private final float[] old = new float[Block.FRAMES];
  private double seconds;
  private double damping;
  private boolean tuned;

  ReverbEffect(EffectSetup setup) {
    sampleRate = setup.sampleRate();
    network = new DelayNetwork(sampleRate);
    preDelay = new Tap(sampleRate);
    for (int side = 0; side < early.length; side++) {
      early[side] = new DelayLine((int) (LONGEST_PRE_DELAY * sampleRate) + Block.FRAMES);
    }
  }

  @Override
  public void set(String name, double value) {
    switch (name) {
      case "seconds" -> {
        seconds = value;
        tuned = false;
      }
      case "damping" -> {
        damping = value;
        tuned = false;
      }
      case "preDelay" -> preDelay.aim((int) Math.round(value * sampleRate));
      default -> mix.set(value);
    }
  }

  @Override
  public void process(float[][] channels) {
    if (!tuned) {
      tuned = true;
      network.decayIn(seconds, seconds * Math.max(LEAST_TREBLE, 1 - damping));
    }
    fold(channels);
    boolean fed = Block.peak(wet) > 0;
    if (fed || tail.isRinging()) {
      putOff();
      network.process(wet);
    }

    for (int c = 0; c < channels.length; c++) {
      if (c < wet.length) {
        mix.mix(wet[c], channels[c]);
      } else {
        Block.scale(channels[c], (float) (1 - mix.from()), (float) (1 - mix.to()));
      }
    }
    if (tail.ends(fed || Block.peak(wet) > Tail.INAUDIBLE, preDelay.longest() + network.memory())) {
      network.clear();
      early[0].clear();
      early[1].clear();
    }
  }

  private void fold(float[][] channels) {
    Block.copy(channels[0], wet[0]);
    Block.copy(channels[1], wet[1]);
    for (int c = wet.length; c < channels.length; c++) {
      if (HeightPanner.isCentre(c)) {
        float half = (float) Math.sqrt(0.5);
        Block.add(channels[c], half, half, wet[0]);
        Block.add(channels[c], half, half, wet[1]);
      } else {
        Block.add(channels[c], wet[c % 2]);
      }
    }
  }

  private void putOff() {
    preDelay.step(!tail.isRinging());
    for (int side = 0; side < wet.length; side++) {
      early[side].write(wet[side]);
      early[side].read(preDelay.to() + Block.FRAMES, wet[side]);
      if (preDelay.isMoving()) {
        early[side].read(preDelay.from() + Block.FRAMES, old);
        preDelay.blend(old, wet[side]);
      }
    }
  }

  @Override
  public boolean isRinging() {
    return tail.isRinging();
  }

  @Override
  public void copyFrom(Effect original) {
    ReverbEffect other = (ReverbEffect) original;
    network.copyFrom(other.network);
    for (int i = 0; i < early.length; i++) {
      early[i].copyFrom(other.early[i]);
    }
    preDelay.copyFrom(other.preDelay);
    tail.copyFrom(other.tail);
    mix.copyFrom(other.mix);
    seconds = other.seconds;
    damping = other.damping;
    tuned = other.tuned;
  }
}
