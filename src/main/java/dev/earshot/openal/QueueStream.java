package dev.earshot.openal;

/** A device that plays blocks in the order given. A block that is queued cannot be changed. */
interface QueueStream extends DeviceStream {
  /** The blocks that have not been played to their end. */
  int pending();

  void queue(float[] block);
}
