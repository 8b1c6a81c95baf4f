package dev.earshot.internal.control.engine;

import dev.earshot.internal.rendering.mixer.Timeline;
import org.jspecify.annotations.Nullable;

/**
 * A play's own time, in frames. It runs on the clock of its bus, so a pause of either holds it.
 * Calls are made within a transaction.
 */
final class VoiceClock {
  private final @Nullable Timeline timeline;
  private BusControl bus;

  /** On the clock of its bus: when it started, moved on by its own pauses. */
  private long origin;

  private @Nullable Pause pause;
  private long soughtTo;
  private long lastHeard;

  /** When its own pause began: its time then, and the engine's. */
  private record Pause(long elapsed, long since) {}

  /** With a timeline, it keeps that one's time. */
  VoiceClock(BusControl bus, @Nullable Timeline timeline, long delay) {
    this.bus = bus;
    this.timeline = timeline;
    origin = bus.clock() + delay;
  }

  /** The frames it has played, not counting pauses; negative while it waits to start. */
  long elapsed() {
    if (timeline != null) {
      return timeline.position();
    }
    return pause != null ? pause.elapsed : bus.clock() - origin;
  }

  void seek(long frame) {
    soughtTo = frame;
    startOver();
  }

  /** Goes back to the last seek, or to the top: for a play that had to wait for its files. */
  void startOver() {
    origin = bus.clock() - soughtTo;
    pause = pause == null ? null : new Pause(soughtTo, pause.since);
    lastHeard = soughtTo;
  }

  /** Its time goes on, although the other bus's clock differs. */
  void moveTo(BusControl other) {
    origin += other.clock() - bus.clock();
    bus = other;
  }

  boolean isPaused() {
    return pause != null;
  }

  /** Whether its own pause or its bus's holds it. */
  boolean standsStill() {
    return isPaused() || bus.held();
  }

  void pause(boolean value, long now) {
    if (pause != null) {
      origin = bus.clock() - pause.elapsed;
    }
    pause = value ? new Pause(bus.clock() - origin, now) : null;
  }

  /** Moves what has been heard up to what has left the queue, which drains during a pause. */
  void hear(long rendered, long latency, long now) {
    long still = Math.max(pause == null ? 0 : now - pause.since, bus.heldFor());
    lastHeard = Math.max(lastHeard, rendered - Math.max(0, latency - still));
  }

  long heard() {
    return lastHeard;
  }
}
