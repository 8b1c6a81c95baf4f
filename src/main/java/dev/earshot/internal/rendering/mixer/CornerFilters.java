package dev.earshot.internal.rendering.mixer;

import dev.earshot.internal.rendering.effect.FilterEffect;
import dev.earshot.internal.rendering.voice.Dullness;

/**
 * The lowpasses that dull a bus's synthesized voices round corners. A voice is shared between the
 * two nearest to its cutoff, which costs far less than a filter for each layer.
 */
final class CornerFilters {
  private final Buffer[] inputs = new Buffer[Dullness.STEPS];
  private final FilterEffect[] lowpasses = new FilterEffect[Dullness.STEPS];
  private final double[] cutoffs = new double[Dullness.STEPS];
  private boolean used;

  CornerFilters(int channels, int sampleRate) {
    for (int i = 0; i < inputs.length; i++) {
      inputs[i] = new Buffer(channels);
      cutoffs[i] = FilterEffect.OPEN * Dullness.openness(i + 1);
      lowpasses[i] = FilterEffect.snapshotLowpass(channels, sampleRate);
      lowpasses[i].sweepTo(cutoffs[i], false);
    }
  }

  /** {@code step} is from 1 on. */
  float[][] input(int step) {
    used = true;
    return inputs[step - 1].use();
  }

  void gate(SoloGate solo) {
    for (Buffer input : inputs) {
      solo.apply(input);
    }
  }

  void addTo(Buffer sum) {
    for (int i = 0; used && i < inputs.length; i++) {
      inputs[i].filter(lowpasses[i], cutoffs[i]);
      inputs[i].addTo(sum, 1, 1);
      inputs[i].clear();
    }
  }

  void copyFrom(CornerFilters other) {
    used = other.used;
    for (int i = 0; used && i < inputs.length; i++) {
      lowpasses[i].copyFrom(other.lowpasses[i]);
    }
  }
}
