package dev.earshot.cue;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.earshot.LoadException;
import dev.earshot.cue.Stage.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CueTableTest {
  private static List<Float> heard(CueTable table, CueSound inCode) {
    Stage stage = new Stage();
    SoundView<World> view =
        stage.watch(
            stage.builder().table(table).cue("hits", w -> w.hits, cue -> cue.plays(inCode)));
    List<Float> samples = new ArrayList<>();
    for (int jump = 1; jump < 8; jump++) {
      float[] left = stage.hit(view, jump).left;
      IntStream.range(0, left.length / 50).forEach(i -> samples.add(left[i * 50]));
    }
    assertThat(samples).anyMatch(sample -> sample > 0.05);
    return samples;
  }

  @Test
  void aFileSoundsLikeTheSameTableInCode(@TempDir Path folder) throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("cues.json"),
            """
            \uFEFF{version: 1, cues: { // as people type
              hits: {Sound: 'swell', volume: .5, rate: 0.25, pitchJitter: 0.1, volumeJitter: 0.2,
                     maxConcurrent: 1, steal: true, cooldown: 0.2, louder: {gain: 2, at: 8}, intenser: {at: 6},},
            }}
            """);
    CueSound row =
        CueSound.of("swell")
            .volume(0.5)
            .rate(0.25)
            .pitchJitter(0.1)
            .volumeJitter(0.2)
            .maxConcurrent(1)
            .steal(true)
            .cooldown(0.2)
            .louder(2, 8)
            .intenser(6);
    assertThat(heard(CueTable.load(file), CueSound.defaults()))
        .isEqualTo(heard(CueTable.empty(), row));
  }

  @Test
  void aRowReplacesOnlyWhatItMentions() {
    CueTable table =
        CueTable.parse("{cues: {hits: 'laser'}}").with("hits", CueSound.defaults().rate(2));
    assertThat(heard(table, CueSound.of("hit").cooldown(0.2).rate(3)))
        .isEqualTo(heard(CueTable.empty(), CueSound.of("laser").cooldown(0.2).rate(2)));
  }

  @Test
  void everyMistakeIsListedWithItsPlace() {
    assertThatThrownBy(
            () ->
                CueTable.parse(
                    """
                    {"cues": {
                      "hits": {"sound": "hit", "cooldwn": 1},
                      "kills": {"pitchJitter": 5},
                      "shots": 7,
                      "gems": null}}
                    """))
        .hasMessageContainingAll(
            ":2: $.cues.hits.cooldwn: unknown field \"cooldwn\"; did you mean \"cooldown\"?",
            ":3: $.cues.kills.pitchJitter: 5 is out of range",
            ":4: $.cues.shots: expected text",
            ":5: $.cues.gems: expected a sound");
  }

  @Test
  void whatCannotBeReadIsRefusedByName(@TempDir Path folder) {
    assertThatThrownBy(() -> CueTable.parse("{version: 2, rows: []}"))
        .isInstanceOf(LoadException.class)
        .hasMessageContaining("has version 2, and this Earshot reads version 1");
    assertThatThrownBy(() -> CueTable.parse(" ".repeat(2 << 20)))
        .isInstanceOf(LoadException.class)
        .hasMessageContaining("1 MB");
    assertThatThrownBy(() -> CueTable.load(folder.resolve("gone.json")))
        .isInstanceOf(LoadException.class)
        .hasMessageEndingWith("gone.json: cannot be read: no such file");
    assertThatThrownBy(() -> CueSound.of("hit").volume(Double.NaN)).hasMessageContaining("volume");
  }

  @Test
  void theBuildNamesTheRowAtFault() {
    CueTable table = CueTable.parse("{cues: {\nhits: 'lazer', Shots: 'hit'}}");
    assertThatThrownBy(
            new Stage()
                    .builder()
                    .table(table)
                    .cue("hits", w -> w.hits)
                    .cue("shots", w -> w.shots, "hit")
                ::build)
        .hasMessageContainingAll("<text>:2: Cue \"hits\": unknown sound \"lazer\"", "letter case");
  }
}
