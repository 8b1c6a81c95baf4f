package dev.earshot.internal.rendering.mixer;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A moment on a bus's clock, which stands still while the bus is paused. Voices that start on one
 * timeline are locked to the frame, however late they join. {@link MixerCommand.StartTimeline}
 * fixes the moment.
 */
public final class Timeline {
  private static final long UNSET = Long.MAX_VALUE;
  private static final double[] NO_LINES = {};

  private @Nullable MixBus bus;
  private long delay;
  private double period;
  private double[] lines = NO_LINES;

  /** The one that it is measured from, until it is fixed. */
  private @Nullable Timeline base;

  private boolean waits;
  private long from;
  private long lead;

  /** Where callers expect it, until the audio thread has fixed it. */
  private long expected;

  private volatile long origin = UNSET;

  /**
   * Call before it is started. It begins after the delay, or with a grid, on the first line from
   * then. The lines are frames from the grid's beginning, and each comes again every period.
   */
  public void place(
      MixBus on, long frames, @Nullable Timeline grid, double gridPeriod, double[] gridLines) {
    bus = on;
    delay = frames;
    base = grid;
    period = gridPeriod;
    lines = gridLines;
    waits = grid != null;
    expected = findOrigin();
  }

  /**
   * Call in place of {@link #place}. It begins some frames after an earlier one.
   *
   * @param place the frame of their sounds from which its voices play
   * @param continues whether its voices carry on the music of the earlier one's, and share their
   *     fades
   */
  public void follow(Timeline earlier, long frames, long place, boolean continues) {
    bus = earlier.bus;
    delay = frames;
    base = earlier;
    from = place;
    lead = continues ? frames : 0;
    waits = earlier.waits || frames > 0;
    expected = findOrigin();
  }

  void start() {
    origin = findOrigin();
    // Else every score would keep all those before it alive.
    base = null;
  }

  private long findOrigin() {
    if (base == null) {
      return clock() + delay;
    }
    long zero = base.firstFrame();
    if (lines.length == 0) {
      return zero + delay;
    }
    double soonest = (double) (clock() + delay - zero) - 0.5;
    long next = Long.MAX_VALUE;
    for (double line : lines) {
      double periods = Math.max(0, Math.ceil((soonest - line) / period));
      next = Math.min(next, Math.round(line + periods * period));
    }
    return zero + next;
  }

  private long firstFrame() {
    long fixed = origin;
    return fixed == UNSET ? expected : fixed;
  }

  private long clock() {
    return Objects.requireNonNull(bus).clock();
  }

  /** The frames rendered since it began; negative before that. Safe from any thread. */
  public long position() {
    long start = origin;
    return start == UNSET ? -1 : clock() - start;
  }

  /** Whether it has begun, or had nothing to wait for. */
  public boolean hasBegun() {
    return !waits || position() >= 0;
  }

  /** The frames by which it begins later than another on its bus, as far as can be told yet. */
  public long framesAfter(Timeline other) {
    return firstFrame() - other.firstFrame();
  }

  /** The frame of their sounds from which its voices play. */
  public long from() {
    return from;
  }

  /** The frames by which the music that its voices carry on began before it. */
  public long lead() {
    return lead;
  }

  /** The output's frames until it begins, at its bus's present rate. */
  long framesToGo() {
    return Math.round((double) Math.max(0, -position()) / Objects.requireNonNull(bus).rate());
  }
}
