package dev.earshot.internal.control.engine;

import dev.earshot.internal.control.bus.BusControl;
import dev.earshot.internal.rendering.mixer.Timeline;
import org.jspecify.annotations.Nullable;

/**
 * A play's own clocks, in frames, as callers reckon them. They run on the clock of its bus, so a
 * pause of either holds them. Calls are made within a transaction.
 */
final class VoiceClock {
  private final @Nullable Timeline timeline;
  private BusControl bus;

  /** On the clock of its bus: when {@link #age} and {@link #position} were true. */
  private long since;

  private double age;
  private double position;
  private double rate = 1;
  private double busRate;

  /** The engine's frame at which its own pause began, or -1. */
  private long pausedAt = -1;

  private long soughtTo;
  private long lastHeard;

  /** With a timeline, it keeps that one's time. */
  VoiceClock(BusControl bus, @Nullable Timeline timeline, long delay) {
    this.bus = bus;
    this.timeline = timeline;
    since = bus.clock();
    age = (double) -delay;
    busRate = bus.speed();
  }

  /** The frames it has played, not counting pauses; negative while it waits to start. */
  long elapsed() {
    return elapsed(0);
  }

  /** The same, this many frames ago. */
  long elapsed(long ago) {
    return timeline != null ? timeline.position() - ago : Math.round(ageAfter(passed() - ago));
  }

  /**
   * The frame of the sound that it had reached this many frames ago. It moves at the voice's speed.
   */
  long position(long ago) {
    return timeline != null
        ? timeline.from() + Math.max(0, elapsed(ago))
        : Math.max(0, Math.round(positionAfter(passed() - ago)));
  }

  private double passed() {
    return isPaused() ? 0 : (double) (bus.clock() - since);
  }

  /** A delay passes at the bus's rate. */
  private double ageAfter(double frames) {
    if (age >= 0) {
      return age + frames;
    }
    return age + frames * busRate < 0 ? age + frames * busRate : frames + age / busRate;
  }

  private double positionAfter(double frames) {
    return position + (Math.max(0, ageAfter(frames)) - Math.max(0, age)) * speed();
  }

  /** Call before anything changes the pace. */
  private void settle() {
    position = positionAfter(passed());
    age = ageAfter(passed());
    since = bus.clock();
  }

  private double speed() {
    return rate * busRate;
  }

  /** The factor on its planned rate, without its bus's. */
  double rate() {
    return rate;
  }

  void setRate(double factor) {
    settle();
    rate = factor;
  }

  void followBusRate() {
    if (busRate != bus.speed()) {
      settle();
      busRate = bus.speed();
    }
  }

  /** A play that waits to start goes on waiting. */
  void seek(long frame) {
    settle();
    soughtTo = frame;
    position = (double) frame;
    lastHeard = frame;
  }

  /** Goes back to the last seek, or to the top: for a play that had to wait for its files. */
  void startOver() {
    seek(soughtTo);
    age = 0;
  }

  /** Its time goes on, although the other bus's clock differs. */
  void moveTo(BusControl other) {
    settle();
    bus = other;
    since = other.clock();
    busRate = other.speed();
  }

  boolean isPaused() {
    return pausedAt >= 0;
  }

  /** Whether its own pause or its bus's holds it. */
  boolean standsStill() {
    return isPaused() || bus.held();
  }

  void pause(boolean value, long now) {
    settle();
    pausedAt = value ? now : -1;
  }

  /** Moves what has been heard up to what has left the queue, which drains during a pause. */
  void hear(long rendered, long latency, long now) {
    long still = Math.max(isPaused() ? now - pausedAt : 0, bus.heldFor());
    hear(rendered - Math.round((double) Math.max(0, latency - still) * speed()));
  }

  void hear(long frame) {
    lastHeard = Math.max(lastHeard, frame);
  }

  long heard() {
    return lastHeard;
  }
}
