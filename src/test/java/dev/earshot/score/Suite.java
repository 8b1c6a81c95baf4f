package dev.earshot.score;

import dev.earshot.support.Rig;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;

/** Music in files whose every frame can be told from its neighbours, and the mix that is due. */
final class Suite {
  /** A bar of three beats, at 291 a minute, is no whole number of frames. */
  static final double BAR = 3 * 60.0 * Rig.RATE / 291;

  static final int INTRO = (int) Math.round(2 * BAR);
  static final int FILL = (int) Math.round(BAR);

  /** The frames in which a voice that is cut dies away. */
  static final int CUT = 240;

  /** The intro, the fill and the outro ring on after their last bars. */
  static final Map<String, Integer> FRAMES =
      Map.of(
          "intro",
          INTRO + 9_000,
          "fill",
          FILL + 7_000,
          "outro",
          FILL + 5_000,
          "call",
          20_011,
          "walk",
          (int) Math.round(4 * BAR),
          "fight",
          50_021);

  static final String BANK =
      """
      {"samples": [
        {"id": "intro", "bus": "music", "pan": false, "close": "intro.wav"},
        {"id": "fill", "bus": "music", "pan": false, "close": "fill.wav"},
        {"id": "outro", "bus": "music", "pan": false, "close": "outro.wav"},
        {"id": "call", "bus": "music", "pan": false, "close": "call.wav"},
        {"id": "walk", "bus": "music", "pan": false, "close": "walk.wav", "loop": true},
        {"id": "fight", "bus": "music", "pan": false, "close": "fight.wav", "loop": true}],
       "scores": [
        {"id": "explore", "bpm": 291, "beatsPerBar": 3, "stems": [{"sound": "walk"}],
         "intro": {"sound": "intro", "bars": 2}, "outro": {"sound": "outro", "bars": 1}, "resume": true,
         "bars": 4, "markers": [{"name": "turn", "bar": 3}, {"name": "turn", "bar": 1, "beat": 2},
                                {"name": "top", "seconds": 0}],
         "transitions": [{"to": "battle", "on": "bar", "via": {"sound": "fill", "bars": 1}},
                         {"to": "*", "marker": "top"}]},
        {"id": "battle", "bpm": 140, "stems": [{"sound": "fight"}]},
        {"id": "boss", "bpm": 140, "intro": "call", "stems": [{"sound": "fight"}]}],
       "events": {"alarm": {"score": "battle"}, "ambush": {"score": "battle", "on": "now"},
                  "rest": {"stopScore": "music", "marker": "turn"}}}
      """;

  final double[] due;

  Suite(int frames) {
    due = new double[frames];
  }

  static Path write(Path folder, String bank) throws IOException {
    for (Map.Entry<String, Integer> file : FRAMES.entrySet()) {
      Tones.wav(
          folder.resolve(file.getKey() + ".wav"), file.getValue(), i -> sample(file.getKey(), i));
    }
    return Files.writeString(folder.resolve("bank.json"), bank);
  }

  /** A sawtooth with a period of its own. */
  private static double sample(String file, int frame) {
    int period = 17 + Math.floorMod(file.hashCode(), 29);
    return 0.05 + 0.1 * (frame % period) / period;
  }

  /** The frame of a bar line of {@code explore}'s stems, if the score began at 0. */
  static int line(double bars) {
    return INTRO + (int) Math.round(bars * BAR);
  }

  Suite once(String file, int at) {
    return add(file, at, 0, at + Objects.requireNonNull(FRAMES.get(file)), 0, 0);
  }

  Suite from(String file, int at) {
    return add(file, at, 0, due.length, 0, 0);
  }

  Suite cut(String file, int at, int until) {
    return add(file, at, 0, until, 0, CUT);
  }

  /** The fades are straight lines, and the one out begins at {@code until}. */
  Suite add(String file, int at, int place, int until, int in, int out) {
    int length = Objects.requireNonNull(FRAMES.get(file));
    for (int i = at; i < Math.min(due.length, until + out); i++) {
      double rise = i - at < in ? (double) (i - at) / in : 1;
      double fall = i > until ? 1 - (double) (i - until) / out : 1;
      due[i] += rise * fall * sample(file, (place + i - at) % length);
    }
    return this;
  }

  /** The first frame that is not as due, or -1. */
  int firstDifference(float[] heard) {
    for (int i = 0; i < due.length; i++) {
      if (Math.abs(due[i] - heard[i]) > 1e-4) {
        return i;
      }
    }
    return -1;
  }
}
