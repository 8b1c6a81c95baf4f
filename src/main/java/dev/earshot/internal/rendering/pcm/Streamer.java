package dev.earshot.internal.rendering.pcm;

import dev.earshot.internal.text.Warnings;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** Keeps every stream filled, each on its own thread, so that a slow file starves no other. */
public final class Streamer {
  private static final long NAP_NANOS = 20_000_000;

  private final Warnings warnings;
  private final List<FileStream> streams = new ArrayList<>();
  private @Nullable ExecutorService threads;
  private boolean closed;

  public Streamer(Warnings warnings) {
    this.warnings = warnings;
  }

  /** Until this is called there is no thread, and each voice decodes as it renders. */
  public synchronized void keepAhead() {
    threads =
        Executors.newCachedThreadPool(
            work -> {
              Thread thread = new Thread(work, "earshot-streamer");
              thread.setDaemon(true);
              return thread;
            });
  }

  public Playhead play(Recording recording, Excerpt excerpt, long firstPosition) {
    return new Playhead(recording, excerpt, this, firstPosition);
  }

  synchronized FileStream open(Recording recording, Excerpt excerpt, long from) {
    dropFinished();
    FileStream stream = new FileStream(recording, excerpt, from, threads == null, warnings);
    streams.add(stream);
    if (threads != null && !closed) {
      threads.execute(() -> keepFilled(stream));
    }
    return stream;
  }

  private static void keepFilled(FileStream stream) {
    while (!stream.isOver()) {
      if (!stream.fill()) {
        LockSupport.parkNanos(NAP_NANOS);
      }
    }
    stream.close();
  }

  private void dropFinished() {
    List<FileStream> finished = streams.stream().filter(FileStream::isOver).toList();
    if (threads == null) {
      finished.forEach(FileStream::close);
    }
    streams.removeAll(finished);
  }

  public synchronized void close() {
    closed = true;
    streams.forEach(FileStream::abandon);
    dropFinished();
    if (threads != null) {
      threads.shutdown();
    }
  }
}
