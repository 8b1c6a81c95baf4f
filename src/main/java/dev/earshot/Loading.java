package dev.earshot;

import dev.earshot.internal.control.engine.Engine;
import java.util.List;

/**
 * The audio files of an engine's banks. They load in the background from the moment a bank is
 * added. Until they are in, a sample's fallback plays, or with none its voice waits. On an offline
 * output the call to play waits instead, so that tests are exact.
 *
 * <p>A one-shot's fallback plays until every take is in, and a sample has failed if any take has.
 * An effect with no fallback waits for 0.5 s or half its length, whichever is more, and at most 3
 * s, not counting its delay and pauses. The first file of a format gets all 3 s, since its decoder
 * is still cold. A voice that waits in vain raises a {@code REFUSED} event and ends.
 *
 * <p>A file that cannot be read is tried once more before it counts as failed, then six times over
 * 16 s, and after that when it is played, at most once a second. If the heap is full, the tries go
 * on every 8 s. Offline, only a play has it tried again. A source that does not answer fails after
 * a minute, and is still taken in if it comes. A stream whose file fails tries again at once, and
 * then twice a second.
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
