package dev.earshot.tools.room;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.earshot.Audio;
import dev.earshot.Refusal;
import dev.earshot.support.Clip;
import dev.earshot.support.Wavs;
import dev.earshot.tools.cli.Main;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Pulls the room's live engine as the page does, and measures the tones that come. */
@Timeout(300)
class LiveTest {
  private static final int RATE = 48_000;
  private static final String BANK =
      """
      {buses: {radio: {parent: 'sfx', effects: [{type: 'gain', gain: {param: 'signal'}}]}},
       snapshots: {quiet: {sfx: {volume: 0.25}}},
       samples: [{id: 'ping', bus: 'ui', close: 'ping.wav', pan: false, pitch: 0, cooldown: 5},
                 {id: 'hello', bus: 'dialogue', close: 'hello.wav', pan: false, pitch: 0},
                 {id: 'tape', bus: 'sfx', close: 'tape.wav', loop: true, pitch: 0}],
       loops: [{id: 'hum', bus: 'sfx', stop: 'ping', layers: [{gain: {param: 'power', scale: 0.2},
                 source: {kind: 'osc', frequency: 1000}}]},
               {id: 'low', bus: 'music', layers: [{gain: 0.1, source: {kind: 'osc', frequency: 300}}]},
               {id: 'high', bus: 'music', layers: [{gain: 0.1, source: {kind: 'osc', frequency: 600}}]},
               {id: 'drums', bus: 'sfx', layers: [{gain: 0.1, source: {kind: 'osc', frequency: 2000}}]}],
       playlists: [{id: 'album', tracks: ['hello', 'ping'], repeat: true}],
       scatters: [{id: 'forest', sounds: ['ping'], every: 1}],
       scores: [{id: 'calm', bpm: 120, outro: 'ping',
                 stems: [{sound: 'low'}, {sound: 'high', gain: {param: 'danger'}}],
                 transitions: [{to: 'battle', on: 'bar'}]},
                {id: 'battle', stems: [{sound: 'drums'}]}],
       events: {land: [{when: {ground: ['ice', 'snow']}, play: 'ping'},
                       {when: {speed: {atLeast: 3}}, play: 'hello', volume: {arg: 'force'}}],
                ignite: {start: 'drums', score: 'calm', snapshot: 'quiet'},
                greet: {say: 'hello', speaker: 'Crow', text: 'Up, then.'}}}
      """;

  private final HttpClient http =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  @TempDir Path folder;
  private Path bank;
  private Room room;

  @BeforeEach
  void open() throws IOException {
    Wavs.tone(folder.resolve("ping.wav"), 3000, 0.5);
    Wavs.tone(folder.resolve("hello.wav"), 5000, 1);
    Wavs.tone(folder.resolve("tape.wav"), 400, 1);
    bank = Files.writeString(folder.resolve("bank.json"), BANK);
    open(Duration.ofHours(1));
  }

  private void open(Duration patience) throws IOException {
    room =
        new Room(new RoomSetup(List.of(bank), engine -> engine.mix("dry"), null, 0), 0, patience);
  }

  @AfterEach
  void close() {
    room.close();
  }

  private HttpResponse<byte[]> ask(String path, String body) throws Exception {
    HttpRequest.Builder request = HttpRequest.newBuilder(room.url().resolve(path));
    if (body != null) {
      request.POST(HttpRequest.BodyPublishers.ofString(body));
    }
    return http.send(request.build(), HttpResponse.BodyHandlers.ofByteArray());
  }

  private JsonNode json(String path, String body) throws Exception {
    HttpResponse<byte[]> answer = ask(path, body);
    assertThat(answer.statusCode())
        .as(() -> new String(answer.body(), StandardCharsets.UTF_8))
        .isEqualTo(200);
    return new ObjectMapper().readTree(answer.body());
  }

  private JsonNode live(String verb, String body) throws Exception {
    return json("/live/tab/" + verb, body);
  }

