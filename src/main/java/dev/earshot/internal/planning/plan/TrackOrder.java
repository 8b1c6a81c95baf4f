package dev.earshot.internal.planning.plan;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The order of a playlist's tracks. A lap has each track once. */
public final class TrackOrder {
  private final RandomStream random;
  private List<String> tracks = List.of();

  /** Those that this lap has yet to play, in the order written. */
  private List<String> left = new ArrayList<>();

  private @Nullable String last;
  private long lap;

  public TrackOrder(RandomStream random) {
    this.random = random;
  }

  /** Takes a new list. The lap goes on with those that it has not played. */
  public void use(List<String> latest) {
    if (!latest.equals(tracks)) {
      Map<String, Integer> played = count(tracks);
      left.forEach(id -> played.merge(id, -1, Integer::sum));
      left = new ArrayList<>();
      for (String id : latest) {
        if (played.merge(id, -1, Integer::sum) < 0) {
          left.add(id);
        }
      }
      tracks = latest;
    }
  }

  public boolean isLapOver() {
    return left.isEmpty();
  }

  /** The lap of the last track that was given, from 0. */
  public long lap() {
    return lap;
  }

  /** The next track, of a new lap if this one is over. */
  public String next(boolean shuffled) {
    if (left.isEmpty()) {
      left.addAll(tracks);
      lap++;
    }
    last = left.remove(shuffled ? draw() : 0);
    return last;
  }

  /** Not the last one again, if that can be helped, even where a track is listed several times. */
  private int draw() {
    String crowding =
        count(left).entrySet().stream()
            .filter(track -> 2 * track.getValue() > left.size() && !track.getKey().equals(last))
            .map(Map.Entry::getKey)
            .findAny()
            .orElse(null);
    if (crowding != null) {
      return left.indexOf(crowding);
    }
    int[] others = IntStream.range(0, left.size()).filter(i -> !left.get(i).equals(last)).toArray();
    return others.length == 0 ? 0 : others[(int) (random.next() * others.length)];
  }

  private static Map<String, Integer> count(List<String> ids) {
    Map<String, Integer> counts = new HashMap<>();
    ids.forEach(id -> counts.merge(id, 1, Integer::sum));
    return counts;
  }
}
