package dev.earshot.internal.planning.plan;

import java.util.AbstractList;
import java.util.List;
import java.util.RandomAccess;

/** An immutable view of an array that nobody else holds; {@code List.of} would copy it. */
final class FrozenList<T> extends AbstractList<T> implements RandomAccess {
  private final T[] items;

  private FrozenList(T[] items) {
    this.items = items;
  }

  static <T> List<T> of(T[] items) {
    return new FrozenList<>(items);
  }

  @Override
  public T get(int index) {
    return items[index];
  }

  @Override
  public int size() {
    return items.length;
  }
}
