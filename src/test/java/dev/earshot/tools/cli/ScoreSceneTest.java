package dev.earshot.tools.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.earshot.support.Clip;
import dev.earshot.support.Rig;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScoreSceneTest {
  private static final String BANK =
      """
      {"sounds": [
        {"id": "beep", "bus": "ui", "duration": 0.5, "pan": true, "layers": [{
          "source": {"kind": "osc", "wave": "sine", "frequency": {"set": 3000}},
          "envelope": [[0, 0.1, "set"], ["1d", 0.1, "set"]]}]}],
       "loops": [{"id": "pad", "bus": "music", "volume": 0.1, "source": {"kind": "osc", "wave": "sine", "frequency": {"set": 1000}}}],
       "scores": [{"id": "rest", "bpm": 190, "stems": [{"sound": "pad", "gain": 0}]},
                  {"id": "theme", "bpm": 120, "stems": [{"sound": "pad"}]},
                  {"id": "hush", "stems": [{"sound": "pad", "gain": 0}],
                   "seconds": 1, "markers": [{"name": "door", "seconds": 0.7}],
                   "transitions": [{"to": "*", "marker": "door", "via": {"sound": "beep", "seconds": 0.6}}]}],
       "events": {"land": [{"when": {"hardness": {"atLeast": 0.5}}, "play": "beep"}]}}
      """;

  @TempDir Path folder;

  private Cli run(String scene) throws IOException {
    return Cli.run(
        "render",
        "--mix",
        "dry",
        "--float",
        "--bank",
        Files.writeString(folder.resolve("bank.json"), BANK),
        "--scene",
        Files.writeString(folder.resolve("scene.jsonl"), scene),
        "--out",
        folder.resolve("out.wav"),
        "--events",
        folder.resolve("log.jsonl"));
  }

  private Clip render(String scene) throws IOException {
    run(scene).succeeds();
    return Cli.wav(folder.resolve("out.wav"));
  }

  private List<JsonNode> captions() throws IOException {
    return Cli.json(Files.readString(folder.resolve("log.jsonl"))).stream()
        .filter(line -> line.get("event").asText().equals("caption"))
        .toList();
  }

  @Test
  void scoresAndStingersLandOnTheirFrames() throws IOException {
    Clip clip =
        render(
            """
            {"t": 0.101, "score": "rest"}
            {"t": 0.5, "score": "theme", "on": "bar"}
            {"t": 1.5, "stopScore": "music", "on": "beat"}
            {"t": 1.5, "stinger": "beep", "on": "bar"}
            """);
    double bar = 0.101 + 4 * 60.0 / 190;
    assertThat(clip.firstSound()).isEqualTo(Math.round(bar * Rig.RATE) + 1);
    assertThat(clip.between(bar + 0.4, bar + 0.5).amplitudeAt(1000)).isCloseTo(0.1, within(1e-3));
    assertThat(clip.between(bar + 0.6, bar + 2.1).firstSound())
        .isEqualTo(Math.round(1.4 * Rig.RATE) + 1);
  }

  @Test
  void aStepThatSaysNoMoreGoesByTheTransition() throws IOException {
    Clip clip =
        render(
            """
            {"t": 0.101, "score": "hush"}
            {"t": 0.9, "score": "theme"}
            {"t": 3, "stopScore": "music"}
            """);
    assertThat(clip.firstSound()).isEqualTo(Math.round(1.801 * Rig.RATE) + 1);
    assertThat(clip.between(1.9, 2.2).amplitudeAt(3000)).isGreaterThan(0.05);
    assertThat(clip.between(2.39, 3).firstSound()).isEqualTo(Math.round(0.011 * Rig.RATE) + 1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"\"score\": \"theme\"", "\"stinger\": \"beep\""})
  void aStepCanWaitForAMarker(String step) throws IOException {
    Clip clip =
        render(
            """
            {"t": 0.101, "score": "hush"}
            {"t": 0.2, %s, "marker": "door"}
            {"t": 1, "stopAll": true}
            """
                .formatted(step));
    assertThat(clip.firstSound()).isEqualTo(Math.round(0.801 * Rig.RATE) + 1);
  }

  @Test
  void linesDuckQueueAndAreLogged() throws IOException {
    Clip clip =
        render(
            """
            {"t": 0, "score": "theme"}
            {"t": 0, "ducking": {"gain": 0.25, "attack": 0.05}}
            {"t": 0.301, "say": "beep", "speaker": "Crow", "text": "Up."}
            {"t": 0.4, "stopScore": "music", "on": "bar"}
            {"t": 0.4, "say": "", "text": "A line with no clip, which takes some seconds to read.", "queue": true}
            {"t": 0.4, "say": "beep", "text": "Last.", "queue": true}
            """);
    assertThat(clip.between(0.4, 0.7).amplitudeAt(1000)).isCloseTo(0.025, within(2e-4));
    assertThat(captions()).hasSize(3);
    assertThat(captions().get(0).toString())
        .contains("\"t\":0.301", "\"speaker\":\"Crow\"", "\"text\":\"Up.\"");
    assertThat(clip.between(4.5, 4.8).amplitudeAt(3000))
        .isCloseTo(0.1 * Math.sqrt(0.5), within(1e-3));
  }

  @Test
  void anEventIsAnsweredAtItsPlace() throws IOException {
    Clip clip =
        render(
            """
            {"t": 0, "emit": "land", "args": {"hardness": 0.2}}
            {"t": 0.25, "emit": "land", "args": {"hardness": 0.7}, "position": [9, 0, 0]}
            """);
    assertThat(clip.firstSound()).isEqualTo(Rig.RATE / 4 + 1);
    assertThat(Clip.rms(clip.right)).isGreaterThan(2 * Clip.rms(clip.left));
  }

  @ParameterizedTest
  @ValueSource(strings = {"\"pause\": true", "\"bus\": \"music\", \"pause\": true"})
  void aSceneThatEndsPausedStillEnds(String pause) throws IOException {
    Clip clip =
        render(
            """
            {"t": 0, "stinger": "beep"}
            {"t": 0, "say": "beep", "text": "One."}
            {"t": 0, "say": "beep", "text": "Two.", "queue": true}
            {"t": 0.1, %s}
            """
                .formatted(pause));
    assertThat(clip.left.length).isLessThan(4 * Rig.RATE);
    assertThat(captions()).hasSize(2);
  }

  @Test
  void mistakesAreNamedTogether() throws IOException {
    run("""
        {"t": 0, "score": "theme", "on": "bars"}
        {"t": 0, "say": "beep", "queue": true, "over": true}
        {"t": 0, "emit": "land", "args": {"hardness": [1]}}
        {"t": 0, "ducking": {"gian": 0.5}}
        """)
        .fails(1, "\"bars\"", "$.over", "$.args.hardness", "\"gian\"");
  }
}
