package dev.earshot.internal.control.engine;

/**
 * One change to the engine, as a value. The API, the features and scenes hand commands to {@link
 * Engine#submit}, and the recorder writes them. A command's components are named as the fields of
 * its step in a scene, with the step's key first. Its numbers are clamped when it is made, and one
 * that was not finite is NaN.
 */
public sealed interface Command permits VoiceCommand, MixCommand, WorldCommand, BankCommand {
  /**
   * Makes the change. Only the engine calls this, within a transaction.
   *
   * @return whether it is still to be recorded; false if it changed nothing
   */
  boolean applyTo(Engine engine);

  /** Brings about what follows from the change, once that is recorded. It may submit commands. */
  default void followUp(Engine engine) {}
}
