package dev.earshot.openal;

/**
 * What the player listens on. Music, {@code ui} and unpositioned sounds are always plain stereo.
 */
public enum Speakers {
  /** Positioned sounds are panned between left and right. */
  STEREO,
  /**
   * Positioned sounds are heard all around the head, above and below, through OpenAL Soft's HRTF.
   */
  HEADPHONES,
  /** Positioned sounds go to the speakers that the device has, up to 7.1 with height. */
  SURROUND
}
