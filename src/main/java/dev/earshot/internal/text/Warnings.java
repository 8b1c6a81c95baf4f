package dev.earshot.internal.text;

import dev.earshot.internal.platform.Platform;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * Logs each trouble once, so that a mistake made every frame cannot flood the log. Each kind of
 * trouble has a limit of its own, so that a flood of one kind hides no other. Safe from any thread.
 */
public final class Warnings {
  static final String LOGGER = "dev.earshot";

  /** A kind may log this many at once, and after that one a second. */
  private static final int BURST = 100;

  private static final long NANOS_APART = 1_000_000_000;
  private static final int MOST_REMEMBERED = 1024;

  private final Map<String, Kind> kinds = new HashMap<>();
  private final Executor logging;
  private final LongSupplier nanos;

  private static final class Kind {
    final Set<String> reported = Collections.newSetFromMap(new LruMap<>(MOST_REMEMBERED));

    /** When all that it has logged will have been paid for. */
    long paidAt;

    boolean throttled;
  }

  public Warnings() {
    this(Runnable::run, System::nanoTime);
  }

  /** {@code logging} runs each call of the game's log handler, at once or when that is safe. */
  public Warnings(Executor logging, LongSupplier nanos) {
    this.logging = logging;
    this.nanos = nanos;
  }

  /** Whether {@link #report} should follow; callers then build their message only once. */
  public boolean isFirst(String kind, String key) {
    synchronized (kinds) {
      Kind known = kinds.get(kind);
      if (known != null && known.reported.contains(key)) {
        return false;
      }
      long now = nanos.getAsLong();
      if (known == null) {
        known = new Kind();
        known.paidAt = now;
        kinds.put(kind, known);
      }
      long owed = Math.max(0, known.paidAt - now);
      if (owed <= (BURST - 1) * NANOS_APART) {
        known.paidAt = now + owed + NANOS_APART;
        known.throttled &= owed > 0;
        return known.reported.add(key);
      }
      if (known.throttled) {
        return false;
      }
      known.throttled = true;
    }
    report("Too many warnings of one kind (" + kind + "); at most one a second is logged");
    return false;
  }

  public void report(String message) {
    report(message, null);
  }

  public void report(String message, @Nullable Throwable cause) {
    logging.execute(
        () -> {
          try {
            if (Platform.IS_ANDROID) {
              // Android passes this on to Logcat.
              Logger.getLogger(LOGGER).log(Level.WARNING, message, cause);
            } else {
              DesktopLog.warn(message, cause);
            }
          } catch (RuntimeException brokenHandler) {
            // There is nowhere left to report it, and it must not crash the game.
          }
        });
  }

  public void once(String kind, String message) {
    if (isFirst(kind, message)) {
      report(message);
    }
  }

  /** Reports a name that the game got wrong, with the nearest that is known. */
  public void unknown(String what, @Nullable String name, Supplier<Collection<String>> known) {
    String typed = String.valueOf(name);
    if (isFirst(what, typed)) {
      report("Unknown " + what + " " + Names.quote(typed) + Names.choices(typed, known.get()));
    }
  }

  /** Reports that the game's own code, which Earshot called, threw. */
  public void callbackFailed(String what, Throwable failure) {
    if (isFirst("callback", what)) {
      report(what + " threw; sound goes on", failure);
    }
  }

  /** Whether a number from the game can be used; one that cannot is reported. */
  public boolean finite(String what, double value) {
    if (Double.isFinite(value)) {
      return true;
    }
    notFinite(what);
    return false;
  }

  public void notFinite(String what) {
    if (isFirst("number", what)) {
      report("Ignored a " + what + " that is not a finite number");
    }
  }
}
