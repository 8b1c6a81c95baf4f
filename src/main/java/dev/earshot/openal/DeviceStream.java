package dev.earshot.openal;

/**
 * An open device, which is fed as a {@link RingStream} or a {@link QueueStream}. The calls from
 * {@link #attach} to {@link #detach} belong to one thread and allocate nothing.
 */
interface DeviceStream {
  String name();

  /** The seconds that the device says it takes at a time. */
  double period();

  /** The seconds from being taken to being heard. May block. */
  double deviceLatency();

  /**
   * Seconds that pass while the device takes sound, or silence, and not while it hangs. May block.
   */
  double clock();

  /** May block. */
  boolean isConnected();

  void attach();

  /** As {@link #isConnected}, without blocking. */
  boolean canPlay();

  void play();

  /** False before {@link #play}, and after it has run out or been disconnected. */
  boolean isPlaying();

  /** Stops, and drops every block, so that none is played twice. */
  void clear();

  void detach();

  void close();
}
