package dev.earshot.tools.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.earshot.support.Clip;
import dev.earshot.tools.scene.BankFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SceneCommandTest {
  private static final String HEADER = "{version: 1, mix: 'dry', banks: ['bank.json']}\n";
  private static final String HUM = HEADER + "{t: 0, play: 'hum', as: 'h', position: [0, 0, -5]}\n";

  @TempDir Path dir;

  @BeforeEach
  void writeBank() throws IOException {
    Files.writeString(dir.resolve("bank.json"), Cli.BANK);
  }

  private Cli run(String scene, Object... flags) throws IOException {
    Path file = Files.writeString(dir.resolve("s.jsonl"), scene);
    Stream<Object> words =
        Stream.of(
            "render",
            "--scene",
            file,
            "--float",
            "--out",
            dir.resolve("s.wav"),
            "--events",
            dir.resolve("log"));
    return Cli.run(Stream.concat(words, Stream.of(flags)).toArray());
  }

  private Clip render(String scene, Object... flags) throws IOException {
    run(scene, flags).succeeds();
    return Cli.wav(dir.resolve("s.wav"));
  }

  private List<JsonNode> log() throws IOException {
    return Cli.json(Files.readString(dir.resolve("log")));
  }

  private List<String> story() throws IOException {
    return log().stream()
        .map(
            e ->
                (e.get("event").asText()
                        + " "
                        + e.get("sound").asText()
                        + " "
                        + e.path("reason").asText())
                    .strip())
        .toList();
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 127, 128, 129, 24_001})
  void aPlayLandsOnItsFrame(int frame) throws IOException {
    Clip clip = render(HEADER + "{t: %s, play: 'hiss', delay: 0.035}".formatted(frame / 48_000.0));
    assertThat(clip.firstSound()).isEqualTo(frame + 1680);
    assertThat(log().get(0).get("requestedAt").asDouble()).isEqualTo(frame / 48_000.0);
    assertThat(log().get(0).get("startAt").asDouble()).isEqualTo((frame + 1680) / 48_000.0);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "set: 'h', volume: 0.25                        | 0.5   | 0.5",
        "set: 'h', distance: 27.5                      | 0.5   | 0.5",
        "set: 'h', pan: 1                              | 0     | 1.414",
        "set: 'h', position: [0, 0, 27.5]              | 0.5   | 0.5",
        "set: 'h', pause: true                         | 0     | 0",
        "stop: 'h', fade: 0.1                          | 0     | 0",
        "stopAll: true                                 | 0     | 0",
        "bus: 'sfx', volume: 0.5, fade: 0.1            | 0.5   | 0.5",
        "bus: 'sfx', mute: true                        | 0     | 0",
        "bus: 'sfx', pause: true                       | 0     | 0",
        "bus: 'music', volume: 0                       | 1     | 1",
        "pause: true                                   | 0     | 0",
        "hide: true                                    | 0     | 0",
        "listener: [0, 0, 22.5]                        | 0.5   | 0.5",
        "listener: [0, 0, 0], yaw: 1.5708              | 0.166 | 1.404",
        "listener: [0, 0, 0], forward: [1, 0, 0]       | 1.404 | 0.166",
      })
  void eachStepIsHeard(String step, double left, double right) throws IOException {
    Clip clip = render(HUM + "{t: 1, " + step + "}\n{t: 2, end: true}");
    double before = clip.between(0.9, 1).peak();
    assertThat(Clip.peak(clip.between(1.9, 2).left) / before).isCloseTo(left, within(0.01));
    assertThat(Clip.peak(clip.between(1.9, 2).right) / before).isCloseTo(right, within(0.01));
  }

  @Test
  void parametersAndFrequenciesReachTheSound() throws IOException {
    Clip clip =
        render(
            HEADER
                + "{t: 0, param: 'size', value: 2}\n{t: 0, play: 'tuned'}\n{t: 1, play: 'tuned', params: {size: 3}}");
    assertThat(clip.between(0, 0.1).pitch()).isCloseTo(800, within(1.0));
    assertThat(clip.between(1, 1.1).pitch()).isCloseTo(1200, within(1.0));
    clip = render(HUM + "{t: 0.1, set: 'h', frequency: 300}\n{t: 2, end: true}");
    assertThat(clip.between(1.8, 2).pitch()).isCloseTo(300, within(1.0));
  }

  @Test
  void velocitiesBendThePitchAndFarSoundsComeLate() throws IOException {
    String approach = "{t: 0, doppler: 1}\n{t: 0, %s}\n{t: 1, end: true}";
    Clip source = render(HUM + approach.formatted("set: 'h', velocity: [0, 0, 34.3]"));
    assertThat(source.between(0.8, 1).pitch()).isCloseTo(200 / 0.9, within(0.5));
    Clip listener =
        render(HUM + approach.formatted("listener: [0, 0, 0], velocity: [0, 0, -34.3]"));
    assertThat(listener.between(0.8, 1).pitch()).isCloseTo(220, within(0.5));
    Clip far = render(HEADER + "{t: 0, travelDelay: true}\n{t: 0, play: 'beep', distance: 34.3}");
    assertThat(far.firstSound()).isBetween(4_800, 4_801);
  }

  @Test
  void banksComeAndGo() throws IOException {
    Files.writeString(dir.resolve("more.json"), "{sets: [{id: 'any', variants: ['beep']}]}");
    render(
        HEADER
            + "{t: 0, addBank: 'more.json'}\n{t: 0, play: 'any'}\n{t: 1, removeBank: 'more.json'}\n{t: 1, play: 'any'}");
    assertThat(story()).containsExactly("start any", "end any", "refused any unknown");
    assertThat(log().get(0).get("variant").asText()).isEqualTo("beep");
  }

  @Test
  void theLogTellsWhatBecameOfEachPlay() throws IOException {
    String steps =
        """
        {t: 0, play: 'hiss', volume: 0.1}
        {t: 0.01, play: 'hiss'}
        {t: 0.02, play: 'beep'}
        {t: 0.03, play: 'beep', volume: 0.1}
        {t: 0.5, play: 'hum', as: 'h', distance: 60}
        {t: 0.6, set: 'h', distance: 1}
        {t: 0.70001, end: true}
        """;
    assertThat(render(HEADER + steps, "--max-voices", 1).left).hasSize(33_600);
    assertThat(story())
        .containsExactly(
            "start hiss",
            "refused hiss cooldown",
            "stolen hiss global_full",
            "start beep",
            "refused beep global_full",
            "end beep",
            "start hum",
            "virtual hum",
            "real hum",
            "end hum");
    assertThat(log().get(9).toString())
        .isEqualTo(
            "{'t':0.7,'event':'end','sound':'hum','voice':3,'as':'h','cut':true}"
                .replace('\'', '"'));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "play: 'hum'}",
        "play: 'beep'}\n{t: 0, pause: true}",
        "play: 'beep', as: 'b'}\n{t: 0, set: 'b', pause: true}",
        "play: 'beep'}\n{t: 0, hide: true}"
      })
  void aSceneThatWouldNeverEndIsStopped(String steps) throws IOException {
    assertThat(run(HEADER + "{t: 0, " + steps).succeeds().err()).contains("no \"end\" step");
    assertThat(Cli.wav(dir.resolve("s.wav")).left.length / 48_000.0).isBetween(3.0, 3.1);
  }

  @Test
  void flagsOverrideTheHeader() throws IOException {
    String scene = "{version: 1, seed: %d, mix: 'dry', banks: ['bank.json']}\n{t: 0, play: 'hiss'}";
    float[] five = render(scene.formatted(5)).left;
    assertThat(render(scene.formatted(6)).left).isNotEqualTo(five);
    assertThat(render(scene.formatted(6), "--seed", 5).left).isEqualTo(five);
  }

  @Test
  void aChangedBankIsAWarning() throws IOException {
    String hash = BankFile.load(dir, Path.of("bank.json"), List.of()).sha256();
    String scene =
        "{version: 1, banks: [{file: 'bank.json', sha256: '" + hash + "'}]}\n{t: 0, play: 'beep'}";
    assertThat(run(scene).succeeds().err()).isEmpty();
    Files.writeString(dir.resolve("bank.json"), Cli.BANK + " ");
    assertThat(run(scene).succeeds().err()).contains("\"bank.json\" is not the one");
  }

  @Test
  void everyMistakeIsReportedWithItsLine() throws IOException {
    String scene =
        """
        {version: 1, mix: 'dri', banks: ['absent.json']}
        {t: 1, play: 'horn', as: 'horn', volme: 1}
        {t: 0.5, stop: 'hron'}
        {t: 1, plya: 'horn'}
        {play: 'horn'}
        {t: 1, listener: [0, 0], forward: [0, 0, 0]}
        {t: 1, pause: 'horn'}
        {t: 1, end: true}
        {t: 2, hide: true}
        """;
    run(scene)
        .fails(
            1,
            "s.jsonl:1: $.mix",
            "absent.json: cannot be read",
            ":2: $.volme",
            ":3: $.t: 0.5 comes after 1",
            ":3: $.stop: unknown voice",
            ":4: $: unknown step \"plya\"; did you mean \"play\"",
            ":5: $: the field \"t\"",
            ":6: $.forward",
            ":6: $.listener: expected three numbers",
            ":7: $.pause: to pause one voice",
            ":9: $: this step comes after");
    assertThat(dir.resolve("s.wav")).doesNotExist();
  }

  @Test
  void whatIsPastALimitIsRefusedAtOnce() throws IOException {
    run("{version: 3, novelty: 1}\n{t: 0, dance: 1}").fails(1, "version 3", "upgrade");
    run("{t: 86400, end: true}").fails(1, "4 GB");
    run("").fails(1, "empty");
  }

  @Test
  void aSceneAsPeopleTypeItSoundsTheSame() throws IOException {
    float[] clean = render(HEADER + "{\"t\": 0.5, \"play\": \"hiss\"}").left;
    String typed =
        "\uFEFF// a test\r\n" + HEADER + "\r\n{ T: .5,\r\n  Play: 'hiss', } # one hiss\r\n";
    assertThat(render(typed).left).isEqualTo(clean);
  }
}
