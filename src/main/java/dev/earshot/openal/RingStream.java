package dev.earshot.openal;

/**
 * A device that plays on through blocks that can be written, and written again, until it takes
 * them. Frames and blocks count from {@link #clear}, which comes first. What is not written is
 * silent.
 */
interface RingStream extends DeviceStream {
  long STOPPED = -1;

  /** The next frame that the device will take, or {@link #STOPPED}. Moves {@link #end} on. */
  long cursor();

  /** The frames past the cursor that the device has already looked at. */
  int readAhead();

  /** The first block that cannot be written yet, and at which the device would stop. */
  long end();

  void write(long index, float[] block);
}
