package dev.earshot.remote;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * The cache and one server's mirrors: one download for all who ask, one revalidation, and misses
 * remembered. Only the lookup thread calls {@link #find}.
 */
final class Fetcher {
  private static final int MOST_REMEMBERED = 4096;

  private record Attempt(CompletableFuture<Optional<SoundFile>> result, AtomicLong retryAt) {}

  private final Mirrors mirrors;
  private final Download.Context context;
  private final JobQueue downloads;
  private final Map<String, Attempt> attempts = new LinkedHashMap<>();

  Fetcher(Download.Context context, Mirrors mirrors, JobQueue downloads) {
    this.context = context;
    this.mirrors = mirrors;
    this.downloads = downloads;
  }

  Fetcher with(Mirrors others) {
    return mirrors.isSameAs(others) ? this : new Fetcher(context, others, downloads);
  }

  CompletableFuture<SoundFile> find(String name) throws IOException {
    Attempt attempt = attempts.get(name);
    // Asked before the cache is read, or a download that ends in between would be repeated.
    boolean running = attempt != null && !attempt.result.isDone();
    DiskCache.Hit cached = context.cache().find(name);
    if (cached != null && isAcceptable(name, cached)) {
      CompletableFuture<Optional<SoundFile>> newer = SoundFile.NOTHING_NEWER;
      if (attempt == null && !mirrors.isEmpty()) {
        newer = start(name, cached.entry()).result;
      } else if (attempt != null && running) {
        newer = attempt.result;
      }
      return CompletableFuture.completedFuture(
          new SoundFile(cached.source(), cached.entry().file(), newer));
    }
    if (mirrors.isEmpty()) {
      throw new FileNotFoundException("not bundled or cached, and no mirror is known");
    }
    if (attempt == null || !(running || isRecentMiss(attempt))) {
      attempt = start(name, null);
    }
    return attempt.result.thenApply(file -> file.orElseThrow(Fetcher::evicted));
  }

  /** The game may have taken other formats when the file was cached. */
  private boolean isAcceptable(String name, DiskCache.Hit cached) {
    String file = cached.entry().file();
    try (InputStream content = cached.source().open(file)) {
      return context.formats().files(name).contains(file) && context.formats().admit(content);
    } catch (IOException replacedMeanwhile) {
      return false;
    }
  }

  private static CompletionException evicted() {
    return new CompletionException(new IOException("it left the cache while it was revalidated"));
  }

  private boolean isRecentMiss(Attempt attempt) {
    return attempt.result.isCompletedExceptionally()
        && System.nanoTime() - attempt.retryAt.get() < 0;
  }

  private Attempt start(String name, @Nullable CacheEntry cached) {
    // Moved on only by a download that has run: one that found the queue full is no miss.
    AtomicLong retryAt = new AtomicLong(System.nanoTime());
    Callable<Optional<SoundFile>> download =
        () -> {
          try {
            return new Download(context, mirrors, name, cached).run();
          } finally {
            retryAt.set(System.nanoTime() + context.limits().missNanos());
          }
        };
    Attempt attempt = new Attempt(downloads.submit(download), retryAt);
    attempts.put(name, attempt);
    for (Iterator<Attempt> oldest = attempts.values().iterator();
        attempts.size() > MOST_REMEMBERED && oldest.hasNext(); ) {
      if (oldest.next().result.isDone()) {
        oldest.remove();
      }
    }
    return attempt;
  }
}
