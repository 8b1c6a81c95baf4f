package dev.earshot.internal.threads;

import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Threads for jobs that may block, and a dispatcher that decides when each starts. No thread
 * outlives the work by more than a moment, and the dispatcher survives a full heap.
 */
public final class Workers {
  private static final long NAP_NANOS = 20_000_000;
  private static final long IDLE_MILLIS = 500;

  private final String name;
  private final BooleanSupplier dispatch;
  private final ThreadPoolExecutor pool;
  private @Nullable Thread dispatcher;
  private boolean woken;

  /**
   * {@code dispatch} calls {@link #start} for what is due, and says whether any job is left. While
   * one is, it is called every 20 ms.
   */
  public Workers(String name, BooleanSupplier dispatch) {
    this.name = name;
    this.dispatch = dispatch;
    pool =
        new ThreadPoolExecutor(
            0,
            Integer.MAX_VALUE,
            IDLE_MILLIS,
            TimeUnit.MILLISECONDS,
            new SynchronousQueue<>(),
            this::thread);
  }

  private Thread thread(Runnable work) {
    Thread thread = Daemons.thread(name, work);
    // Jobs catch their own faults. An idle thread that finds the heap full is simply replaced.
    thread.setUncaughtExceptionHandler((dead, outOfMemory) -> {});
    return thread;
  }

  /** Runs a job now, on a thread that has no other. */
  public void start(Runnable job) {
    pool.execute(job);
  }

  /** Has the dispatcher look at once. */
  public synchronized void wake() {
    woken = true;
    if (dispatcher == null || !dispatcher.isAlive()) {
      dispatcher = thread(this::run);
      dispatcher.start();
    } else {
      LockSupport.unpark(dispatcher);
    }
  }

  private void run() {
    while (true) {
      synchronized (this) {
        woken = false;
      }
      boolean more = dispatchOnce();
      synchronized (this) {
        if (woken) {
          continue;
        }
        if (!more) {
          dispatcher = null;
          return;
        }
      }
      // A host that interrupts every thread would otherwise turn each nap into a spin.
      Thread.interrupted();
      LockSupport.parkNanos(NAP_NANOS);
    }
  }

  private boolean dispatchOnce() {
    try {
      return dispatch.getAsBoolean();
    } catch (OutOfMemoryError e) {
      return true;
    }
  }
}
