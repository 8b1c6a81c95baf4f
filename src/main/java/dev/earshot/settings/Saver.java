package dev.earshot.settings;

import dev.earshot.internal.text.Causes;
import dev.earshot.internal.threads.Daemons;
import dev.earshot.internal.threads.Interrupts;
import java.io.IOException;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Writes the latest settings on a thread of its own, which lives only while there is work. */
final class Saver {
  /** Between two writes, so that dragging a slider does not hammer the disk. */
  private static final long REST_NANOS = TimeUnit.MILLISECONDS.toNanos(200);

  /** A dead disk must not keep the game from quitting. */
  private static final long PATIENCE_NANOS = TimeUnit.SECONDS.toNanos(10);

  private final Store store;
  private final Consumer<@Nullable String> outcome;
  private Supplier<String> latest = () -> "";
  private long asked;
  private long tried;
  private boolean failed;
  private boolean running;
  private int waiting;

  /** {@code outcome} hears of every write: why it failed, or null. */
  Saver(Store store, Consumer<@Nullable String> outcome) {
    this.store = store;
    this.outcome = outcome;
  }

  /** Returns at once. The text is made on the saver's thread. */
  synchronized void save(Supplier<String> text) {
    latest = text;
    asked++;
    if (!running) {
      running = true;
      Thread onExit = new Thread(this::flush, "earshot-settings-exit");
      unlessExiting(() -> Runtime.getRuntime().addShutdownHook(onExit));
      Daemons.thread("earshot-settings", () -> work(onExit)).start();
    }
  }

  /** Waits for what was asked so far, trying again if it failed, and says whether it is saved. */
  synchronized boolean flush() {
    if (failed && tried == asked) {
      save(latest);
    }
    long wanted = asked;
    waiting++;
    notifyAll();
    try {
      Interrupts.await(this, () -> tried >= wanted, PATIENCE_NANOS / 1e9);
    } finally {
      waiting--;
    }
    return tried >= wanted && !failed;
  }

  private void work(Thread onExit) {
    do {
      writeLatest();
    } while (restThenHasWork());
    unlessExiting(() -> Runtime.getRuntime().removeShutdownHook(onExit));
  }

  private void writeLatest() {
    Supplier<String> text;
    long number;
    synchronized (this) {
      text = latest;
      number = asked;
    }
    String failure = null;
    try {
      store.write(text.get());
    } catch (IOException | RuntimeException e) {
      failure = store + ": the settings could not be saved: " + Causes.of(e);
    }
    outcome.accept(failure);
    synchronized (this) {
      tried = number;
      failed = failure != null;
      notifyAll();
    }
  }

  private synchronized boolean restThenHasWork() {
    long until = System.nanoTime() + REST_NANOS;
    try {
      while ((waiting == 0 || tried == asked) && until - System.nanoTime() > 0) {
        TimeUnit.NANOSECONDS.timedWait(this, until - System.nanoTime());
      }
    } catch (InterruptedException e) {
      // The thread is Earshot's own, so this only cuts the rest short.
    }
    running = tried < asked;
    return running;
  }

  private static void unlessExiting(Runnable hookChange) {
    try {
      hookChange.run();
    } catch (IllegalStateException e) {
      // The JVM is already running its hooks.
    }
  }
}
