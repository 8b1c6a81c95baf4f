package dev.earshot.internal.rendering.effect;

import dev.earshot.spi.Effect;

/** An effect whose gain recovers during silence, although nothing comes out of it then. */
public interface DynamicsEffect extends Effect {
  /** Whether a silent block would still change its state. */
  boolean isRecovering();
}
