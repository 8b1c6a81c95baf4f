package dev.earshot.internal.rendering.effect;

import dev.earshot.spi.Effect;

/** An effect of Earshot's own, which the forecast can run ahead of the mix on a twin. */
public interface BuiltInEffect extends Effect {
  /** Another of its kind, for the same setup. Override it to share what is costly to build. */
  default BuiltInEffect twin(EffectType type, EffectSetup setup) {
    return type.create(setup);
  }

  /** Of a twin: takes the numbers and the state of the original, on the audio thread. */
  void copyFrom(Effect original);
}
