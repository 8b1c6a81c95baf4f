package dev.earshot.internal.control.engine;

import dev.earshot.internal.planning.bank.PlaylistSpec;
import dev.earshot.internal.planning.plan.Plan;
import dev.earshot.internal.planning.plan.PlayOption;
import dev.earshot.internal.planning.plan.PlayOptions;
import dev.earshot.internal.planning.plan.RandomStream;
import dev.earshot.internal.planning.plan.TrackOrder;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The tracks that a playlist has yet to schedule: their order, its laps, and where it ends. */
final class TrackQueue {
  /**
   * A track that has been chosen.
   *
   * @param plan null until it has been scheduled once
   * @param from the seconds into it at which it starts
   * @param told whether its start has been announced, which a seek does not repeat
   */
  record Choice(String id, long lap, @Nullable Plan plan, double from, boolean told) {}

  private final TrackOrder order;
  private final ArrayDeque<Choice> upNext = new ArrayDeque<>();

  /** The tracks that have failed since one last played. */
  private final Set<String> failed = new HashSet<>();

  /** The game's word, which outweighs the bank's. */
  private @Nullable Boolean repeats;

  /** The lap in which the game said that it does not repeat. */
  private long lastLap;

  private double from;

  TrackQueue(RandomStream random, PlayOptions asked) {
    order = new TrackOrder(random);
    double loop = asked.get(PlayOption.LOOP);
    repeats = Double.isNaN(loop) ? null : loop != 0;
    from = asked.get(PlayOption.FROM);
  }

  /** Null until one has been chosen. */
  @Nullable Choice peek() {
    return upNext.peekFirst();
  }

  @Nullable Choice poll() {
    return upNext.pollFirst();
  }

  void putBack(Choice choice) {
    upNext.addFirst(choice);
  }

  /** Adds the next track, and says whether there is one. */
  boolean choose(PlaylistSpec playlist) {
    order.use(playlist.sounds());
    if (allFailed(playlist) || (order.isLapOver() && !repeats(playlist))) {
      return false;
    }
    String id = order.next(playlist.shuffles());
    upNext.add(new Choice(id, order.lap(), null, from, false));
    from = 0;
    return true;
  }

  boolean hasMore(PlaylistSpec playlist) {
    return repeats(playlist) || !order.isLapOver() || !upNext.isEmpty();
  }

  private boolean repeats(PlaylistSpec playlist) {
    return repeats != null ? repeats : playlist.loops();
  }

  /**
   * With false, the lap of the next track is the last, unless {@link #endWithLap} says otherwise.
   */
  void repeat(boolean value) {
    repeats = value;
    lastLap = upNext.isEmpty() ? order.lap() : upNext.getFirst().lap;
  }

  void endWithLap(long lap) {
    lastLap = lap;
  }

  boolean isPastTheEnd(Choice choice) {
    return Boolean.FALSE.equals(repeats) && choice.lap > lastLap;
  }

  void failed(String id) {
    failed.add(id);
  }

  void forgetFailures() {
    failed.clear();
  }

  boolean allFailed(PlaylistSpec playlist) {
    return !failed.isEmpty() && failed.containsAll(playlist.sounds());
  }
}
