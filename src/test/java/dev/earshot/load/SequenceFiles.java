package dev.earshot.load;

import dev.earshot.support.Clip;
import dev.earshot.support.Rig;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Files and a bank for the tests of playlists, scatterers and loops' ends. */
final class SequenceFiles {
  private SequenceFiles() {}

  /** Each file holds one level, so a rendered sample says what is sounding. */
  static TakeFiles levels(int frames) {
    return new TakeFiles()
        .put("a.wav", Rig.RATE, frames, frame -> 0.125)
        .put("b.wav", Rig.RATE, frames, frame -> 0.25)
        .put("c.wav", Rig.RATE, frames, frame -> 0.5)
        .put("click.wav", Rig.RATE, 200, frame -> frame == 0 ? 0.5 : 0);
  }

  /** The samples a, b and c, with more fields, and the rest of a bank. */
  static String bank(String more, String rest) {
    String samples =
        Stream.of("a", "b", "c", "click")
            .map(
                id ->
                    "{id: '%s', bus: 'sfx', pitch: 0, close: '%s.wav', %s}"
                        .formatted(id, id, id.length() == 1 ? more : ""))
            .collect(Collectors.joining(","));
    return "{samples: [%s], %s}".formatted(samples, rest);
  }

  /** The levels of a clip in their order, each as its file's letter and its frames. */
  static String runs(Clip clip) {
    StringBuilder runs = new StringBuilder();
    for (int from = 0, to = 0; from < clip.left.length; from = to) {
      while (to < clip.left.length && letter(clip.left[to]) == letter(clip.left[from])) {
        to++;
      }
      runs.append(letter(clip.left[from])).append(to - from).append(' ');
    }
    return runs.toString().strip();
  }

  private static char letter(float level) {
    return level == 0 ? '-' : level == 0.125 ? 'a' : level == 0.25 ? 'b' : level == 0.5 ? 'c' : '~';
  }

  static int[] clicks(Clip clip) {
    return IntStream.range(0, clip.left.length)
        .filter(i -> clip.left[i] != 0 || clip.right[i] != 0)
        .toArray();
  }
}
