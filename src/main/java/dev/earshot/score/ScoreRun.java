package dev.earshot.score;

import dev.earshot.internal.control.engine.VoiceControl;
import dev.earshot.internal.planning.bank.Score;
import dev.earshot.internal.rendering.mixer.Timeline;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One playing of a score, or with no score the silence after a stop. */
final class ScoreRun {
  /** After a long hitch, older beats and markers are of no use to a game. */
  private static final int MOST_LATE = 64;

  /** A marker that has been heard. */
  record Mark(String name, ScorePosition position) {}

  /** A fill or an outro, from its first frame to the end of its last bar. */
  record Bridge(VoiceControl voice, Timeline start, Timeline end) {
    boolean isUnderWay() {
      return start.hasBegun() && !end.hasBegun();
    }
  }

  final @Nullable ScoreTime time;
  final Timeline start;

  /** The piece that leads to it from the score before. */
  final @Nullable Bridge bridge;

  /** Its intro and its stems, which stop with it. */
  final List<VoiceControl> voices;

  /** When it begins to give way, once that has been asked for. */
  private @Nullable Timeline leaves;

  private long heard;
  private long nextBeat;
  private long nextMark;

  ScoreRun(
      @Nullable ScoreTime time,
      Timeline start,
      @Nullable Bridge bridge,
      List<VoiceControl> voices) {
    this.time = time;
    this.start = start;
    this.bridge = bridge;
    this.voices = voices;
    // A marker on which a score was left has been passed on already.
    nextMark = time != null && time.skipped() > 0 ? 1 : 0;
  }

  @Nullable Score score() {
    return time == null ? null : time.score();
  }

  /** Whether its voices are gone, as when their files have failed. */
  boolean isSilenced() {
    return time != null && voices.stream().noneMatch(VoiceControl::isPlaying);
  }

  @Nullable Timeline leaves() {
    return leaves;
  }

  /** The sooner of two changes holds. */
  void leaveOn(Timeline moment) {
    leaves = leaves == null || moment.framesAfter(leaves) < 0 ? moment : leaves;
  }

  /** The frames from its start until it gives way. */
  long played() {
    return leaves == null ? Long.MAX_VALUE : leaves.framesAfter(start);
  }

  /** Moves to what is leaving the speakers. It never goes back, as the lag would after a pause. */
  void listen(long lag) {
    heard = Math.max(heard, start.position() - lag);
  }

  boolean isHeard() {
    return heard > 0;
  }

  Optional<ScorePosition> position() {
    return Optional.ofNullable(time).map(own -> own.position((double) heard));
  }

  /** Adds the beats newly heard, of those that fall before the end. */
  void collectBeats(long end, List<ScorePosition> beats) {
    if (time == null || time.score().bpm() == 0 || !isHeard()) {
      return;
    }
    long after = time.beatFrom((double) Math.min(heard, end));
    nextBeat = Math.max(nextBeat, Math.max(time.firstBeat(), after - MOST_LATE));
    for (; nextBeat < after; nextBeat++) {
      beats.add(time.position(time.beat(nextBeat)));
    }
  }

  /** Adds the markers newly heard, up to and with one on which it gives way. */
  void collectMarks(List<Mark> marks) {
    long last = Math.min(heard - 1, played());
    if (time == null || time.score().markers().isEmpty() || last < nextMark) {
      return;
    }
    List<Mark> found = new ArrayList<>();
    long lastLap = (long) ((double) (last + 1 - time.stemsStart()) / time.lap());
    long firstLap = (long) ((double) (nextMark - 1 - time.stemsStart()) / time.lap());
    for (long lap = Math.max(0, Math.max(firstLap, lastLap - MOST_LATE)); lap <= lastLap; lap++) {
      for (Score.Marker marker : time.score().markers()) {
        double at = time.marker(marker) + (double) lap * time.lap();
        if (Math.round(at) >= nextMark && Math.round(at) <= last) {
          found.add(new Mark(marker.name(), time.position(at)));
        }
      }
    }
    nextMark = last + 1;
    marks.addAll(found.subList(Math.max(0, found.size() - MOST_LATE), found.size()));
  }
}
