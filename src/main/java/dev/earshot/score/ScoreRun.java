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
  /** After a long hitch, older beats are of no use to a game. */
  private static final int MOST_LATE_BEATS = 64;

  final @Nullable Score score;
  final Timeline timeline;
  final List<VoiceControl> stems = new ArrayList<>();

  private final boolean waitsForGrid;
  private final int sampleRate;
  private long heard;
  private long nextBeat;

  ScoreRun(@Nullable Score score, Timeline timeline, boolean waitsForGrid, int sampleRate) {
    this.score = score;
    this.timeline = timeline;
    this.waitsForGrid = waitsForGrid;
    this.sampleRate = sampleRate;
  }

  boolean hasBegun() {
    return !waitsForGrid || timeline.position() >= 0;
  }

  /** Whether its stems are gone, as after {@code stopAll}. */
  boolean isSilenced() {
    return score != null && stems.stream().noneMatch(VoiceControl::isPlaying);
  }

  /** The frames between the lines of a grid; 0 if there is none to wait for. */
  double period(On on) {
    if (score == null || score.bpm() == 0 || on == On.NOW) {
      return 0;
    }
    return 60.0 * sampleRate * (on == On.BAR ? score.beatsPerBar() : 1) / score.bpm();
  }

  /** Moves to what is leaving the speakers. It never goes back, as the lag would after a pause. */
  void listen(long lag) {
    heard = Math.max(heard, timeline.position() - lag);
  }

  boolean isHeard() {
    return heard > 0;
  }

  /** The frames from its start to that of a later run, or the most there can be while unknown. */
  long framesUntil(ScoreRun later) {
    long own;
    long other;
    // The audio thread may move the clock between the two readings.
    do {
      own = timeline.position();
      other = later.timeline.position();
    } while (own != timeline.position());
    return other < 0 ? Long.MAX_VALUE : own - other;
  }

  Optional<ScorePosition> position() {
    if (score == null) {
      return Optional.empty();
    }
    double seconds = (double) heard / sampleRate;
    return Optional.of(new ScorePosition(score, seconds, seconds * score.bpm() / 60));
  }

  /** Adds the beats newly heard, of those that fall before the end. */
  void collectBeats(long end, List<ScorePosition> beats) {
    double period = period(On.BEAT);
    if (score == null || period == 0) {
      return;
    }
    long until = Math.min(heard, end);
    nextBeat = Math.max(nextBeat, (long) Math.ceil((double) until / period) - MOST_LATE_BEATS);
    for (double beat = (double) nextBeat; Math.round(beat * period) < until; beat++) {
      beats.add(new ScorePosition(score, beat * 60 / score.bpm(), beat));
      nextBeat++;
    }
  }
}
