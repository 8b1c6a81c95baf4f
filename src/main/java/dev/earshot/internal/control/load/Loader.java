package dev.earshot.internal.control.load;

import dev.earshot.internal.threads.Workers;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * The queue of files to decode. They go one at a time, so that loading takes one core; but a file
 * that a voice waits for starts beside the others, and one that has stalled holds nobody up.
 */
final class Loader {
  static final int HUNG_SECONDS = 60;

  private static final long STALLED_NANOS = 200_000_000;
  private static final int RUSHED_AT_ONCE = 4;

  /** Each stalled file keeps a thread, so the queue stops at this many until they count as hung. */
  private static final int MOST_STALLED = 64;

  private static final long OUT_OF_MEMORY_PAUSE_NANOS = 250_000_000;

  private final ToLongFunction<Job> attempt;
  private final Consumer<Job> onHung;
  private final Workers workers = new Workers("earshot-loader", this::dispatch);
  private final Map<CachedFile, Job> jobs = new HashMap<>();

  /** The two queues may also hold jobs that have begun or were cancelled. */
  private final ArrayDeque<Job> queue = new ArrayDeque<>();

  private final ArrayDeque<Job> rushed = new ArrayDeque<>();

  /** Those that are running or pausing. They stay here, so that trying again needs no memory. */
  private final List<Job> begun = new ArrayList<>();

  /** The reading of one file, with all its tries. */
  final class Job implements Runnable {
    final CachedFile cached;

    /** The failure that was last made known. */
    volatile @Nullable String published;

    /** Whether this try has its result, although its thread may not have finished. */
    volatile boolean answered;

    private volatile long progressAt;
    private volatile boolean cancelled;
    private volatile boolean hung;
    private boolean queued = true;
    private boolean running;
    private boolean done;
    private long dueAt;

    private Job(CachedFile cached) {
      this.cached = cached;
    }

    /** Says that the file is still being read, and throws if it is no longer wanted. */
    void progress() {
      progressAt = System.nanoTime();
      if (cancelled) {
        throw new CancellationException();
      }
    }

    boolean isCancelled() {
      return cancelled;
    }

    @Override
    public void run() {
      long pause = -1;
      try {
        pause = attempt.applyAsLong(this);
      } catch (OutOfMemoryError e) {
        pause = OUT_OF_MEMORY_PAUSE_NANOS;
      } finally {
        ended(this, pause);
      }
    }
  }

  /** {@code attempt} gives the nanoseconds before another try, or -1 for none. */
  Loader(ToLongFunction<Job> attempt, Consumer<Job> onHung) {
    this.attempt = attempt;
    this.onHung = onHung;
  }

  /** An earlier reading of the file is cancelled, so that it cannot finish last. */
  synchronized void add(CachedFile cached) {
    Job job = new Job(cached);
    queue.addLast(job);
    cancel(cached);
    jobs.put(cached, job);
    workers.wake();
  }

  synchronized void hurry(CachedFile cached) {
    Job job = jobs.get(cached);
    if (job != null && job.queued) {
      queue.addFirst(job);
    }
  }

  synchronized void rush(CachedFile cached) {
    Job job = jobs.get(cached);
    if (job != null && job.queued) {
      rushed.addLast(job);
      workers.wake();
    }
  }

  synchronized void cancel(CachedFile cached) {
    Job job = jobs.remove(cached);
    if (job != null) {
      job.cancelled = true;
      job.queued = false;
    }
  }

  /** Whether a try is under way or queued whose result is still to come. */
  synchronized boolean isReading(CachedFile cached) {
    Job job = jobs.get(cached);
    return job != null && (job.queued || (job.running && !job.answered));
  }

  private synchronized void ended(Job job, long pause) {
    job.running = false;
    job.done = pause < 0;
    job.dueAt = System.nanoTime() + pause;
    workers.wake();
  }

  private boolean dispatch() {
    for (Job job = newlyHung(); job != null; job = newlyHung()) {
      onHung.accept(job);
      job.hung = true;
    }
    return startWhatIsDue();
  }

  private synchronized @Nullable Job newlyHung() {
    long now = System.nanoTime();
    for (int i = 0; i < begun.size(); i++) {
      Job job = begun.get(i);
      if (job.running
          && !job.hung
          && !job.cancelled
          && now - job.progressAt > HUNG_SECONDS * 1_000_000_000L) {
        return job;
      }
    }
    return null;
  }

  private synchronized boolean startWhatIsDue() {
    long now = System.nanoTime();
    int active = 0;
    int stalled = 0;
    Job due = null;
    for (int i = begun.size() - 1; i >= 0; i--) {
      Job job = begun.get(i);
      if (job.done || job.cancelled) {
        begun.remove(i);
        jobs.remove(job.cached, job);
      } else if (!job.running) {
        due = now - job.dueAt >= 0 && (due == null || job.dueAt - due.dueAt < 0) ? job : due;
      } else if (now - job.progressAt < STALLED_NANOS) {
        active++;
      } else if (!job.hung) {
        stalled++;
      }
    }
    while (active < RUSHED_AT_ONCE && startFirst(rushed, now)) {
      active++;
    }
    // A voice may be waiting for a second try, so that need not wait for a long decode.
    if (due != null && active < 2 && stalled < MOST_STALLED) {
      start(due, now);
    }
    if (active == 0 && stalled < MOST_STALLED) {
      startFirst(queue, now);
    }
    return !queue.isEmpty() || begun.stream().anyMatch(job -> !(job.hung && job.running));
  }

  private boolean startFirst(ArrayDeque<Job> from, long now) {
    while (!from.isEmpty() && !from.getFirst().queued) {
      from.removeFirst();
    }
    Job job = from.peekFirst();
    if (job != null) {
      begun.add(job);
      job.queued = false;
      job.dueAt = now;
      start(job, now);
    }
    return job != null;
  }

  private void start(Job job, long now) {
    job.progressAt = now;
    job.hung = false;
    job.answered = false;
    workers.start(job);
    job.running = true;
  }
}
