package dev.earshot.tools.criteria;

import static dev.earshot.tools.criteria.Notes.text;

import dev.earshot.internal.measure.Decibels;
import dev.earshot.internal.measure.Waveform;
import dev.earshot.internal.text.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** C1 and C9: whether a sound comes on time, alone and in a burst. */
final class Timing {
  private static final double LATEST_ONSET_MS = 20;
  private static final double LATEST_PEAK_MS = 1000.0 / 60;
  private static final int SHOTS = 20;
  private static final int LAST_SHOTS = 5;
  private static final double SHOT_SECONDS = 0.06;
  private static final double MOST_CHANGE_DB = 6;

  private Timing() {}

  static void sync(Bench bench, double queueSeconds, Notes notes) {
    if (bench.loops()) {
      notes.cannotApply("a loop has no attack");
      return;
    }
    double onset = 0;
    double rise = 0;
    for (Hearing play : bench.series()) {
      if (play.sound().isSilent()) {
        notes.check(false, "one of ten plays was silent");
        return;
      }
      double begins = play.sound().onset().orElseThrow();
      onset = Math.max(onset, begins * 1000);
      rise = Math.max(rise, (play.sound().peakTime() - begins) * 1000);
    }
    notes.check(
        notes.figure("onsetMs", onset) <= LATEST_ONSET_MS,
        text(
            "begins %.1f ms after the request (at most 20); the output queue adds %.0f ms",
            onset, notes.figure("queueMs", queueSeconds * 1000)));
    notes.check(
        notes.figure("riseMs", rise) <= LATEST_PEAK_MS,
        text("peaks %.1f ms after it begins (at most 16.7)", rise));
  }

  static void rapidFire(Bench bench, Notes notes) {
    if (bench.loops()) {
      notes.cannotApply("a loop is not fired");
      return;
    }
    List<String> refusals = new ArrayList<>();
    Waveform burst;
    try (Trial trial = bench.open()) {
      for (int shot = 0; shot < SHOTS; shot++) {
        trial
            .playAt(shot * SHOT_SECONDS, bench.subject.sound(), bench.ahead(1))
            .map(Names::keyword)
            .ifPresent(refusals::add);
      }
      trial.runTo(SHOTS * SHOT_SECONDS + 1);
      burst = trial.recording();
    }
    String why =
        refusals.isEmpty() ? "" : "; refused for " + String.join(", ", new TreeSet<>(refusals));
    notes.check(
        refusals.isEmpty(),
        text(
            "%.0f of 20 plays 60 ms apart sound%s",
            notes.figure("sounded", SHOTS - refusals.size()), why));

    double[] levels =
        IntStream.range(0, SHOTS).mapToDouble(shot -> level(burst, shot, 1)).sorted().toArray();
    double median = (levels[SHOTS / 2 - 1] + levels[SHOTS / 2]) / 2;
    double dip = notes.figure("dipDb", median - levels[0]);
    notes.check(
        dip < MOST_CHANGE_DB, text("the weakest is %.1f dB under the median (less than 6)", dip));
    double growth =
        notes.figure(
            "buildUpDb", level(burst, SHOTS - LAST_SHOTS, LAST_SHOTS) - level(burst, 0, 1));
    notes.check(
        growth <= MOST_CHANGE_DB,
        text("the last five are %+.1f dB against the first (at most +6)", growth));
    Levels.checkPeak(burst.peakDb(), "", notes);
  }

  /** The mean energy of some shots, each taken up to the next. */
  private static double level(Waveform burst, int first, int count) {
    return burst.between(first * SHOT_SECONDS, (first + count) * SHOT_SECONDS).energyDb()
        - Decibels.ofPower(count);
  }
}
