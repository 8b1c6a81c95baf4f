package dev.earshot.cue;

import dev.earshot.internal.control.engine.Engine;
import org.jspecify.annotations.Nullable;

/** The top of a view: notices a new state object, and a return from hiding. */
final class RootWatcher<S> extends ForwardingWatcher<S> {
  private static final int SUSPICIOUS_RUNS = 100;
  private static final double SLOWEST_FRAME_SECONDS = 0.5;

  private final boolean byIdentity;
  private final Engine engine;
  private @Nullable S current;
  private int runsInARow;
  private double polledAt;

  RootWatcher(Watcher<S> inner, boolean byIdentity, Engine engine) {
    super(inner);
    this.byIdentity = byIdentity;
    this.engine = engine;
  }

  @Override
  @SuppressWarnings("ReferenceEquality") // An equal state of another run is still another run.
  public void poll(S state, boolean audible) {
    if (byIdentity && state != current) {
      current = state;
      inner.forget();
      if (++runsInARow == SUSPICIOUS_RUNS) {
        engine
            .warnings()
            .once(
                "cue",
                "A sound view gets a new state object at every poll, so no cue plays; give it a runKey");
      }
    } else {
      runsInARow = 0;
    }
    inner.poll(state, audible && !isBackFromHiding());
    polledAt = engine.time();
  }

  /** Whether the game has just been shown again, and did not poll while it was hidden. */
  private boolean isBackFromHiding() {
    double shownAt = engine.shownAt();
    return shownAt - polledAt > SLOWEST_FRAME_SECONDS
        && engine.time() - shownAt < SLOWEST_FRAME_SECONDS;
  }

  @Override
  public void forget() {
    current = null;
    inner.forget();
  }
}
