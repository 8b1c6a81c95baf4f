package dev.earshot.internal.rendering.pcm;

import dev.earshot.internal.text.Warnings;
import dev.earshot.internal.threads.Workers;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Keeps every stream filled. Two threads serve all that are quick; a stream that is slow keeps the
 * thread that it has, and so starves no other.
 */
public final class Streamer {
  private static final int QUICK_AT_ONCE = 2;
  private static final long QUICK_NANOS = 15_000_000;

  /** A file's new streams wait while this many stale seeks in it are still winding up. */
  private static final int MOST_STALE = 2;

  /** But not for one that seems to have hung. */
  private static final long HUNG_NANOS = 2_000_000_000;

  private final Warnings warnings;
  private final List<Refill> refills = new ArrayList<>();
  private final Workers workers = new Workers("earshot-streamer", this::dispatch);
  private boolean ahead;
  private boolean closed;

  /** One stream's turns on a thread. */
  private final class Refill implements Runnable {
    final FileStream stream;
    volatile boolean running;
    boolean begun;

    /** A new stream counts as having waited a while, since it has nothing to play yet. */
    long startedAt = System.nanoTime() - HUNG_NANOS;

    Refill(FileStream stream) {
      this.stream = stream;
    }

    @Override
    public void run() {
      try {
        while (stream.fill()) {
          Thread.interrupted();
        }
      } finally {
        running = false;
        workers.wake();
      }
    }
  }

  public Streamer(Warnings warnings) {
    this.warnings = warnings;
  }

  /** Until this is called there is no thread, and each voice decodes as it renders. */
  public synchronized void keepAhead() {
    ahead = true;
  }

  public Playhead play(Recording recording, Excerpt excerpt, long firstPosition) {
    return new Playhead(recording, excerpt, this, firstPosition);
  }

  synchronized FileStream open(Recording recording, Excerpt excerpt, long from) {
    FileStream stream = new FileStream(recording, excerpt, from, !ahead, warnings);
    if (!ahead) {
      refills.removeIf(refill -> refill.stream.isClosed());
    }
    refills.add(new Refill(stream));
    if (closed) {
      stream.abandon();
    }
    if (ahead) {
      workers.wake();
    }
    return stream;
  }

  private synchronized boolean dispatch() {
    long now = System.nanoTime();
    int quick = 0;
    for (int i = refills.size() - 1; i >= 0; i--) {
      Refill refill = refills.get(i);
      if (refill.stream.isClosed() || (refill.stream.isAbandoned() && !refill.begun)) {
        refills.remove(i);
      } else if (refill.running && now - refill.startedAt < QUICK_NANOS) {
        quick++;
      }
    }
    for (Refill next; quick < QUICK_AT_ONCE && (next = mostDue(now)) != null; quick++) {
      start(next, now);
    }
    return !refills.isEmpty();
  }

  /** Of the streams that want filling, the one whose turn is longest ago. */
  private @Nullable Refill mostDue(long now) {
    Refill best = null;
    for (int i = 0; i < refills.size(); i++) {
      Refill refill = refills.get(i);
      if (!refill.running
          && !refill.stream.isClosed()
          && refill.stream.wantsFilling()
          && (best == null || refill.startedAt - best.startedAt < 0)
          && (refill.begun || stale(refill.stream.recording, now) < MOST_STALE)) {
        best = refill;
      }
    }
    return best;
  }

  private int stale(Recording recording, long now) {
    int count = 0;
    for (int i = 0; i < refills.size(); i++) {
      Refill refill = refills.get(i);
      if (refill.running
          && refill.stream.isAbandoned()
          && refill.stream.recording == recording
          && now - refill.startedAt < HUNG_NANOS) {
        count++;
      }
    }
    return count;
  }

  private void start(Refill refill, long now) {
    refill.begun = true;
    refill.startedAt = now;
    refill.running = true;
    try {
      workers.start(refill);
    } catch (OutOfMemoryError e) {
      refill.running = false;
      throw e;
    }
  }

  public synchronized void close() {
    closed = true;
    refills.forEach(refill -> refill.stream.abandon());
  }
}
