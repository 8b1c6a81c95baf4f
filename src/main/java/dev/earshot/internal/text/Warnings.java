package dev.earshot.internal.text;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Logs each kind of trouble once, so that a mistake made every frame cannot flood the log. */
public final class Warnings {
  private static final System.Logger LOG = System.getLogger("dev.earshot");
  private static final int MOST_REMEMBERED = 1024;

  private final Set<String> reported = ConcurrentHashMap.newKeySet();

  /** Whether {@link #report} should follow; callers then build their message only once. */
  public boolean isFirst(String key) {
    return !reported.contains(key) && reported.size() < MOST_REMEMBERED && reported.add(key);
  }

  public void report(String message) {
    LOG.log(System.Logger.Level.WARNING, message);
  }

  public void once(String message) {
    if (isFirst(message)) {
      report(message);
    }
  }

  /** Reports that the game's own code, which Earshot called, threw. */
  public void callbackFailed(String what, Throwable failure) {
    if (isFirst(what)) {
      LOG.log(System.Logger.Level.WARNING, what + " threw; sound goes on", failure);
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
    if (isFirst(what)) {
      report("Ignored a " + what + " that is not a finite number");
    }
  }
}
