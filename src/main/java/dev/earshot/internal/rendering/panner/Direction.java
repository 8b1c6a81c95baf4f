package dev.earshot.internal.rendering.panner;

/** Where a voice is heard from, seen from the listener. */
public interface Direction {
  /** From -1 on the left to 1 on the right; NaN for both sides at full level. */
  double pan();

  /** Radians from straight ahead, positive to the right; NaN if the voice has only a pan. */
  double bearing();

  /** How clear the bearing is, from 1 down to 0 for a sound inside the head. */
  double focus();

  /** Whether it comes from one place, so that a stereo take is heard as one sound from there. */
  boolean isPlaced();
}
