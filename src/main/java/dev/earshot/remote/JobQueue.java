package dev.earshot.remote;

import dev.earshot.internal.threads.Daemons;
import java.io.IOException;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** Background threads with a bounded queue. Every future that they give out is completed. */
final class JobQueue {
  private static final int MOST_WAITING = 1024;
  private static final int IDLE_SECONDS = 5;

  private final ThreadPoolExecutor pool;

  JobQueue(String name, int threads) {
    pool =
        new ThreadPoolExecutor(
            threads,
            threads,
            IDLE_SECONDS,
            TimeUnit.SECONDS,
            new LinkedBlockingQueue<>(MOST_WAITING),
            Daemons.named(name));
    pool.allowCoreThreadTimeOut(true);
  }

  <T> CompletableFuture<T> submit(Callable<T> job) {
    CompletableFuture<T> result = new CompletableFuture<>();
    try {
      pool.execute(() -> run(job, result));
    } catch (RejectedExecutionException e) {
      result.completeExceptionally(refusal());
    }
    return result;
  }

  private <T> void run(Callable<T> job, CompletableFuture<T> result) {
    try {
      if (pool.isShutdown()) {
        throw refusal();
      }
      result.complete(job.call());
    } catch (Throwable e) {
      result.completeExceptionally(e);
    }
  }

  private IOException refusal() {
    return new IOException(pool.isShutdown() ? "closed" : "too many sounds are waiting");
  }

  void close() {
    pool.shutdownNow().forEach(Runnable::run);
  }
}
