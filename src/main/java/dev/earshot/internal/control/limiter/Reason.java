package dev.earshot.internal.control.limiter;

/** Why a play was refused. The public {@code Refusal} has the same constants. */
public enum Reason {
  UNKNOWN,
  INAUDIBLE,
  DISTANCE,
  COOLDOWN,
  GROUP_FULL,
  GLOBAL_FULL,
  PARAMETER,
  NOT_LOADED,
  PAUSED,
  STALLED,
  CLOSED
}
