package dev.earshot.cue;

import dev.earshot.Audio;
import dev.earshot.Internals;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Reads a game's state once a frame and plays what happened since the last time. It never writes
 * the state. Nothing here throws once the view is built: an accessor that throws is reported once
 * and costs only its own sound. Accessors run on the thread that polls.
 *
 * <p>Each play is seeded from the cue's name, its count and the family member's id. The seed alone
 * picks a variant or a take, so one may come twice running. A poll allocates only when a counter
 * has risen, a loop starts or stops, or a family changes its members.
 *
 * @param <S> the game's state
 */
public final class SoundView<S> {
  private final Watcher<S> root;

  SoundView(Watcher<S> root) {
    this.root = root;
  }

  /** Begins a view that plays on this engine. */
  public static <S> SoundViewBuilder<S> builder(Audio audio) {
    return new SoundViewBuilder<>(Internals.engine(audio));
  }

  /**
   * Plays each cue whose counter is higher than ever before in this run, once, and starts, steers
   * and stops the loops. The first sight of a run plays no cue. Null means that no run is going on,
   * as {@link #stop} does.
   *
   * <p>A loop that {@code stopAll} has ended starts again while its condition holds. If a hidden
   * game has stepped without polling, a poll within half a second of {@code hide(false)} takes the
   * counters in silently. After any other gap, each counter that rose plays once.
   */
  public void poll(@Nullable S state) {
    read(state, true);
  }

  /** As {@link #poll}, but plays no cue: for after a seek, a fast-forward or a rejoin. */
  public void catchUp(@Nullable S state) {
    read(state, false);
  }

  /** Ends the view's loops and forgets the run. The next poll is a first sight. */
  public synchronized void stop() {
    root.silence();
    root.forget();
  }

  /** A view that drives this one, then the other. Each tells its runs apart in its own way. */
  public SoundView<S> and(SoundView<? super S> other) {
    Objects.requireNonNull(other, "other");
    return new SoundView<>(
        new WatcherGroup<S>(
            List.of(this.<S>watching(state -> state), other.<S>watching(state -> state))));
  }

  /** This view as a watcher of a larger state. */
  <W> Watcher<W> watching(Function<? super W, ? extends @Nullable S> part) {
    return new Watcher<>() {
      @Override
      public void poll(W whole, boolean audible) {
        read(part.apply(whole), audible);
      }

      @Override
      public void forget() {
        forgetRun();
      }

      @Override
      public void silence() {
        stop();
      }
    };
  }

  private synchronized void forgetRun() {
    root.forget();
  }

  private synchronized void read(@Nullable S state, boolean audible) {
    if (state == null) {
      stop();
    } else {
      root.poll(state, audible);
    }
  }
}
