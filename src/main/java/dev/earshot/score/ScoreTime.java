package dev.earshot.score;

import static dev.earshot.internal.platform.Backports.toImmutableList;

import dev.earshot.internal.planning.bank.Score;
import java.util.List;

/**
 * Where the beats, bars and markers of a score fall in one playing of it. Times are frames from the
 * first that is played. Bar lines are counted from the stems, so an intro may open with an upbeat.
 *
 * @param intro the frames from the top of the score to its stems
 * @param skipped the frames from the top of the score to the first that is played
 */
record ScoreTime(Score score, int sampleRate, long intro, long skipped) {
  /** An intro that misses whole beats by no more than this, as a file may, still has them. */
  private static final double SLACK_SECONDS = 0.02;

  /** The frames between the lines of a grid; 0 if there is none to wait for. */
  double period(Score.Grid grid) {
    if (score.bpm() == 0 || grid == Score.Grid.NOW) {
      return 0;
    }
    return 60.0 * sampleRate * (grid == Score.Grid.BAR ? score.beatsPerBar() : 1) / score.bpm();
  }

  /** When the stems are, or would have been, at their first frame. */
  long stemsStart() {
    return intro - skipped;
  }

  private double introBars() {
    double bar = period(Score.Grid.BAR);
    return bar == 0
        ? 0
        : Math.max(0, Math.ceil(((double) intro - SLACK_SECONDS * sampleRate) / bar));
  }

  /** When a beat falls. */
  double beat(long number) {
    double fromStems = (double) number - introBars() * score.beatsPerBar();
    return (double) stemsStart() + fromStems * period(Score.Grid.BEAT);
  }

  /** The number of the first beat at or after a time. */
  long beatFrom(double time) {
    return (long) Math.max(0, Math.ceil((time - 0.5 - beat(0)) / period(Score.Grid.BEAT)));
  }

  long firstBeat() {
    return beatFrom(skipped == 0 && intro > 0 ? -SLACK_SECONDS * sampleRate : 0);
  }

  /** The frames after which the markers come round. */
  double lap() {
    return score.length() * sampleRate;
  }

  /** When a marker first falls. */
  double marker(Score.Marker marker) {
    return (double) stemsStart() + marker.seconds() * sampleRate;
  }

  List<Double> markers(String name) {
    return score.markers().stream()
        .filter(m -> m.name().equals(name))
        .map(this::marker)
        .collect(toImmutableList());
  }

  ScorePosition position(double time) {
    double beats = score.bpm() == 0 ? 0 : (time - beat(0)) / period(Score.Grid.BEAT);
    // Else rounding could put a downbeat at the very end of the bar before.
    beats = Math.abs(beats - Math.rint(beats)) < 1e-7 ? Math.rint(beats) : beats;
    return new ScorePosition(
        score, Math.max(0, time + (double) skipped) / sampleRate, Math.max(0, beats));
  }

  /** A playing of the stems from where they are at a time, or from their top if that is later. */
  ScoreTime goingOnFrom(long time, Score version) {
    return new ScoreTime(version, sampleRate, intro, Math.max(intro, skipped + time));
  }

  /** The same playing, from the line of the bar in which it would have begun. */
  ScoreTime fromBarLine() {
    double bar = period(Score.Grid.BAR);
    if (bar == 0) {
      return this;
    }
    // Two roundings may lie between a change on a bar line and the line itself.
    double bars = Math.floor((double) (1 - stemsStart()) / bar);
    return new ScoreTime(score, sampleRate, intro, intro + Math.round(bars * bar));
  }
}
