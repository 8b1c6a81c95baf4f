package dev.earshot;

/** Why a play made no sound. Later releases may add reasons. */
public enum Refusal {
  /** No bank has the id. */
  UNKNOWN,
  /** The level is 0, or under the falloff's {@code minGain}. */
  INAUDIBLE,
  /** The sound is at or beyond its {@code maxDistance}. */
  DISTANCE,
  /** The sound, or another of its group, started too recently. */
  COOLDOWN,
  /** The sound or its group has {@code maxConcurrent} voices already. */
  GROUP_FULL,
  /** The engine is at its cap, and no voice has a lower priority times level. */
  GLOBAL_FULL,
  /** The recipe needs a parameter that nobody gave, or one makes it too long. */
  PARAMETER,
  /** The sound's files have failed or came too late, and it has no fallback. */
  NOT_LOADED,
  /** The sound's bus is paused. */
  PAUSED,
  /** The output has stopped taking sound, so the play would come late. */
  STALLED,
  /** The engine is closed. */
  CLOSED
}
