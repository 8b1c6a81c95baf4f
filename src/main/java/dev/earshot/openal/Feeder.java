package dev.earshot.openal;

/** One way to keep a device supplied with the mix. It belongs to the audio thread. */
interface Feeder {
  /** Whether the device has taken anything since the last call, which comes first in each step. */
  boolean hasMoved();

  /** Replaces what the device has taken in these seconds. */
  void fill(double elapsed);

  /** Starts again after the device has played all that it had, and stopped. */
  void recover(double elapsed);

  /** Ends what the device has been given in a fade. A later {@link #fill} fades in again. */
  void fadeOut();

  /** Whether the device has played to the end of the fade, though it has not stopped. */
  boolean isPlayedOut();

  /** The seconds of the mix that the device has yet to take. */
  double queued();

  /** The seconds by which it keeps the mix ahead of the device. */
  double depth();

  /** How often a device has reached the end of the mix. */
  long underruns();
}
