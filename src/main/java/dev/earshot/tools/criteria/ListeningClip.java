package dev.earshot.tools.criteria;

import dev.earshot.Environment;
import dev.earshot.internal.measure.Waveform;

/** C10: three seconds for a person to judge. Near, to the left, far to the right, then a burst. */
final class ListeningClip {
  private static final double SECONDS = 3;
  private static final double FADE_SECONDS = 0.1;
  private static final int BURST = 5;

  private ListeningClip() {}

  static Waveform record(Bench bench) {
    String id = bench.subject.sound();
    try (Trial trial = bench.open()) {
      trial.playAt(0, id, bench.ahead(1));
      if (!bench.loops()) {
        trial.playAt(0.7, id, bench.at(-10, 0));
        trial.playAt(1.3, id, bench.at(40, 30));
        for (int shot = 0; shot < BURST; shot++) {
          trial.playAt(2 + 0.09 * shot, id, bench.ahead(1).environment(Environment.INDOOR));
        }
      }
      trial.runTo(SECONDS - FADE_SECONDS);
      trial.audio.bus("master").fade(0, FADE_SECONDS / 2);
      trial.runTo(SECONDS + FADE_SECONDS);
      return trial.recording().between(0, SECONDS);
    }
  }
}
