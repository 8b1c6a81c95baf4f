package dev.earshot.internal.control.record;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.earshot.support.Clip;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Scenes that release 1.0.0 recorded or read. Beside each is what that release made of it: the
 * event log, and the RMS of the left and the right in each tenth of a second.
 */
class OldScenesTest {
  /**
   * The tenths in which the written scene's score fades. That release faded in a straight line,
   * which a quarter of a sine exceeds by up to half of pi. A recording names each fade's shape.
   */
  private static final Set<Integer> SCORE_FADES = Set.of(15, 27, 28);

  @ParameterizedTest
  @ValueSource(
      strings = {
        "recorded-1.0.0/run.jsonl",
        "recorded-live-1.0.0/run.jsonl",
        "written-1.0.0/scene.jsonl"
      })
  void itReplaysWithTheSameEventsAndLevels(String name) throws IOException {
    Path scene = Path.of("src/test/resources/scenes", name);
    Replayed replay = Replayed.of(scene);
    assertThat(replay.warnings()).isEmpty();
    assertThat(replay.events()).isEqualTo(Files.readAllLines(scene.resolveSibling("events.jsonl")));

    List<String> levels = Files.readAllLines(scene.resolveSibling("levels.txt"));
    assertThat(levels).hasSize(replay.samples().length / 9600);
    Clip all = Clip.ofInterleaved(replay.samples());
    for (int i = 0; i < levels.size(); i++) {
      Clip part = all.between(i / 10.0, (i + 1) / 10.0);
      float[][] sides = {part.left, part.right};
      for (int side = 0; side < 2; side++) {
        double then = Double.parseDouble(levels.get(i).split(" ", -1)[side]);
        var level = assertThat(Clip.rms(sides[side])).as("side %d at %s s", side, i / 10.0);
        if (name.startsWith("written") && SCORE_FADES.contains(i)) {
          level.isBetween(1.01 * then, Math.PI / 2 * then);
        } else {
          level.isCloseTo(then, within(0.01 * then + 1e-5));
        }
      }
    }
  }
}
