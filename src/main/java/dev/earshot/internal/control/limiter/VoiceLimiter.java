package dev.earshot.internal.control.limiter;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Decides which one-shots may start, and which give way. Asking changes nothing. */
public final class VoiceLimiter<V extends Ranked> {
  private final int cap;
  private final int sampleRate;
  private final BiConsumer<V, Reason> steal;
  private final List<V> oldestFirst = new ArrayList<>();
  private int pinned;

  /** {@code steal} must end the voice and call {@link #leave}. */
  public VoiceLimiter(int cap, int sampleRate, BiConsumer<V, Reason> steal) {
    this.cap = cap;
    this.sampleRate = sampleRate;
    this.steal = steal;
  }

  public List<V> voices() {
    return oldestFirst;
  }

  /** The first rule that the play breaks, or null. A pinned play has an infinite score. */
  public @Nullable Reason refusal(
      List<VoiceGroup<V>> groups, double distance, long start, double score) {
    boolean cooling = false;
    boolean full = false;
    boolean makesRoom = false;
    for (int i = 0; i < groups.size(); i++) {
      VoiceGroup<V> group = groups.get(i);
      if (!group.reaches(distance)) {
        return Reason.DISTANCE;
      }
      cooling |= group.isCoolingAt(start, sampleRate);
      if (group.isFull()) {
        boolean steals = group.victim() != null;
        makesRoom |= steals;
        full |= !steals;
      }
    }
    if (cooling || full) {
      return cooling ? Reason.COOLDOWN : Reason.GROUP_FULL;
    }
    if (makesRoom || !isFull() || score == Double.POSITIVE_INFINITY) {
      return null;
    }
    V weakest = weakest();
    return weakest != null && score > weakest.score ? null : Reason.GLOBAL_FULL;
  }

  /** Takes in a voice for which {@link #refusal} found no reason. */
  public void enter(V voice, List<VoiceGroup<V>> groups, long start) {
    for (int i = 0; i < groups.size(); i++) {
      V victim = groups.get(i).isFull() ? groups.get(i).victim() : null;
      if (victim != null) {
        steal.accept(victim, Reason.GROUP_FULL);
      }
    }
    V weakest = !voice.pinned && isFull() ? weakest() : null;
    if (weakest != null) {
      steal.accept(weakest, Reason.GLOBAL_FULL);
    }
    for (int i = 0; i < groups.size(); i++) {
      groups.get(i).enter(voice, start);
    }
    oldestFirst.add(voice);
    pinned += voice.pinned ? 1 : 0;
  }

  public void leave(V voice, List<VoiceGroup<V>> groups) {
    for (int i = 0; i < groups.size(); i++) {
      groups.get(i).oldestFirst.remove(voice);
    }
    if (oldestFirst.remove(voice) && voice.pinned) {
      pinned--;
    }
  }

  private boolean isFull() {
    return oldestFirst.size() - pinned >= cap;
  }

  private @Nullable V weakest() {
    return weakest(oldestFirst);
  }

  /** The first among the lowest scores that may give way. */
  static <V extends Ranked> @Nullable V weakest(List<V> voices) {
    V weakest = null;
    for (int i = 0; i < voices.size(); i++) {
      V voice = voices.get(i);
      if (!voice.pinned && (weakest == null || voice.score < weakest.score)) {
        weakest = voice;
      }
    }
    return weakest;
  }
}
