package dev.earshot.internal.planning.bank;

import java.util.List;

/**
 * Tracks that follow each other. Times are seconds.
 *
 * @param gap fixed, or drawn anew after each track
 */
public record PlaylistSpec(
    Entry entry,
    String bus,
    double gain,
    List<String> sounds,
    boolean shuffles,
    boolean loops,
    double crossfade,
    Range gap)
    implements Sound.Sequence {
  @Override
  public String kind() {
    return "playlist";
  }
}
