package dev.earshot.internal.text;

import java.util.LinkedHashMap;
import java.util.Map;

/** A map that forgets its least recently used entry once it is full. For one thread at a time. */
public final class LruMap<K, V> extends LinkedHashMap<K, V> {
  private final int capacity;

  public LruMap(int capacity) {
    super(16, 0.75f, /* accessOrder= */ true);
    this.capacity = capacity;
  }

  @Override
  protected boolean removeEldestEntry(Map.Entry<K, V> eldest) {
    return size() > capacity;
  }
}
