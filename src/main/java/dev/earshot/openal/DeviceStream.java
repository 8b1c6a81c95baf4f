package dev.earshot.openal;

/**
 * An open device and its queue of blocks. The calls from {@link #attach} to {@link #detach} belong
 * to one thread and allocate nothing.
 */
interface DeviceStream {
  String name();

  /** The seconds that the device takes from the queue at a time. */
  double period();

  /** The seconds from leaving the queue to being heard. May block. */
  double deviceLatency();

  /** May block. */
  boolean isConnected();

  void attach();

  /** The blocks that have not been played to their end. */
  int pending();

  void queue(float[] block);

  void play();

  /** False before {@link #play}, and after an underrun or a disconnect. */
  boolean isPlaying();

  /** Stops, and drops every block, so that none is played twice. */
  void clear();

  void detach();

  void close();
}
