package dev.earshot.internal.load;

import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The queue of files to decode, and a thread that lives for as long as any are waiting. */
final class Loader {
  private final Consumer<Shelf> decode;
  private final Set<Shelf> waiting = new HashSet<>();

  /** It may also hold shelves that were cancelled, and twice those that were hurried. */
  private final ArrayDeque<Shelf> order = new ArrayDeque<>();

  private boolean running;

  Loader(Consumer<Shelf> decode) {
    this.decode = decode;
  }

  synchronized void add(Shelf shelf) {
    waiting.add(shelf);
    order.addLast(shelf);
    if (!running) {
      running = true;
      Thread thread = new Thread(this::work, "earshot-loader");
      thread.setDaemon(true);
      thread.start();
    }
  }

  synchronized void hurry(Shelf shelf) {
    if (waiting.contains(shelf)) {
      order.addFirst(shelf);
    }
  }

  synchronized void cancel(Shelf shelf) {
    waiting.remove(shelf);
  }

  private void work() {
    for (Shelf shelf = next(); shelf != null; shelf = next()) {
      decode.accept(shelf);
    }
  }

  private synchronized @Nullable Shelf next() {
    Shelf shelf = order.pollFirst();
    while (shelf != null && !waiting.remove(shelf)) {
      shelf = order.pollFirst();
    }
    running = shelf != null;
    return shelf;
  }
}
