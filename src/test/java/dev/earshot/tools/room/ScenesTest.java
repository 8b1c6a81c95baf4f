package dev.earshot.tools.room;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.earshot.support.Clip;
import dev.earshot.support.Wavs;
import dev.earshot.tools.cli.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScenesTest {
  private static final String BANK =
      """
      {buses: {guns: {parent: 'sfx'}, off: {parent: 'sfx', volume: 0},
               dull: {parent: 'sfx', effects: [{type: 'lowpass', frequency: 20}, {type: 'lowpass', frequency: 20}]},
               behind: {parent: 'dull'}, round: {parent: 'dull', sends: {echo: 1}},
               echo: {parent: 'master'}, loud: {parent: 'sfx', effects: [{type: 'gain', gain: 16}]},
               meek: {parent: 'sfx', duck: [{by: 'echo', gain: 0, attack: 0.005}]}},
       snapshots: {hush: {sfx: {volume: 0}}},
       curves: {long: {model: 'inverse_square', k: 1, occlusion: {gain: 1, cutoff: 0}}},
       sounds: [{id: 'beep', bus: 'guns', falloff: 'long', cone: {innerDegrees: 90, outerDegrees: 100, gain: 0},
                 layers: [{duration: 0.3, gain: 0.5, source: {kind: 'osc', frequency: 1000}, envelope: [[0, 1, 'set']]}]},
                {id: 'tick', bus: 'guns', layers: [{duration: 0.002, gain: 0.5, source: {kind: 'osc', frequency: 1000}, envelope: [[0, 1, 'set']]}]},
                {id: 'whisper', bus: 'sfx', layers: [{duration: 0.3, gain: 0.0003, source: {kind: 'osc', frequency: 1000}, envelope: [[0, 1, 'set']]}]}],
       loops: [{id: 'hum', bus: 'guns', falloff: 'long', volume: 0.5, source: {kind: 'osc', frequency: 200}},
               {id: 'shy', bus: 'guns', volume: 0.5, startAbove: 0.6, source: {kind: 'osc', frequency: 200}}],
       samples: [{id: 'take', bus: 'sfx', close: 'take.wav', falloff: {model: 'inverse'}},
                 {id: 'line', bus: 'dialogue', close: 'take.wav'},
                 {id: 'lost', bus: 'sfx', close: 'nowhere.wav'}],
       playlists: [{id: 'radio', tracks: ['take', 'take']}, {id: 'static', tracks: ['lost']}],
       scatters: [{id: 'birds', sounds: ['take'], every: 0.2}],
       scores: [{id: 'fight', stems: [{sound: 'hum', gain: {param: 'danger'}}]}],
       rooms: {vault: {box: [[2, -5, -5], [9, 5, 5]], wall: 1}}}
      """;

  @TempDir Path folder;
  private Clip sound;

  /** Its steps are parted by semicolons, and it ends at 1 s. */
  private JsonNode play(String steps) throws IOException {
    Wavs.tone(folder.resolve("take.wav"), 500, 0.6);
    Path bank = Files.writeString(folder.resolve("bank.json"), BANK);
    String text = "{version: 1, mix: 'dry', maxLoops: 1};" + steps + ";{t: 1, end: true}";
    Path scene = Files.writeString(folder.resolve("scene.jsonl"), text.replace(';', '\n'));
    try (Banks banks = new Banks(List.of(bank), scene);
        TempWav wav = new TempWav()) {
      assertThat(banks.saved().problems()).isEmpty();
      RoomSetup setup = new RoomSetup(List.of(bank), engine -> engine, scene, 0);
      JsonNode played = new ObjectMapper().readTree(new Scenes(banks.saved(), setup).named(wav));
      sound = Cli.wav(wav.file);
      return played;
    }
  }

  /** Of each play: "heard", or its causes with the buses and the snapshots that they name. */
  private static List<String> verdicts(JsonNode played) {
    return played
        .get("voices")
        .valueStream()
        .map(
            voice ->
                voice.has("unheard")
                    ? voice
                        .at("/unheard/causes")
                        .valueStream()
                        .map(ScenesTest::words)
                        .collect(Collectors.joining(" + "))
                    : "heard")
        .toList();
  }

  private static String words(JsonNode cause) {
    return String.join(
            " ",
            cause.get("reason").asText(),
            cause.path("bus").asText(),
            cause.path("by").asText())
        .strip();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          muted guns         | {t: 0, bus: 'guns', mute: true}; {t: 0.1, play: 'beep'}
          muted guns         | {t: 0, bus: 'guns', mute: true}; {t: 0.1, play: 'tick'}
          muted master       | {t: 0, bus: 'master', mute: true}; {t: 0.1, play: 'hum'}
          muted sfx          | {t: 0, bus: 'sfx', mute: true}; {t: 0.1, play: 'beep', bus: 'round'}
          muted music        | {t: 0, bus: 'music', mute: true}; {t: 0.1, play: 'radio'}
          muted guns + far   | {t: 0, bus: 'guns', mute: true}; {t: 0.1, play: 'beep', distance: 5000}
          bus_volume sfx     | {t: 0, bus: 'sfx', volume: 0.001}; {t: 0.1, play: 'beep'}
          bank_volume off    | {t: 0.1, play: 'beep', bus: 'off'}
          snapshot sfx hush  | {t: 0, snapshot: 'hush'}; {t: 0.1, play: 'beep'}
          bus_paused sfx     | {t: 0, bus: 'sfx', pause: true}; {t: 0.1, play: 'hum'}
          game_paused        | {t: 0, pause: true}; {t: 0.1, play: 'hum'}
          game_paused        | {t: 0, play: 'beep', delay: 0.5}; {t: 0.2, pause: true}
          hidden             | {t: 0, hide: true}; {t: 0.1, play: 'radio'}
          voice_paused       | {t: 0, play: 'beep', as: 'it'}; {t: 0, set: 'it', pause: true}
          volume             | {t: 0, play: 'hum', volume: 0}
          volume             | {t: 0, play: 'take', volume: 0}
          stem_gain          | {t: 0, score: 'fight'}
          far                | {t: 0, play: 'beep', distance: 5000}
          far + faint        | {t: 0, play: 'hum', position: [0, 0, -5000]}
          far                | {t: 0, play: 'radio', position: [0, 0, -5000]}
          occluded           | {t: 0, play: 'hum', occlusion: 1}
          wall               | {t: 0, play: 'hum', position: [2.5, 0, 0]}
          cone               | {t: 0, play: 'beep', position: [0, 0, -1], facing: [0, 0, -1]}
          faint              | {t: 0, play: 'shy'}
          stopped            | {t: 0, play: 'beep', as: 'it'}; {t: 0, stop: 'it'}
          stopped            | {t: 0, play: 'beep', as: 'it', delay: 0.5}; {t: 0.3, stopAll: true}
          scene_ended        | {t: 0.5, play: 'beep', delay: 5}
          scene_ended        | {t: 1, play: 'hum'}
          not_loaded         | {t: 0, play: 'static'}
          empty              | {t: 0, play: 'birds', position: [0, 0, -5000]}
          effects dull       | {t: 0, play: 'beep', bus: 'behind', fadeIn: 0.1, volume: 0.1}
          quiet              | {t: 0, play: 'whisper'}
          quiet              | {t: 0, play: 'whisper'}; {t: 0.2, bus: 'sfx', mute: true}
          quiet              | {t: 0, play: 'take', from: 5}
          """)
  void aPlayThatLeavesTheOutputSilentHasAReason(String reason, String steps) throws IOException {
    assertThat(verdicts(play(steps))).containsExactly(reason);
    assertThat(sound.peak()).isLessThan(0.001);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          {t: 0, play: 'tick'}
          {t: 0, play: 'beep', distance: 10}
          {t: 0, play: 'radio'}
          {t: 0, play: 'beep', bus: 'round'}
          {t: 0, play: 'whisper', bus: 'loud'}
          {t: 0, play: 'hum'}; {t: 0.1, bus: 'sfx', mute: true}
          {t: 0, bus: 'sfx', mute: true}; {t: 0, play: 'hum'}; {t: 0.9, bus: 'sfx', mute: false}
          {t: 0, play: 'hum', as: 'it', distance: 5000}; {t: 0.8, set: 'it', distance: 1}
          {t: 0, score: 'fight'}; {t: 0.7, param: 'danger', value: 1}
          """)
  void aPlayThatReachesTheOutputAtAnyTimeHasNone(String steps) throws IOException {
    assertThat(verdicts(play(steps))).containsExactly("heard");
    assertThat(sound.peak()).isGreaterThan(0.001);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          far                | {t: 0, play: 'beep'}; {t: 0, play: 'beep', distance: 5000}
          loop_cap           | {t: 0, play: 'hum'}; {t: 0.1, play: 'hum', volume: 0.2}
          ducked meek echo   | {t: 0, play: 'hum', bus: 'echo'}; {t: 0.3, play: 'beep', bus: 'meek'}
          dialogue sfx       | {t: 0, ducking: {buses: ['sfx'], gain: 0, attack: 0.01}}; {t: 0, say: 'line'}; {t: 0.1, play: 'beep'}
          """)
  void eachPlayIsJudgedByItself(String reason, String steps) throws IOException {
    assertThat(verdicts(play(steps))).containsExactly("heard", reason);
  }

  @Test
  void theFiguresAreThoseOfTheSignal() throws IOException {
    play("{t: 0, play: 'beep'}");
    double near = 20 * Math.log10(sound.peak());
    JsonNode unheard = play("{t: 0, play: 'beep', distance: 100}").at("/voices/0/unheard");
    assertThat(unheard.at("/causes/0/metres").asDouble()).isEqualTo(100);
    assertThat(unheard.at("/causes/0/db").asDouble()).isCloseTo(-80, within(0.01));
    assertThat(unheard.get("peak").asDouble()).isCloseTo(near - 80, within(0.1));
  }

  @Test
  void aRefusedSoundHasItsBusOrTheShippedBankThatHoldsIt() throws IOException {
    JsonNode homes = play("{t: 0, play: 'lost'}; {t: 0, play: 'sfx_pistol'}").get("homes");
    assertThat(homes)
        .hasToString("{\"lost\":{\"bus\":\"sfx\"},\"sfx_pistol\":{\"shipped\":\"game_sfx\"}}");
  }

  @Test
  void aBusRowEndsWithItsSignal() throws IOException {
    JsonNode played = play("{t: 0.2, play: 'beep'}");
    double step = played.get("levelSeconds").asDouble();
    JsonNode master = played.at("/buses/0/levels");
    assertThat(master.size() * step).isCloseTo(1, within(step));
    for (int i = 0; i < master.size() - 1; i++) {
      double peak = sound.between(i * step, (i + 1) * step).peak();
      assertThat(master.get(i).asDouble())
          .as("at %.2f s", i * step)
          .isCloseTo(Math.max(-60, 20 * Math.log10(peak)), within(0.6));
    }
  }

  @Test
  void aBusThatComesWithALaterBankHasARow() throws IOException {
    Files.writeString(folder.resolve("more.json"), "{buses: {late: {parent: 'sfx'}}}");
    JsonNode buses =
        play("{t: 0.5, addBank: 'more.json'}; {t: 0.5, play: 'tick', bus: 'late'}").get("buses");
    JsonNode late = buses.get(buses.size() - 1);
    assertThat(late.get("name").asText()).isEqualTo("late");
    assertThat(late.get("levels")).isEqualTo(buses.at("/0/levels"));
    assertThat(late.get("levels").valueStream().mapToInt(JsonNode::asInt).max().orElseThrow())
        .isGreaterThan(-20);
  }
}
