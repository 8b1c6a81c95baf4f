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

  private @Nullable MixBus bus;
  private long delay;
  private double period;
  private @Nullable Timeline grid;
  private volatile long origin = UNSET;

  /**
   * Call before it is started. It begins after the delay, or with a grid, on the first multiple of
   * the period from then.
   */
  public void place(MixBus on, long frames, @Nullable Timeline onGrid, double gridPeriod) {
    bus = on;
    delay = frames;
    grid = onGrid;
    period = gridPeriod;
  }

  void start() {
    long wait = delay;
    if (grid != null) {
      long now = grid.position();
      double lines = Math.max(0, Math.ceil(((double) (now + delay) - 0.5) / period));
      wait = Math.round(lines * period) - now;
      // Else every score would keep all those before it alive.
      grid = null;
    }
    origin = clock() + wait;
  }

  private long clock() {
    return Objects.requireNonNull(bus).clock();
  }

  /** The frames rendered since it began; negative before that. Safe from any thread. */
  public long position() {
    long start = origin;
    return start == UNSET ? -1 : clock() - start;
  }

  /** The output's frames until it begins, at its bus's present rate. */
  long framesToGo() {
    return Math.round((double) Math.max(0, -position()) / Objects.requireNonNull(bus).rate());
  }
}
