package dev.earshot.internal.platform;

import java.util.ArrayDeque;
import org.jspecify.annotations.Nullable;

/** Objects that ended voices have left for later ones, so that a play makes little garbage. */
public final class Spares<T> {
  private static final int MOST = 256;

  private final ArrayDeque<T> kept = new ArrayDeque<>(MOST);

  /** Null if there is none. */
  public @Nullable T take() {
    return kept.pollLast();
  }

  /** Nothing else may use it afterwards. This allocates nothing. */
  public void add(T spare) {
    if (kept.size() < MOST) {
      kept.addLast(spare);
    }
  }
}
