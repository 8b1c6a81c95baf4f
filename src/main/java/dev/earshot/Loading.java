package dev.earshot;

import dev.earshot.internal.control.engine.Engine;
import java.util.List;

/**
 * The audio files of an engine's banks. They load in the background from the moment a bank is
 * added. Until they are in, a sample's fallback plays, or with none its voice waits. On an offline
 * output the call to play waits instead, so that tests are exact.
 */
public final class Loading {
  private final Engine engine;

  Loading(Engine engine) {
    this.engine = engine;
  }

  /** The share of the files that have loaded or failed, from 0 to 1, for a loading screen. */
  public double progress() {
    return engine.loadAll().progress();
  }

  /** Waits until every file has loaded or failed. An interrupt does not end the wait. */
  public Loading await() {
    await(Double.MAX_VALUE);
    return this;
  }

  /** Waits at most this long, and says whether every file has loaded or failed. */
  public boolean await(double seconds) {
    boolean done = engine.loadAll().await(null, seconds);
    // Taking a turn also waits until the plays that wanted the last file have heard of it.
    engine.transaction().close();
    return done;
  }

  /** Each file that could not be loaded so far, as {@code name: cause}, until a later try works. */
  public List<String> failures() {
    return engine.samples().failures();
  }

  /** Each file that plays although something is wrong with it, as {@code name: cause}. */
  public List<String> warnings() {
    return engine.samples().warnings();
  }

  /** The memory that the decoded files take. {@link Audio#removeBank} frees a bank's share. */
  public long bytes() {
    return engine.samples().bytes();
  }
}
