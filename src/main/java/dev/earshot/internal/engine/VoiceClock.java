package dev.earshot.internal.engine;

import dev.earshot.internal.mixer.Timeline;
import org.jspecify.annotations.Nullable;

/**
 * A play's own time, in frames. It runs on the clock of its bus, so a pause of either holds it.
 * Calls are made within a turn.
 */
final class VoiceClock {
  private final @Nullable Timeline timeline;
  private BusControl bus;

  /** On the clock of its bus: when it started, moved on by its own pauses. */
  private long origin;

  private boolean paused;
  private long pausedAt;

  /** On the engine's clock. */
  private long pausedSince;

  private long soughtTo;
  private long lastHeard;

  /** With a timeline, it keeps that one's time. */
  VoiceClock(BusControl bus, @Nullable Timeline timeline, long delay) {
    this.bus = bus;
    this.timeline = timeline;
    origin = bus.clock() + delay;
  }

  /** The frames it has played, not counting pauses; negative while it waits to start. */
  long elapsed() {
    return timeline != null ? timeline.position() : reading() - origin;
  }

  private long reading() {
    return paused ? pausedAt : bus.clock();
  }

  void seek(long frame) {
    soughtTo = frame;
    startOver();
  }

  /** Goes back to the last seek, or to the top: for a play that had to wait for its files. */
  void startOver() {
    origin = reading() - soughtTo;
    lastHeard = soughtTo;
  }

  /** Its time goes on, although the other bus's clock differs. */
  void moveTo(BusControl other) {
    long shift = other.clock() - bus.clock();
    origin += shift;
    pausedAt += shift;
    bus = other;
  }

  boolean isPaused() {
    return paused;
  }

  /** Whether its own pause or its bus's holds it. */
  boolean standsStill() {
    return paused || bus.held();
  }

  void pause(boolean value, long now) {
    origin += value ? 0 : bus.clock() - pausedAt;
    pausedAt = bus.clock();
    pausedSince = now;
    paused = value;
  }

  /** Moves what has been heard up to what has left the queue, which drains during a pause. */
  void hear(long rendered, long latency, long now) {
    long still = Math.max(paused ? now - pausedSince : 0, bus.heldFor());
    lastHeard = Math.max(lastHeard, rendered - Math.max(0, latency - still));
  }

  long heard() {
    return lastHeard;
  }
}
