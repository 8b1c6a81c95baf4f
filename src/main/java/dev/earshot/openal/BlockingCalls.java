package dev.earshot.openal;

import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;

/**
 * Makes the calls that wait for the system, in turn, on a thread that can be given up. If a sound
 * server dies while OpenAL Soft is waiting for its answer, that call never returns, and neither
 * does any other that needs its lock.
 */
final class BlockingCalls {
  private final Executor thread =
      new ThreadPoolExecutor(
          0,
          1,
          1,
          TimeUnit.SECONDS,
          new LinkedBlockingQueue<>(),
          work -> Streaming.daemon("earshot-openal", work));

  /** The last call that was given up. Until it ends, no other could begin. */
  private volatile CompletableFuture<?> overdue = CompletableFuture.completedFuture(true);

  /**
   * Waits for a call for at most these seconds, and not at all while an earlier one is overdue.
   *
   * @param ifLate takes a result that comes after that
   */
  <T> T ask(Callable<T> call, double seconds, Consumer<T> ifLate) throws NoSoundException {
    if (overdue.isDone()) {
      CompletableFuture<T> result = submit(call);
      if (await(result, seconds)) {
        return valueOf(result);
      }
      overdue = result.thenAccept(ifLate);
    }
    throw new NoSoundException("the sound system does not answer");
  }

  /** As {@link #ask}, but the work is done in its turn however late that is. */
  void run(Runnable work, double seconds) {
    CompletableFuture<?> done = CompletableFuture.runAsync(work, thread);
    if (overdue.isDone() && !await(done, seconds)) {
      overdue = done;
    }
  }

  private <T> CompletableFuture<T> submit(Callable<T> call) {
    CompletableFuture<T> result = new CompletableFuture<>();
    thread.execute(
        () -> {
          try {
            result.complete(call.call());
          } catch (Exception | Error e) {
            result.completeExceptionally(e);
          }
        });
    return result;
  }

  /** Whether it ended in time, well or badly. An interrupt is kept for the caller. */
  private static boolean await(CompletableFuture<?> result, double seconds) {
    long deadline = System.nanoTime() + (long) (seconds * 1e9);
    boolean interrupted = false;
    while (!result.isDone() && deadline - System.nanoTime() > 0) {
      try {
        result.get(deadline - System.nanoTime(), TimeUnit.NANOSECONDS);
      } catch (InterruptedException e) {
        interrupted = true;
      } catch (ExecutionException | TimeoutException ended) {
        // The loop's condition sees either.
      }
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
    return result.isDone();
  }

  private static <T> T valueOf(CompletableFuture<T> done) throws NoSoundException {
    try {
      return done.join();
    } catch (CompletionException e) {
      if (e.getCause() instanceof NoSoundException reason) {
        throw reason;
      } else if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e;
    }
  }
}
