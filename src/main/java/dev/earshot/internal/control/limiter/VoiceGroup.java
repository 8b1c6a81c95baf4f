package dev.earshot.internal.control.limiter;

import dev.earshot.internal.planning.bank.Limits;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The voices of one group, or of one sound that has limits of its own. */
public final class VoiceGroup<V extends Ranked> {
  final List<V> oldestFirst = new ArrayList<>();
  private Limits limits;
  private long lastStart = Long.MIN_VALUE / 2;

  public VoiceGroup(Limits limits) {
    this.limits = limits;
  }

  /** A reloaded bank changes the limits, and the voices stay counted. */
  public VoiceGroup<V> limitedBy(Limits current) {
    limits = current;
    return this;
  }

  public Limits limits() {
    return limits;
  }

  boolean reaches(double distance) {
    return distance < limits.maxDistance();
  }

  /** Starts are compared either way round, since a delay can put the last one in the future. */
  boolean isCoolingAt(long start, int sampleRate) {
    return Math.abs(start - lastStart) < Math.round(limits.cooldown() * sampleRate);
  }

  boolean isFull() {
    return oldestFirst.size() >= limits.maxConcurrent();
  }

  /**
   * The voice that would give way, if the limits allow that: the oldest, but a silent one first.
   */
  @Nullable V victim() {
    V victim = null;
    for (int i = 0; limits.steal() && i < oldestFirst.size(); i++) {
      V voice = oldestFirst.get(i);
      if (!voice.pinned && (victim == null || (voice.givesWayFirst() && !victim.givesWayFirst()))) {
        victim = voice;
      }
    }
    return victim;
  }

  void enter(V voice, long start) {
    oldestFirst.add(voice);
    lastStart = start;
  }
}
