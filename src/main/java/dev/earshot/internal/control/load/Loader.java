package dev.earshot.internal.control.load;

import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The queue of files to decode, and a thread that lives for as long as any are waiting. */
final class Loader {
  private final Consumer<CachedFile> decode;
  private final Set<CachedFile> waiting = new HashSet<>();

  /** It may also hold files that were cancelled, and twice those that were hurried. */
  private final ArrayDeque<CachedFile> order = new ArrayDeque<>();

  private boolean running;

  Loader(Consumer<CachedFile> decode) {
    this.decode = decode;
  }

  synchronized void add(CachedFile cached) {
    waiting.add(cached);
    order.addLast(cached);
    if (!running) {
      running = true;
      Thread thread = new Thread(this::work, "earshot-loader");
      thread.setDaemon(true);
      thread.start();
    }
  }

  synchronized void hurry(CachedFile cached) {
    if (waiting.contains(cached)) {
      order.addFirst(cached);
    }
  }

  synchronized void cancel(CachedFile cached) {
    waiting.remove(cached);
  }

  private void work() {
    for (CachedFile cached = next(); cached != null; cached = next()) {
      decode.accept(cached);
    }
  }

  private synchronized @Nullable CachedFile next() {
    CachedFile cached = order.pollFirst();
    while (cached != null && !waiting.remove(cached)) {
      cached = order.pollFirst();
    }
    running = cached != null;
    return cached;
  }
}
