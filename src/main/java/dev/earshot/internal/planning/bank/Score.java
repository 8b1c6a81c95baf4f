package dev.earshot.internal.planning.bank;

import java.util.List;

/**
 * Loops that start on one frame and stay locked, on one bus.
 *
 * @param bpm 0 for a score with no beat, such as an ambience
 */
public record Score(String id, String bus, double bpm, int beatsPerBar, List<Stem> stems) {
  public static final int MOST_STEMS = 64;

  /** The gains multiply. */
  public record Stem(String sound, List<Range> gains) {}

  /** Where a change lands. */
  public enum Grid {
    NOW,
    BEAT,
    BAR
  }
}
