package dev.earshot.internal.rendering.voice;

import dev.earshot.internal.rendering.dsp.Block;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The clock of a playlist or a scatterer. It belongs to a silent voice, and so waits, pauses, fades
 * and ends as any voice does. The voices that are scheduled on it take its level and its rate.
 */
public final class Conductor {
  private final @Nullable Conductor twin;

  /** The clock at the start of this block, at its end, and what a frame adds. */
  private double from;

  private double clock;
  private double pace;

  /** The frame of this block from which the clock ran; -1 if it did not run. */
  private int first = -1;

  /** The clock stands still here until callers have scheduled what comes next. */
  private double limit;

  private double tempo = 1;
  private double gain = 1;
  private double level;
  private double rate = 1;
  private boolean rising;
  private int endsAt = -1;
  private @Nullable PauseFade pause;
  private volatile long reached;

  public Conductor() {
    twin = new Conductor(null);
  }

  private Conductor(@Nullable Conductor twin) {
    this.twin = twin;
  }

  /** Every trigger before this one has started its voice. Safe from any thread. */
  public long reached() {
    return reached;
  }

  /**
   * Sets the clock's course.
   *
   * @param least where it jumps to, unless it has passed that
   * @param newTempo what it gains in a frame at the planned rate
   */
  public void direct(long least, long newLimit, double newTempo, double newGain) {
    clock = Math.max(clock, (double) least);
    limit = (double) newLimit;
    tempo = newTempo;
    gain = newGain;
  }

  /** Whether {@link #direct} with these would change what is foreseen. */
  public boolean differs(double newTempo, double newGain) {
    return tempo != newTempo || gain != newGain;
  }

  void beginBlock(PauseFade ownPause) {
    pause = ownPause;
    first = -1;
    reached = (long) clock;
  }

  /** Runs from a frame of this block to its end, where the voice has this volume. */
  void run(int fromFrame, double ownRate, double speed, double volume, boolean fadesIn) {
    first = fromFrame;
    rate = ownRate;
    pace = speed * tempo;
    level = volume * gain;
    rising = fadesIn;
    from = clock;
    clock = Math.max(from, Math.min(limit, from + (Block.FRAMES - first) * pace));
  }

  void end(int frame) {
    endsAt = frame;
  }

  /** The frame of this block at which its voice ended, or -1. */
  int endsAt() {
    return endsAt;
  }

  boolean isRunning() {
    return first >= 0;
  }

  /** The frame of this block at which the clock passes a value; 0 if it has, and -1 if not yet. */
  int frameOf(double trigger) {
    if (trigger >= clock) {
      return -1;
    }
    long frame = first + (trigger <= from ? 0 : Math.round((trigger - from) / pace));
    return frame < Block.FRAMES ? (int) frame : -1;
  }

  double level() {
    return level;
  }

  double rate() {
    return rate;
  }

  boolean isRising() {
    return rising;
  }

  /** Puts another voice as far into a pause as its own is. */
  void sharePause(PauseFade other) {
    other.copyFrom(Objects.requireNonNull(pause));
  }

  Conductor twin() {
    return Objects.requireNonNull(twin);
  }

  /** The rest is set anew in every block. */
  void copyFrom(Conductor other) {
    clock = other.clock;
    limit = other.limit;
    tempo = other.tempo;
    gain = other.gain;
    endsAt = other.endsAt;
  }
}
