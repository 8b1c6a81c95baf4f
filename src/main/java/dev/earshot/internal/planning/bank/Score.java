package dev.earshot.internal.planning.bank;

import static dev.earshot.internal.platform.Backports.toImmutableList;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Loops that start on one frame and stay locked, on one bus, and the pieces around them.
 *
 * @param bpm 0 for a score with no beat, such as an ambience
 * @param transitions how it is left, by the id of the next score or by {@link #ANY}
 * @param length the seconds after which its markers come round; 0 if not given
 * @param markers in order of time
 * @param resumes whether it goes on from where it was left
 */
public record Score(
    String id,
    String bus,
    double bpm,
    int beatsPerBar,
    List<Stem> stems,
    @Nullable Piece intro,
    @Nullable Piece outro,
    Map<String, Change> transitions,
    double length,
    List<Marker> markers,
    boolean resumes) {
  public static final int MOST_STEMS = 64;
  public static final int MOST_MARKERS = 256;
  public static final String ANY = "*";

  /** The gains multiply. */
  public record Stem(String sound, List<Range> gains) {}

  /**
   * A one-shot that is part of the music.
   *
   * @param seconds where its last bar ends, and its tail begins; 0 for the end of the sound
   */
  public record Piece(String sound, double seconds) {}

  /** A named place, in seconds from the stems' first frame. Several may share a name. */
  public record Marker(String name, double seconds) {}

  /** The lines that a change can wait for. */
  public enum Grid {
    NOW,
    BEAT,
    BAR
  }

  /** Where a change lands: on the next marker of this name, or if there is none, on the grid. */
  public record Moment(Grid grid, @Nullable String marker) {
    public static Moment at(String marker) {
      return new Moment(Grid.BAR, marker);
    }
  }

  /** How one score gives way to the next, with a piece between them or with none. */
  public record Change(double fade, Moment on, @Nullable Piece via) {
    public static final Change CUT = new Change(0, new Moment(Grid.NOW, null), null);
  }

  /** How it is left for another score, if it says. */
  public @Nullable Change transitionTo(String next) {
    return next.equals(id) ? null : transitions.getOrDefault(next, transitions.get(ANY));
  }

  public List<String> markerNames() {
    return markers.stream().map(Marker::name).distinct().collect(toImmutableList());
  }
}
