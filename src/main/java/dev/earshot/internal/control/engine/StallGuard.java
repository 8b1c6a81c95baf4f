package dev.earshot.internal.control.engine;

import dev.earshot.internal.rendering.mixer.StallClock;
import dev.earshot.internal.rendering.mixer.StartVoice;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Has a one-shot dropped if the mixer gets to it too late. Calls are made within a transaction. */
final class StallGuard {
  private static final long PATIENCE_NANOS = 500_000_000;

  private final CommandLog log;
  private @Nullable StallClock clock;
  private Set<Long> scripted = Set.of();
  private long oneShots;

  StallGuard(CommandLog log) {
    this.log = log;
  }

  void keepTo(StallClock time) {
    clock = time;
  }

  /** Drops these of the next one-shots, counted from 0, as the game that is being replayed did. */
  void drop(Set<Long> late) {
    scripted = late;
    oneShots = 0;
  }

  void guard(StartVoice oneShot) {
    if (clock != null) {
      oneShot.expireAfter(PATIENCE_NANOS, clock);
    }
    log.started(oneShot.voice());
    if (!scripted.isEmpty() && scripted.contains(oneShots++)) {
      oneShot.voice().drop();
    }
  }
}
