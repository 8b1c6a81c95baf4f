package dev.earshot.tools.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.earshot.Audio;
import dev.earshot.OfflineOutput;
import dev.earshot.SoundBank;
import dev.earshot.score.Scores;
import dev.earshot.testing.SoundDiff;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DiffCommandTest {
  private static final String BANK =
      """
      {buses: {world: {volume: 1}},
       sounds: [
        {id: 'step', bus: 'world', pan: true, duration: [0.1, 0.14], maxConcurrent: 9, falloff: {model: 'inverse', max: 90}, layers: [
          {source: {kind: 'noise', offset: 'random'}, gain: 0.1, filters: [{type: 'lowpass', frequency: 900}],
           envelope: [[0, 1, 'set'], ['1d', 0, 'linear']]}]},
        {id: 'ping', bus: 'ui', duration: 0.2, layers: [
          {source: {kind: 'osc', frequency: [300, 3000]}, gain: [0.01, 0.1], envelope: [[0, 1, 'set'], ['1d', 0, 'linear']]}]}],
       loops: [{id: 'hum', bus: 'ambience', volume: 0.05, source: {kind: 'osc', frequency: {param: 'load', scale: 200}}}]}
      """;

  private static final String SCENE =
      """
      {t: 0, play: 'step'}
      {t: 0.05, play: 'step'}
      {t: 0.3, play: 'ping'}
      {t: 0.6, play: 'step', position: [2, 0, 0]}
      {t: 0.9, play: 'ping'}
      """;

  @TempDir Path folder;

  private Path write(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }

  private Cli diff(String from, String to, Object... more) throws IOException {
    assertThat(BANK).contains(from);
    Stream<Object> banks =
        Stream.of(
            "diff",
            "--bank",
            write("old.json", BANK),
            "--against",
            write("new.json", BANK.replace(from, to)));
    return Cli.run(Stream.concat(banks, Stream.of(more)).toArray());
  }

  /** Each signal that is named, with its measures. */
  private static Map<String, List<String>> named(Cli result) throws IOException {
    Map<String, List<String>> named = new LinkedHashMap<>();
    for (JsonNode line : Cli.json(result.out())) {
      named.put(
          line.get("kind").asText() + " " + line.get("name").asText(),
          line.findValuesAsText("measure"));
    }
    return named;
  }

  @Test
  void equalBanksAreSilent() throws IOException {
    assertThat(diff("hum", "hum", "--scene", write("s.jsonl", SCENE)))
        .isEqualTo(new Cli(0, "", ""));
    assertThat(diff("hum", "hum")).isEqualTo(new Cli(0, "", ""));
  }

  @Test
  void aDoubledGainIsNamedWithItsBuses() throws IOException {
    Cli result = diff("gain: 0.1,", "gain: 0.2,", "--scene", write("s.jsonl", SCENE));
    assertThat(result.status()).isEqualTo(1);
    assertThat(result.out())
        .startsWith("### 1 sound and ")
        .contains(
            "| `step` | loudness +6.0 dB (", "; peak +6.0 dB (", "| bus `world` | loudness +6.0 dB")
        .doesNotContain("ping", "`ui`");
    assertThat(diff("gain: 0.1,", "gain: 0.2,", "--level", 6.1).status()).isZero();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "frequency: 900 | frequency: 3000 | spectrum",
        "duration: [0.1, 0.14] | duration: 0.25 | length",
        "maxConcurrent: 9 | maxConcurrent: 1 | refused",
        "maxConcurrent: 9 | maxConcurrent: 1, steal: true | stolen",
        "pan: true | pan: false | balance",
        "id: 'step' | id: 'stop' | gone",
      })
  void eachKindOfChangeIsPinnedOnItsSoundAlone(String from, String to, String measure)
      throws IOException {
    Map<String, List<String>> named =
        named(diff(from, to, "--json", "--scene", write("s.jsonl", SCENE)));
    assertThat(named.get("sound step")).contains(measure);
    assertThat(named).doesNotContainKeys("sound ping", "bus ui");
  }

  @Test
  void aBusThatChangedIsNamedWithoutItsSounds() throws IOException {
    Cli result = diff("volume: 1}", "volume: 0.5}", "--json", "--scene", write("s.jsonl", SCENE));
    assertThat(named(result)).containsKey("bus world").doesNotContainKey("sound step");
    JsonNode loudness =
        Cli.json(result.out()).stream()
            .filter(line -> line.get("name").asText().equals("world"))
            .findAny()
            .orElseThrow()
            .at("/changes/0");
    assertThat(loudness.get("after").asDouble() - loudness.get("before").asDouble())
        .isCloseTo(-6.02, within(0.01));
  }

  @Test
  void withNoSceneEverySoundIsCompared() throws IOException {
    assertThat(named(diff("scale: 200", "scale: 230", "--json"))).containsOnlyKeys("sound hum");
    assertThat(named(diff("max: 90", "min: 2", "--json"))).containsOnlyKeys("far_sound step");
    assertThat(named(diff("'ping'", "'pong'", "--json")))
        .isEqualTo(Map.of("sound ping", List.of("gone"), "sound pong", List.of("added")));
  }

  @Test
  void badInputIsNotTakenForAChange() throws IOException {
    Cli result =
        diff("{buses: {world: {volume: 1}},", "{sets: [{id: 'all', variants: ['step', 'x']}],");
    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err()).contains("unknown sound \"x\"");
  }

  @Test
  void aSoundThatComesLaterInASceneIsNamedWithTheTime() throws IOException {
    String list = "{playlists: [{id: 'list', tracks: ['ping', 'step'], gap: %s, repeat: false}]}";
    Path bank = write("bank.json", BANK);
    Cli result =
        Cli.run(
            "diff",
            "--scene",
            write("s.jsonl", "{t: 4, play: 'list'}\n{t: 9, end: true}"),
            "--bank",
            bank,
            "--bank",
            write("soon.json", list.formatted(1)),
            "--against",
            bank,
            "--against",
            write("late.json", list.formatted(3)));
    assertThat(result.out()).contains("| `step` | quieter at 4.75 s |").doesNotContain("`ping`");
  }

  @Test
  void aRecordingNamesTheScoresAndEventsThatItCannotReplay() throws IOException {
    String more =
        "{events: {go: 'ping'}, scores: [{id: 'calm', stems: [{sound: 'hum', gain: 1}]}], buses";
    Path old = write("old.json", BANK.replace("{buses", more));
    Path scene = folder.resolve("run.jsonl");
    OfflineOutput out = OfflineOutput.stereo(48_000);
    try (Audio game = Audio.builder().bank(SoundBank.load(old)).record(scene).output(out).open()) {
      game.param("load", 1);
      Scores.of(game).start("calm");
      out.render(9_600);
    }
    String changed = more.replace("gain: 1", "gain: 0.5").replace("'ping'", "'step'");
    Path next = write("new.json", BANK.replace("{buses", changed));
    assertThat(Cli.run("diff", "--scene", scene, "--bank", old, "--against", next).out())
        .startsWith("### 1 score and 1 event have changed")
        .contains("| score `calm` | defined differently: stems |");
    assertThat(Cli.run("diff", "--scene", scene, "--bank", old, "--against", old).status())
        .isZero();
  }

  @Test
  void namesStayText() throws IOException {
    Path page = folder.resolve("diff.html");
    Cli result = diff("'ping'", "'a|`<b>[x](y)@me'", "--page", page);
    assertThat(result.out())
        .contains("| <code>a&#124;&#96;&#60;b&#62;&#91;x&#93;&#40;y&#41;&#64;me</code> | added |");
    assertThat(Files.readString(page))
        .doesNotContain("<b>")
        .contains("data:audio/wav;base64,UklGR", "data:image/png;base64,iVBOR");
  }

  @Test
  void aPageNeverReplacesAnInput() throws IOException {
    assertThat(diff("hum", "hum", "--page", folder.resolve("new.json")).err())
        .contains("already uses this file");
    assertThat(folder.resolve("new.json")).hasContent(BANK);
  }

  @Test
  void aGamesTestsMakeTheSameCheck() {
    SoundBank old = SoundBank.parse(BANK);
    SoundDiff.Script script =
        (audio, wait) -> {
          audio.play("step");
          audio.play("ping");
          wait.accept(0.3);
        };
    SoundDiff.between(old, SoundBank.parse(BANK)).check(script);
    SoundDiff louder =
        SoundDiff.between(old, SoundBank.parse(BANK.replace("gain: 0.1,", "gain: 0.2,")))
            .mix("dry");
    assertThat(louder.differences())
        .singleElement()
        .asString()
        .startsWith("step: loudness +6.0 dB");
    assertThatThrownBy(() -> louder.check(script))
        .isInstanceOf(AssertionError.class)
        .hasMessageContaining("step: loudness +6.0 dB")
        .hasMessageNotContaining("ping");
    assertThat(louder.within(7, 3, 0.05).differences()).isEmpty();
  }
}
