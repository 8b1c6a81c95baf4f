package dev.earshot.internal.rendering.effect;

import dev.earshot.internal.rendering.dsp.Block;
import dev.earshot.spi.Effect;
import java.util.Arrays;

/** A delay network for each side. */
final class ReverbEffect implements Effect {
  private final DelayNetwork[] sides = new DelayNetwork[2];
  private final float[] dry = new float[Block.FRAMES];

  ReverbEffect(EffectSetup setup) {
    Arrays.setAll(
        sides,
        side ->
            new DelayNetwork(
                setup.most("seconds"),
                setup.most("decay"),
                setup.most("wet"),
                setup.sampleRate(),
                side));
  }

  @Override
  public void process(float[][] channels) {
    for (int side = 0; side < sides.length; side++) {
      Block.copy(channels[side], dry);
      Block.clear(channels[side]);
      sides[side].process(dry, channels[side]);
    }
  }

  @Override
  public boolean isRinging() {
    return sides[0].isRinging() || sides[1].isRinging();
  }
}
