package dev.earshot.internal.control.load;

import dev.earshot.internal.planning.bank.Asset;
import dev.earshot.internal.rendering.decode.UnsupportedAudioException;
import dev.earshot.internal.rendering.pcm.Decoding;
import dev.earshot.internal.rendering.pcm.Recording;
import dev.earshot.internal.text.Causes;
import dev.earshot.internal.text.Warnings;
import java.nio.file.NoSuchFileException;
import java.util.concurrent.Executor;
import java.util.function.BiConsumer;

/**
 * One try at reading a file, and what follows if it fails. It runs on a loader's thread, and
 * outside the cache's lock.
 */
final class LoadAttempts {
  /** A file that fails is tried again after this long, before anybody hears of it. */
  private static final long SECOND_TRY_NANOS = 50_000_000;

  /** Then the pause doubles from the first to the longest, and after that only a play asks. */
  private static final long FIRST_PAUSE_NANOS = 250_000_000;

  static final int TIMED_RETRIES = 6;

  /** Whether a file that has failed is tried again in the background. */
  volatile boolean realTime;

  volatile BiConsumer<Asset, Recording> preparer = (file, recording) -> {};

  private final SampleCache cache;
  private final Executor publisher;
  private final Warnings warnings;

  LoadAttempts(SampleCache cache, Executor publisher, Warnings warnings) {
    this.cache = cache;
    this.publisher = publisher;
    this.warnings = warnings;
  }

  /** Reads a file, on a loader's thread. Gives the pause before another try, or -1 for none. */
  long attempt(Loader.Job job) {
    CachedFile cached = job.cached;
    Asset file = cached.key.file();
    Recording recording;
    try {
      recording = Decoding.read(file, cached.key.stream(), cache.room(cached), job::progress);
      preparer.accept(file, recording);
    } catch (Throwable e) {
      // Whatever the host's source or a codec throws, the other files must still load.
      return job.isCancelled() ? -1 : failed(job, e);
    }
    if (recording.warning != null) {
      warnings.once("audio file", file.name() + ": " + recording.warning);
    }
    publisher.execute(() -> cache.settle(job, recording, null));
    return -1;
  }

  private long failed(Loader.Job job, Throwable cause) {
    int failures = cache.countFailure(job.cached);
    boolean lasting = cause instanceof UnsupportedAudioException;
    if (failures == 1 && !lasting) {
      return cause instanceof NoSuchFileException ? 0 : SECOND_TRY_NANOS;
    }
    job.answered = true;
    boolean memory = cause instanceof OutOfMemoryError;
    fail(job, memory ? "there is not enough memory" : Causes.of(cause));
    int retries = failures - 2;
    boolean again = realTime && !lasting && (memory || retries < TIMED_RETRIES);
    return again ? FIRST_PAUSE_NANOS << Math.min(retries, TIMED_RETRIES - 1) : -1;
  }

  /** Nobody waits any longer for a file that has hung. It is still taken in if it comes. */
  void giveUp(Loader.Job job) {
    fail(job, "its source gave nothing for " + Loader.HUNG_SECONDS + " s");
  }

  private void fail(Loader.Job job, String cause) {
    String failure = job.cached.key.file().name() + ": " + cause;
    if (!failure.equals(job.published)) {
      warnings.once("audio file", "Could not load " + failure);
      publisher.execute(() -> cache.settle(job, null, failure));
      job.published = failure;
    }
  }
}
