package dev.earshot.internal.rendering.mixer;

/** The factors of a bus's gain. Each has one owner, so none overwrites another. */
public enum BusGain {
  /** The game's own volume. */
  VOLUME,
  /** The game's own mute. */
  MUTE,
  /** The player's settings. */
  PLAYER,
  /** A hidden or unfocused game. */
  HIDDEN,
  /** The fader and the mute of the room's mixer. */
  MONITOR
}
