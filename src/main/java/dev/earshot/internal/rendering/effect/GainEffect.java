package dev.earshot.internal.rendering.effect;

import dev.earshot.internal.rendering.dsp.Block;
import dev.earshot.spi.Effect;

/** Turns the sound up or down between two other effects. */
final class GainEffect implements BuiltInEffect {
  private final Smoothed gain = new Smoothed();

  @Override
  public void set(String name, double value) {
    gain.set(value);
  }

  @Override
  public void process(float[][] channels) {
    if (gain.isMoving() || gain.to() != 1) {
      for (float[] channel : channels) {
        Block.scale(channel, (float) gain.from(), (float) gain.to());
      }
    }
  }

  @Override
  public void copyFrom(Effect original) {
    GainEffect other = (GainEffect) original;
    gain.copyFrom(other.gain);
  }
}
