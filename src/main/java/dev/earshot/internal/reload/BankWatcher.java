package dev.earshot.internal.reload;

import dev.earshot.internal.text.Warnings;
import dev.earshot.internal.threads.Daemons;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** Follows a stack of banks on a thread of its own. */
public final class BankWatcher implements AutoCloseable {
  /** A save is seen at one look and taken at the next, if the file has kept still. */
  private static final long MILLIS_BETWEEN_LOOKS = 150;

  private final BankStack stack;
  private final Warnings warnings = new Warnings();
  private final ScheduledExecutorService thread =
      Executors.newSingleThreadScheduledExecutor(Daemons.named("earshot-reload"));

  /** Reads the banks. */
  public BankWatcher(List<BankSource> sources) {
    stack = new BankStack(sources);
  }

  /** Hands over the first reading at once, and each later one on the watcher's thread. */
  public void start(Consumer<Reading> taker) {
    taker.accept(stack.reading());
    var unused =
        thread.scheduleWithFixedDelay(
            () -> look(taker), MILLIS_BETWEEN_LOOKS, MILLIS_BETWEEN_LOOKS, TimeUnit.MILLISECONDS);
  }

  private void look(Consumer<Reading> taker) {
    try {
      Reading reading = stack.look();
      if (reading != null) {
        taker.accept(reading);
      }
    } catch (RuntimeException | Error e) {
      // Thrown on, even running out of memory would end the looks without a word.
      warnings.callbackFailed("Reloading", e);
    }
  }

  @Override
  public void close() {
    thread.shutdown();
  }
}
