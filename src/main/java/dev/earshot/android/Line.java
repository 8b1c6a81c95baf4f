package dev.earshot.android;

/** An open stereo stream to the device. The audio thread uses it, and no method allocates. */
interface Line {
  /** Called on the audio thread before its first write. */
  void attach();

  /** Waits for room, and queues a whole block. False if the line is dead. */
  boolean write(float[] block);

  /** The most frames that it queues. */
  int depth();

  /** How often it has run dry. Safe from any thread. */
  int underruns();

  /** The seconds from a write until it is heard. Safe from any thread. */
  double latency();

  /** The name of the device that it now plays on. Safe from any thread. */
  String device();

  void close();
}
