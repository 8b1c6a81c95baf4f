package dev.earshot.internal.rendering.voice;

import org.jspecify.annotations.Nullable;

/**
 * What a voice waits for in the mixer, so that it starts on an exact frame whatever has paused or
 * changed speed since it was built. It goes by a voice that entered the mixer earlier.
 */
public abstract sealed class Trigger permits ClockTrigger, EndTrigger {
  private boolean waiting = true;
  private boolean cancelled;
  private volatile long reachedAt = -1;

  /** The engine's frame at which its voice started, or -1. Safe from any thread. */
  public long reachedAt() {
    return reachedAt;
  }

  /** Ends its voice if that has not started. */
  public void cancel() {
    cancelled |= waiting;
  }

  boolean isWaiting() {
    return waiting;
  }

  /** The frame of the block from {@code now} on at which the wait ends, or -1. */
  int enter(long now) {
    int frame = frameInBlock(now);
    if (frame >= 0) {
      waiting = false;
      reachedAt = now + frame;
    }
    return frame;
  }

  abstract int frameInBlock(long now);

  /** Whether what it goes by has moved in this block. */
  abstract boolean isRunning();

  /** Whether its voice is to end before this block. */
  boolean isOver() {
    return cancelled;
  }

  /** The frame of this block at which its voice is to end, or -1. */
  int endsAt() {
    return -1;
  }

  /** Call once the voice's own pause has taken its step. */
  void hold(PauseFade pause) {}

  /** The voice's rate, given the one that it was steered to. */
  double rate(double own) {
    return own;
  }

  /** The factor on the voice's gain at the end of a block in which it passes this many frames. */
  double step(double frames) {
    return 1;
  }

  /** Whether that factor comes up from silence. */
  boolean rises() {
    return false;
  }

  /** Called on a caller's thread; null if what it goes by cannot be foreseen. */
  abstract @Nullable Trigger twin();

  void copyFrom(Trigger other) {
    waiting = other.waiting;
    cancelled = other.cancelled;
  }
}
