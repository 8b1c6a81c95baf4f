package dev.earshot.internal.rendering.mixer;

import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/** A bounded queue from one thread to one other, in which neither waits. */
final class Ring<T> {
  private final AtomicReferenceArray<@Nullable T> slots;
  private int head;
  private int tail;

  Ring(int capacity) {
    slots = new AtomicReferenceArray<>(capacity);
  }

  boolean offer(T item) {
    if (slots.get(tail) != null) {
      return false;
    }
    slots.set(tail, item);
    tail = (tail + 1) % slots.length();
    return true;
  }

  @Nullable T peek() {
    return slots.get(head);
  }

  @Nullable T poll() {
    T item = slots.get(head);
    if (item != null) {
      slots.set(head, null);
      head = (head + 1) % slots.length();
    }
    return item;
  }
}
