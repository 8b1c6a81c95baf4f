package dev.earshot.internal.control.record;

import java.util.Map;
import java.util.WeakHashMap;

/** Numbers things from 1 in the order met, without keeping them alive. */
final class Numbering<T> {
  private final Map<T, Integer> numbers = new WeakHashMap<>();
  private int last;
  private int committed;

  boolean has(T thing) {
    return numbers.containsKey(thing);
  }

  int of(T thing) {
    return numbers.computeIfAbsent(thing, first -> ++last);
  }

  /** Keeps the numbers given so far. */
  void commit() {
    committed = last;
  }

  /** Takes back the numbers given since, whose line was never written. */
  void rollBack() {
    numbers.values().removeIf(number -> number > committed);
    last = committed;
  }
}
