package dev.earshot.internal.rendering.effect;

/** An effect whose gain recovers during silence, although nothing comes out of it then. */
public interface DynamicsEffect extends BuiltInEffect {
  /** Whether a silent block would still change its state. */
  boolean isRecovering();
}
