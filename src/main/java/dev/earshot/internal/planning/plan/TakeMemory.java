package dev.earshot.internal.planning.plan;

import java.util.HashMap;
import java.util.Map;

/**
 * The last variant of each set and the last take of each role, so that none plays twice running.
 */
public final class TakeMemory {
  /** The slot in which a set remembers its variant. */
  static final int VARIANT = -1;

  private final Map<String, Map<Integer, Integer>> lastBySound = new HashMap<>();

  public TakeMemory copy() {
    TakeMemory copy = new TakeMemory();
    lastBySound.forEach((id, slots) -> copy.lastBySound.put(id, new HashMap<>(slots)));
    return copy;
  }

  /** The last choice in a slot, or -1. */
  int last(String soundId, int slot) {
    Map<Integer, Integer> slots = lastBySound.get(soundId);
    return slots == null ? -1 : slots.getOrDefault(slot, -1);
  }

  void remember(String soundId, int slot, int choice) {
    lastBySound.computeIfAbsent(soundId, id -> new HashMap<>()).put(slot, choice);
  }
}
