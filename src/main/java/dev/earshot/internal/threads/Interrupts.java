package dev.earshot.internal.threads;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** Waiting and reading that an interrupt does not cut short. The thread keeps its flag. */
public final class Interrupts {
  /** Work that an interrupt flag could make fail. */
  @FunctionalInterface
  public interface Work<T, E extends Exception> {
    T run() throws E;
  }

  private Interrupts() {}

  /** Does the work with the flag cleared, and sets it again afterwards. */
  public static <T, E extends Exception> T aside(Work<T, E> work) throws E {
    boolean interrupted = Thread.interrupted();
    try {
      return work.run();
    } finally {
      restore(interrupted);
    }
  }

  /** Waits on a monitor that the caller holds until {@code done}, and says whether it came. */
  public static boolean await(Object monitor, BooleanSupplier done, double seconds) {
    long deadline = System.nanoTime() + (long) (Math.min(seconds, 1e6) * 1e9);
    boolean interrupted = false;
    try {
      while (!done.getAsBoolean()) {
        long left = deadline - System.nanoTime();
        if (left <= 0) {
          return false;
        }
        try {
          TimeUnit.NANOSECONDS.timedWait(monitor, left);
        } catch (InterruptedException e) {
          interrupted = true;
        }
      }
      return true;
    } finally {
      restore(interrupted);
    }
  }

  /** Sleeps for at most this long. */
  public static void nap(long nanos) {
    boolean interrupted = Thread.interrupted();
    LockSupport.parkNanos(nanos);
    restore(interrupted);
  }

  /** Waits for a thread to end, and says whether it has. */
  public static boolean join(Thread thread, double seconds) {
    // A thread that ends notifies its own monitor.
    synchronized (thread) {
      return await(thread, () -> !thread.isAlive(), seconds);
    }
  }

  private static void restore(boolean interrupted) {
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }
}
