package dev.earshot.banks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.earshot.Audio;
import dev.earshot.PlanInput;
import dev.earshot.Planner;
import dev.earshot.SoundBank;
import dev.earshot.support.Rig;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WorkAndWarningsTest {
  private static String layer(int repeats, int filters) {
    return "{source: {kind: 'noise'}, envelope: [[0, 1, 'set']], repeat: {count: %d, spacing: 0}, filters: %s}"
        .formatted(repeats, filters(filters));
  }

  private static List<String> filters(int count) {
    return Collections.nCopies(count, "{type: 'lowpass', frequency: {from: 900, to: 90, over: 1}}");
  }

  private static String recipe(String id, String layers) {
    return "{id: '%s', bus: 'ui', duration: 1, layers: [%s]}".formatted(id, layers);
  }

  /** Release 1.0.0 took such banks, and repeats that are spread out play well enough. */
  @Test
  void aSoundOfMuchWorkLoadsWithAWarning() {
    assertThat(SoundBank.parse(recipe("a", layer(1024, 7))).warnings()).isEmpty();
    assertThat(SoundBank.parse(recipe("a", layer(1024, 64))).warnings())
        .containsExactly(
            "<text>:1: $.layers: runs 66560 sources, filters and modulators in all; more than 8192 at once cannot play in real time");
    List<String> layers =
        Collections.nCopies(127, "{source: {kind: 'noise'}, filters: " + filters(64) + "}");
    assertThat(SoundBank.parse("{id: 'a', bus: 'ui', layers: " + layers + "}").warnings())
        .singleElement()
        .asString()
        .contains("runs 8255 ");
  }

  @Test
  void aSetCountsAllThatItPlays() {
    String set = "{id: 's', play: '%s', variants: ['a', 'a']}";
    String heavy = "{sounds: [" + recipe("a", layer(100, 64)) + "], sets: [%s]}";
    assertThat(SoundBank.parse(heavy.formatted(set.formatted("one"))).warnings()).isEmpty();
    SoundBank all = SoundBank.parse(heavy.formatted(set.formatted("all")));
    assertThat(all.warnings()).singleElement().asString().contains("$.sets[0]: runs 13000 ");
    assertThat(Planner.planSound(all.recipe("s"), PlanInput.seed(1))).isPresent();
  }

  private static SoundBank ending(String duration, String time) {
    return SoundBank.parse(
        "{id: 'a', bus: 'ui', duration: %s, layers: [{source: {kind: 'noise'}, envelope: [[0, 1, 'set'],\n[%s, 0, 'linear']]}]}"
            .formatted(duration, time));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "0.1 | 0.15 |",
        "0.1 | 0.16 | at 0.16 s, is past its layer's end at 0.15 s",
        "[0.1, 0.5] | 0.5 |",
        "[0.1, 0.5] | 0.6 | at 0.6 s, is past its layer's end at 0.55 s",
        "0.1 | '1.5d' |",
        "1 | '1.5d' | at 1.5 s, is past its layer's end at 1.05 s",
        "{param: 'long'} | 9 |"
      })
  void aPointThatNoPlayReachesIsAWarning(String duration, String time, String warning) {
    List<String> warnings = ending(duration, time).warnings();
    if (warning == null) {
      assertThat(warnings).isEmpty();
    } else {
      assertThat(warnings)
          .singleElement()
          .asString()
          .contains("<text>:2: $.layers[0].envelope[1]: ", warning);
    }
  }

  @Test
  void anEngineLogsThemAndTheShippedBanksHaveNone() {
    assertThat(SoundBank.shipped().warnings()).isEmpty();
    List<String> logged = new ArrayList<>();
    java.util.logging.Logger log = java.util.logging.Logger.getLogger("dev.earshot");
    log.setFilter(entry -> !logged.add(entry.getMessage()));
    try (Audio audio = new Rig(Audio.builder().bank(ending("0.1", "2"))).audio) {
      audio.addBank(ending("0.1", "3"));
    } finally {
      log.setFilter(null);
    }
    assertThat(logged)
        .anyMatch(line -> line.contains("at 2 s"))
        .anyMatch(line -> line.contains("at 3 s"));
  }
}
