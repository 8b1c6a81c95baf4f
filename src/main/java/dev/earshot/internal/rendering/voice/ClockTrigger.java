package dev.earshot.internal.rendering.voice;

import dev.earshot.internal.rendering.dsp.Block;

/** Starts a voice on a {@link Conductor}'s clock, and crossfades it with its neighbours there. */
public final class ClockTrigger extends Trigger {
  /** For {@link #fadeOut}. */
  public static final long NOW = Long.MIN_VALUE;

  public static final long NEVER = Long.MAX_VALUE;

  private final Conductor conductor;
  private final long at;
  private final long fadeIn;
  private long fadesAt = NEVER;
  private long fadeOut;

  /** How much of each fade has been played, from 0 to 1. */
  private double in;

  private double out;

  /** {@code fadeIn} is in frames of the sound. */
  public ClockTrigger(Conductor conductor, long at, long fadeIn) {
    this.conductor = conductor;
    this.at = at;
    this.fadeIn = fadeIn;
    in = fadeIn > 0 ? 0 : 1;
  }

  /** Ends its voice over some frames from a time on the clock. A fade that is under way goes on. */
  public void fadeOut(long from, long frames) {
    if (from == NOW) {
      cancel();
    }
    if (out == 0 || (from != NEVER && frames < fadeOut)) {
      fadeOut = Math.max(1, frames);
    }
    fadesAt = out > 0 && from != NOW ? fadesAt : from;
  }

  @Override
  int frameInBlock(long now) {
    return conductor.frameOf((double) at);
  }

  @Override
  boolean isRunning() {
    return conductor.isRunning();
  }

  @Override
  boolean isOver() {
    // What is paused is silent already, and need not come back for its fade.
    boolean leaves = fadesAt == NOW || conductor.endsAt() >= 0;
    return super.isOver() || out >= 1 || (leaves && !isRunning());
  }

  @Override
  int endsAt() {
    return conductor.endsAt();
  }

  @Override
  void hold(PauseFade pause) {
    conductor.sharePause(pause);
  }

  @Override
  double rate(double own) {
    return conductor.rate();
  }

  @Override
  double step(double frames) {
    if (in < 1) {
      in = Math.min(1, in + frames / (double) fadeIn);
    }
    int fading = out > 0 ? 0 : conductor.frameOf((double) fadesAt);
    if (fading >= 0) {
      out = Math.min(1, out + frames * (Block.FRAMES - fading) / Block.FRAMES / (double) fadeOut);
    }
    return conductor.level() * Block.equalPower((float) in) * Block.equalPower((float) (1 - out));
  }

  @Override
  boolean rises() {
    return fadeIn > 0 || conductor.isRising();
  }

  @Override
  Trigger twin() {
    return new ClockTrigger(conductor.twin(), at, fadeIn);
  }

  @Override
  void copyFrom(Trigger original) {
    super.copyFrom(original);
    ClockTrigger other = (ClockTrigger) original;
    fadesAt = other.fadesAt;
    fadeOut = other.fadeOut;
    in = other.in;
    out = other.out;
  }
}
