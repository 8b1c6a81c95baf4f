package dev.earshot.internal.rendering.panner;

/**
 * Where a sound is heard from, seen from the listener. A command holds one, and callers fill it.
 */
public final class Direction {
  /** From -1 on the left to 1 on the right; NaN for both sides at full level. */
  public double pan;

  /** Radians from straight ahead, positive to the right; NaN if it has only a pan. */
  public double bearing;

  /** How clear the bearing is, from 1 down to 0 for a sound inside the head or all round it. */
  public double focus;

  /** Radians above the horizon. */
  public double elevation;

  /** As the focus, for bearing and elevation together, and so no less overhead. */
  public double clarity;

  /** Whether it comes from one place, so that a stereo take is heard as one sound from there. */
  public boolean placed;

  /** How far such a take opens out into its own image again, from 0 to 1. */
  public double spread;
}