  private List<String> playing() throws Exception {
    return live("state", "")
        .get("playing")
        .valueStream()
        .map(row -> (row.at("/item/id").asText() + " " + row.get("status").asText()).strip())
        .toList();
  }

  private Clip pull(double seconds) throws Exception {
    byte[] bytes = ask("/live/tab/pull", "{frames: " + (int) (seconds * RATE) + "}").body();
    float[] samples = new float[bytes.length / Float.BYTES];
    ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asFloatBuffer().get(samples);
    return Clip.ofInterleaved(samples);
  }

  /** The next second, once any glide is over. */
  private Clip settled() throws Exception {
    return pull(1).between(0.7, 1);
  }

  private static void await(Callable<Boolean> condition) throws Exception {
    while (!condition.call()) {
      Thread.sleep(20);
    }
  }

  private void save(String text) throws Exception {
    String before = json("/banks", null).get("revision").asText();
    Files.move(
        Files.writeString(folder.resolve("draft"), text), bank, StandardCopyOption.ATOMIC_MOVE);
    await(() -> !json("/banks", null).get("revision").asText().equals(before));
    assertThat(room.problems()).isEmpty();
  }

  @Test
  void listsEverythingInTheBank() throws Exception {
    List<JsonNode> items = json("/banks", null).get("items").valueStream().toList();
    assertThat(
            items.stream().map(item -> item.get("kind").asText() + " " + item.get("id").asText()))
        .contains(
            "loop hum",
            "playlist album",
            "scatterer forest",
            "score calm",
            "event land",
            "line hello",
            "snapshot quiet",
            "bus radio");
    assertThat(items.stream().map(JsonNode::toString))
        .anyMatch(row -> row.matches(".*\"score\".*\"calm\".*\"name\":\"danger\".*"))
        .anyMatch(row -> row.matches(".*\"bus\".*\"radio\".*\"name\":\"signal\".*"))
        .anyMatch(row -> row.matches(".*\"quiet\".*\"suggested\":\"hum\".*"))
        .anyMatch(row -> row.matches(".*\"land\".*\\[\"ice\",\"snow\"].*\"speed\".*\"force\".*"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{type: 'score', id: 'calm', params: {danger: 0.5}}",
        "{type: 'event', id: 'land', args: {speed: 4, force: 0.5}, position: [1, 0, -2], seed: 3}",
        "{type: 'event', id: 'ignite', mix: 'dry'}",
        "{type: 'line', id: 'hello'}",
        "{type: 'snapshot', id: 'quiet', on: 'low', weight: 0.5}",
        "{type: 'bus', id: 'radio', on: 'drums', params: {signal: 0.5}}"
      })
  void anItemIsPlottedAsTheCommandLineRendersItsScene(String request) throws Exception {
    HttpResponse<byte[]> answer = ask("/play", request);
    int split = (int) answer.headers().firstValueAsLong("Json-Length").orElseThrow();
    JsonNode heard = new ObjectMapper().readTree(answer.body(), 0, split);
    Path scene = Files.writeString(folder.resolve("scene.jsonl"), heard.get("scene").asText());
    Path out = folder.resolve("out.wav");
    PrintWriter ignored = new PrintWriter(new StringWriter());
    Main.run(
        ignored,
        ignored,
        "render",
        "--scene=" + scene,
        "--bank=" + bank,
        "--mix=dry",
        "--out=" + out);

    assertThat(heard.get("peak").asDouble()).isBetween(-40.0, -1.0);
    assertThat(heard.get("parts")).isNotEmpty();
    assertThat(Arrays.copyOfRange(answer.body(), split, answer.body().length))
        .isEqualTo(Files.readAllBytes(out));
  }

  @Test
  void loopsPlayTogetherAndFollowTheirControlsUntilStopped() throws Exception {
    live("play", "{id: 'hum', params: {power: 1}}");
    live("play", "{id: 'low'}");
    for (int second = 0; second < 6; second++) {
      pull(1);
    }
    assertThat(settled().amplitudeAt(1000)).isCloseTo(0.2, within(0.002));

    live("steer", "{id: 'hum', params: {power: 0.5}, volume: 0.5}");
    assertThat(settled().amplitudeAt(1000)).isCloseTo(0.05, within(0.002));

    live("steer", "{id: 'hum', params: {power: 0.5}}");
    Clip restarted = pull(1);
    assertThat(restarted.between(0.7, 1).amplitudeAt(1000)).isCloseTo(0.1, within(0.002));
    assertThat(restarted.amplitudeAt(3000)).as("its stop sound").isLessThan(1e-3);

    live("stop", "{id: 'hum'}");
    Clip stopped = pull(1);
    assertThat(stopped.between(0.1, 0.4).amplitudeAt(3000)).isGreaterThan(0.1);
    assertThat(stopped.between(0.7, 1).amplitudeAt(1000)).isLessThan(1e-4);
    assertThat(stopped.between(0.7, 1).amplitudeAt(300)).isCloseTo(0.1, within(0.002));
  }

  @Test
  void aSaveRestartsOnlyWhatItChanges() throws Exception {
    live("play", "{id: 'hum', params: {power: 0.5}}");
    live("play", "{id: 'low'}");
    live("play", "{id: 'tape'}");
    pull(1);
    pull(0.501);
    save(BANK.replace("1000", "1500"));

    Clip after = pull(1);
    assertThat(after.between(0.7, 1).amplitudeAt(1500)).isCloseTo(0.1, within(0.002));
    assertThat(after.between(0.7, 1).amplitudeAt(1000)).isLessThan(1e-3);
    assertThat(after.between(0, 0.1).amplitudeAt(300)).isCloseTo(0.1, within(0.002));
    assertThat(after.amplitudeAt(3000)).as("its stop sound").isLessThan(1e-3);

    save(BANK.replace("'hum'", "'drone'"));
    assertThat(playing()).containsExactlyInAnyOrder("low", "tape");
  }

  @Test
  void aLoopFollowsItsAudioFile() throws Exception {
    live("play", "{id: 'tape'}");
    assertThat(settled().amplitudeAt(400)).isGreaterThan(0.1);
    Wavs.tone(folder.resolve("draft.wav"), 800, 2);
    Files.move(
        folder.resolve("draft.wav"), folder.resolve("tape.wav"), StandardCopyOption.ATOMIC_MOVE);
    await(() -> pull(0.1).amplitudeAt(800) > 0.1);
    assertThat(settled().amplitudeAt(400)).isLessThan(1e-3);
  }

  @Test
  void aScoreFollowsItsParametersAndSavesAndKeepsItsBar() throws Exception {
    live("play", "{type: 'score', id: 'calm', params: {danger: 0}}");
    assertThat(settled().amplitudeAt(600)).isLessThan(1e-3);
    live("steer", "{type: 'score', id: 'calm', params: {danger: 0.5}}");
    assertThat(settled().amplitudeAt(600)).isCloseTo(0.05, within(0.002));
    pull(0.75);

    save(BANK.replace("600", "700"));
    Clip after = pull(1);
    assertThat(after.between(0.7, 1).amplitudeAt(700)).isCloseTo(0.05, within(0.002));
    assertThat(after.between(0.7, 1).amplitudeAt(600)).isLessThan(1e-3);
    assertThat(after.amplitudeAt(3000)).as("its outro").isLessThan(1e-3);
    pull(0.25);
    assertThat(playing()).containsExactly("calm bar 1, beat 2");

    live("stop", "{type: 'score', id: 'calm'}");
    assertThat(pull(0.4).amplitudeAt(3000)).as("its outro").isGreaterThan(0.1);
    assertThat(playing()).isEmpty();
  }

  @Test
  void aScoreGoesOnToAnotherByItsTransition() throws Exception {
    live("play", "{type: 'score', id: 'calm'}");
    pull(1);
    live("play", "{type: 'score', id: 'battle'}");
    assertThat(pull(0.9).amplitudeAt(2000)).isLessThan(1e-3);
    assertThat(playing()).containsExactly("calm bar 0, beat 3", "battle next");
    Clip after = settled();
    assertThat(after.amplitudeAt(2000)).isCloseTo(0.1, within(0.002));
    assertThat(after.amplitudeAt(300)).isLessThan(1e-3);
    assertThat(playing()).containsExactly("battle 0 s");
  }

  @Test
  void aSnapshotAndABusChangeWhatIsPlayingWhileTheyAreOn() throws Exception {
    live("play", "{id: 'drums'}");
    live("play", "{type: 'snapshot', id: 'quiet'}");
    assertThat(settled().amplitudeAt(2000)).isCloseTo(0.025, within(0.001));
    save(BANK.replace("0.25", "0.75"));
    assertThat(settled().amplitudeAt(2000)).isCloseTo(0.075, within(0.001));
    live("stop", "{type: 'snapshot', id: 'quiet'}");

    live("play", "{type: 'bus', id: 'radio', on: 'drums', params: {signal: 0.5}}");
    assertThat(settled().amplitudeAt(2000)).isCloseTo(0.05, within(0.001));
    live("stop", "{type: 'bus', id: 'radio'}");
    assertThat(settled().amplitudeAt(2000)).isCloseTo(0.1, within(0.001));
  }

  @Test
  void aBusRepeatsTheOneShotThatItIsHeardOn() throws Exception {
    live("play", "{type: 'bus', id: 'radio', on: 'hello', params: {signal: 1}}");
    int heard = 0;
    for (int half = 0; half < 12; half++) {
      heard += pull(0.5).amplitudeAt(5000) > 0.1 ? 1 : 0;
    }
    assertThat(heard).isBetween(4, 6);
  }

  @Test
  void whatAnEventLeavesOnIsShownFollowsSavesAndStops() throws Exception {
    live("play", "{type: 'event', id: 'ignite'}");
    assertThat(settled().amplitudeAt(2000)).isCloseTo(0.025, within(0.001));
    assertThat(playing()).hasSize(3).contains("drums", "quiet");
    save(BANK.replace("2000", "2500"));
    assertThat(settled().amplitudeAt(2500)).isCloseTo(0.025, within(0.001));
    live("stop-all", "");
    assertThat(settled().peak()).isZero();
    assertThat(playing()).isEmpty();
  }

  @Test
  void aLineIsCaptionedAndDucksTheMusic() throws Exception {
    live("play", "{id: 'low'}");
    assertThat(live("play", "{type: 'line', id: 'hello'}").get("caption").asText())
        .isEqualTo("Crow: Up, then.");
    Clip heard = pull(1).between(0.5, 0.9);
    assertThat(heard.amplitudeAt(5000)).isGreaterThan(0.1);
    assertThat(heard.amplitudeAt(300)).isCloseTo(0.04, within(0.001));
  }

  @Test
  void aPlaylistSkipsAndARefusalIsTold() throws Exception {
    live("play", "{id: 'album'}");
    pull(0.2);
    live("skip", "{id: 'album'}");
    assertThat(pull(0.3).between(0.1, 0.3).amplitudeAt(3000)).isGreaterThan(0.1);
    assertThat(playing()).containsExactly("album ping");

    assertThat(live("play", "{id: 'ping'}").get("refused")).isEmpty();
    assertThat(live("play", "{id: 'ping'}").at("/refused/0/reason").asText()).isEqualTo("cooldown");
  }

  @Test
  void anotherMixOrTreeOfBusesKeepsWhatIsOnAndMuted() throws Exception {
    live("play", "{type: 'score', id: 'calm'}");
    live("play", "{id: 'drums'}");
    live("monitor", "{bus: 'music', mute: true}");
    live("steer", "{id: 'drums', mix: 'game'}");
    Clip heard = settled();
    assertThat(heard.amplitudeAt(2000)).isCloseTo(0.05, within(0.002));
    assertThat(heard.amplitudeAt(300)).isLessThan(1e-3);

    live("play", "{type: 'bus', id: 'radio', mix: 'game', params: {signal: 1}}");
    assertThat(settled().amplitudeAt(2000)).isCloseTo(0.05, within(0.002));
    save(BANK.replace("parent: 'sfx'", "parent: 'music'"));
    assertThat(settled().peak()).isLessThan(1e-3);
    assertThat(playing()).hasSize(3).contains("drums", "radio");
  }

  @Test
  void aBusThatIsRenamedLeavesTheMixerWithItsSoloAndMayComeBackElsewhere() throws Exception {
    live("play", "{id: 'low'}");
    live("monitor", "{bus: 'radio', solo: true}");
    assertThat(settled().peak()).isLessThan(1e-3);
    save(BANK.replace("radio", "phone"));
    assertThat(live("state", "").get("buses").findValuesAsText("name"))
        .contains("phone")
        .doesNotContain("radio");
    assertThat(settled().amplitudeAt(300)).isCloseTo(0.1, within(0.002));

    save(BANK.replace("parent: 'sfx'", "parent: 'ambience'"));
    live("play", "{type: 'bus', id: 'radio', params: {signal: 1}}");
    live("monitor", "{bus: 'sfx', mute: true}");
    assertThat(settled().amplitudeAt(300)).isGreaterThan(0.05);
  }

  @Test
  void anEngineWithNothingToPlayRests() throws Exception {
    live("play", "{id: 'ping'}");
    await(() -> pull(1).left.length == 0);
    live("play", "{id: 'low'}");
    assertThat(settled().amplitudeAt(300)).isGreaterThan(0.05);
  }

  @Test
  void anEngineEndsWithItsTab() throws Exception {
    live("play", "{id: 'low'}");
    Audio closed = room.liveEngines().get(0).audio();
    ask("/live/tab/close", "");
    assertThat(room.liveEngines()).isEmpty();
    assertThat(closed.play("low").refusal()).contains(Refusal.CLOSED);

    for (int tab = 0; tab < LiveEngines.MOST; tab++) {
      json("/live/" + tab + "/state", "");
    }
    assertThat(ask("/live/another/state", "").statusCode()).isEqualTo(503);
  }

  @Test
  void callsThatATabsCloseOvertakesOpenNoEngine() throws Exception {
    live("play", "{id: 'low'}");
    ask("/live/tab/close", "");
    assertThat(pull(0.1).left).isEmpty();
    assertThat(playing()).isEmpty();
    assertThat(room.liveEngines()).isEmpty();
  }

  @Test
  void anEngineEndsWhenItsTabFallsSilent() throws Exception {
    close();
    open(Duration.ofMillis(200));
    live("play", "{id: 'low'}");
    await(() -> room.liveEngines().isEmpty());
    assertThat(playing()).isEmpty();
  }

  @Test
  void theRecordingForC10SaysThatAFileIsMissing() throws Exception {
    assertThat(json("/ear", "{id: 'hello'}").get("incomplete").asBoolean()).isFalse();
    Files.delete(folder.resolve("hello.wav"));
    JsonNode recorded = json("/ear", "{id: 'hello'}");
    assertThat(recorded.get("incomplete").asBoolean()).isTrue();
    assertThat(recorded.get("warnings").toString()).contains("hello.wav: no such file", "fallback");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          play    | {type: 'score', id: 'clam'}                | calm
          play    | {type: 'snapshot', id: 'quiet', weight: 2} | out of range
          play    | {id: 'low', mix: 'wet'}                    | Unknown mix
          pull    | {frames: 1e9}                              | out of range
          monitor | {bus: 'musik', mute: true}                 | musik
          """)
  void aBadCallSaysWhyAndLeavesTheSoundAlone(String verb, String body, String cause)
      throws Exception {
    live("play", "{id: 'low'}");
    HttpResponse<byte[]> answer = ask("/live/tab/" + verb, body);
    assertThat(answer.statusCode()).isEqualTo(400);
    assertThat(new String(answer.body(), StandardCharsets.UTF_8)).contains(cause);
    assertThat(settled().amplitudeAt(300)).isCloseTo(0.1, within(0.002));
  }
}
