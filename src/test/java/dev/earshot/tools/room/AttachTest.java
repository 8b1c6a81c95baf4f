package dev.earshot.tools.room;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.badlogic.gdx.files.FileHandle;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.earshot.Audio;
import dev.earshot.AudioBuilder;
import dev.earshot.DistanceMode;
import dev.earshot.Play;
import dev.earshot.SoundBank;
import dev.earshot.gdx.EarshotAudio;
import dev.earshot.internal.control.json.Json;
import dev.earshot.internal.control.record.Replayed;
import dev.earshot.internal.live.LiveAddress;
import dev.earshot.internal.live.LiveSocket;
import dev.earshot.live.LiveUpdate;
import dev.earshot.settings.AudioSettings;
import dev.earshot.support.Clip;
import dev.earshot.support.ClockedOutput;
import dev.earshot.support.Rig;
import dev.earshot.support.Wavs;
import dev.earshot.tools.room.GameLink.State;
import java.io.UncheckedIOException;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.FloatBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The room's link to a game, over a real socket. */
@Timeout(180)
class AttachTest {
  private static final String SECRET = "0123456789abcdef";
  private static final String BANK =
      """
      {loops: [
        {id: 'hum', bus: 'world', volume: 0.1, source: {kind: 'osc', wave: 'sine', frequency: {set: 400}}},
        {id: 'pad', bus: 'music', volume: 0.1, source: {kind: 'osc', wave: 'sine', frequency: {set: 900}}}],
       sounds: [
        {id: 'tick', bus: 'sfx', duration: 0.05, cooldown: 1, layers: [{source: {kind: 'noise'}, envelope: [[0, 0.01, 'set']]}]},
        {id: 'bell', bus: 'sfx', duration: 1, maxConcurrent: 1, steal: true, layers: [{source: {kind: 'noise'}, envelope: [[0, 0.01, 'set']]}]}],
       buses: {music: {volume: {param: 'calm', points: [[0, 1], [10, 0]]}}}}
      """;

  private final List<AutoCloseable> open = new ArrayList<>();

  @AfterEach
  void closeAll() throws Exception {
    for (AutoCloseable each : open) {
      each.close();
    }
  }

  private <T extends AutoCloseable> T kept(T resource) {
    open.add(resource);
    return resource;
  }

  private Rig game(AudioBuilder builder) {
    Rig rig = new Rig(builder);
    kept(rig.audio);
    return rig;
  }

  private Rig humming() {
    Rig rig = game(Rig.builder(BANK));
    rig.audio.play("hum");
    rig.audio.play("pad");
    rig.render(2);
    return rig;
  }

  private GameLink link(String address) {
    return kept(new GameLink(LiveAddress.parse(address)));
  }

  private GameLink attach(Audio audio) throws Exception {
    GameLink room = link(LiveUpdate.listen(audio, "0:" + SECRET).address());
    ask(room, "{}");
    return room;
  }

  private static void await(Callable<Boolean> condition) throws Exception {
    while (!condition.call()) {
      Thread.sleep(5);
    }
  }

  private static void awaitState(GameLink room, State state) throws Exception {
    await(() -> room.ask("{}").state() == state);
  }

  /** Asks again while a loaded machine keeps the game from answering. */
  private static JsonNode ask(GameLink room, String request) throws Exception {
    GameLink.Outcome outcome = room.ask(request);
    while (outcome.state() == State.STALLED || outcome.state() == State.TAKEN) {
      outcome = room.ask(request);
    }
    assertThat(outcome.state()).isEqualTo(State.ATTACHED);
    return new ObjectMapper().readTree(Json.write(outcome)).get("answer");
  }

  private static List<String> rows(JsonNode list, String... fields) {
    return list.valueStream()
        .map(row -> String.join(" ", Arrays.stream(fields).map(f -> row.at(f).asText()).toList()))
        .toList();
  }

  /** The amplitude of the music, which is 0.1 until the room changes it. */
  private static double music(Rig rig) {
    return rig.render(0.5).between(0.4, 0.5).amplitudeAt(900);
  }

  private static void awaitMusic(Rig rig) throws Exception {
    while (Math.abs(music(rig) - 0.1) > 1e-3) {
      assertThat(rig.audio.stats().loops()).isEqualTo(2);
      Thread.sleep(100);
    }
  }

  @Test
  void itReportsVoicesRefusalsStealsAndLoad() throws Exception {
    Rig rig = humming();
    GameLink room = attach(rig.audio);
    rig.render(0.6);
    rig.audio.play("hum", Play.at(5, 0, 0).volume(0));
    for (String id : List.of("tick", "tick", "tick", "bell", "bell")) {
      rig.audio.play(id);
    }
    rig.audio.play("<b>", Play.at(1, 0, 2));
    rig.render(0.2);
    JsonNode report = ask(room, "{}");
    assertThat(rows(report.get("voices"), "/sound", "/bus", "/state"))
        .containsExactlyInAnyOrder(
            "hum world playing",
            "pad music playing",
            "hum world virtual",
            "bell sfx playing",
            "bell sfx ended",
            "tick sfx ended");
    assertThat(rows(report.get("losses"), "/sound", "/reason", "/stolen", "/count", "/at/z"))
        .containsExactly(
            "tick cooldown false 2 ", "bell group_full true 1 ", "<b> unknown false 1 2");
    assertThat(report.get("load").asDouble()).isPositive();
    assertThat(report.get("virtualLoops").asInt()).isOne();
    assertThat(rows(ask(room, "{find: 'PA'}").get("voices"), "/sound")).containsExactly("pad");
    ask(room, "{clear: true}");
    assertThat(ask(room, "{}").get("losses")).isEmpty();
  }

  @Test
  void aReportStaysSmallHoweverMuchTheGameDoes() throws Exception {
    Rig rig = humming();
    GameLink room = attach(rig.audio);
    for (int i = 0; i < 3000; i++) {
      rig.audio.play("hum", Play.at(5000, 0, i));
      rig.audio.param("p" + i, i);
    }
    JsonNode report = ask(room, "{}");
    assertThat(report.toString().length()).isLessThan(100_000);
    assertThat(report.get("unlisted").asBoolean()).isTrue();
    assertThat(rows(ask(room, "{find: 'p2999'}").get("params"), "/value")).containsExactly("2999");
  }

  @Test
  void aTwoDimensionalGameIsMappedInMetresWithItsTopAhead() throws Exception {
    String level =
        """
        {rooms: {hut: {box: [[0, 0], [320, 160]]}},
         portals: {door: {between: ['hut', 'outside'], position: [320, 64], open: {param: 'ajar'}}}}
        """;
    Rig rig = game(Rig.builder(BANK).distanceMode(DistanceMode.XY).unitsPerMetre(32));
    GameLink room = attach(rig.audio);
    String before = ask(room, "{}").at("/plan/stamp").asText();
    assertThat(ask(room, "{plan: '" + before + "'}").has("plan")).isFalse();
    rig.audio.addBank(SoundBank.parse(level));
    rig.audio.listener(64, 32);
    rig.audio.listener(1).move(640, 0);
    rig.audio.param("ajar", 0.25);
    rig.audio.play("hum", Play.at(96, 128));
    JsonNode report = ask(room, "{plan: '" + before + "'}");
    assertThat(rows(report.get("listeners"), "/at/x", "/at/z", "/room"))
        .containsExactly("2 -1 hut", "20 0 outside");
    assertThat(rows(report.get("voices"), "/at/0/x", "/at/0/z")).containsExactly("3 -4");
    assertThat(rows(report.at("/plan/boxes"), "/room", "/low/z", "/high/x"))
        .containsExactly("hut -5 10");
    assertThat(rows(report.at("/plan/portals"), "/name", "/at/x")).containsExactly("door 10");
    assertThat(report.at("/open/door").asDouble()).isEqualTo(0.25);
  }

  @Test
  void aMovedParameterIsHeldAgainstTheGameUntilItIsReleased() throws Exception {
    Rig rig = humming();
    GameLink room = attach(rig.audio);
    rig.audio.param("calm", 1);
    ask(room, "{param: 'calm', value: 5}");
    rig.audio.param("calm", 2);
    assertThat(music(rig)).isCloseTo(0.05, within(1e-4));
    assertThat(rows(ask(room, "{}").get("params"), "/name", "/value", "/held", "/ofGame", "/max"))
        .containsExactly("calm 5 true 2 10");
    ask(room, "{param: 'calm'}");
    assertThat(music(rig)).isCloseTo(0.08, within(1e-4));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{mixer: {bus: 'world', solo: true}}",
        "{mixer: {bus: 'music', mute: true}}",
        "{mixer: {bus: 'music', volume: 0}}",
        "{param: 'calm', value: 10}"
      })
  void aRoomThatLeavesLeavesNothingBehind(String change) throws Exception {
    Rig rig = humming();
    GameLink room = attach(rig.audio);
    ask(room, change);
    assertThat(music(rig)).isCloseTo(0, within(1e-4));
    room.close();
    awaitMusic(rig);
  }

  @Test
  void closingTakesTheChangesBackAtOnce() throws Exception {
    Rig rig = humming();
    LiveUpdate live = LiveUpdate.listen(rig.audio, "0:" + SECRET);
    ask(link(live.address()), "{mixer: {bus: 'world', solo: true}}");
    live.close();
    assertThat(music(rig)).isCloseTo(0.1, within(1e-4));
  }

  /** It asks for far more than the sockets hold, and reads none of it. */
  @Test
  void aRoomThatStopsReadingHoldsNothingUpAndIsDropped() throws Exception {
    Rig rig = humming();
    for (int i = 0; i < 300; i++) {
      rig.audio.play("hum", Play.at(5, 0, i).volume(0));
    }
    LiveAddress address = LiveAddress.parse(LiveUpdate.listen(rig.audio, "0:" + SECRET).address());
    Socket plain = kept(new Socket());
    plain.setReceiveBufferSize(1024);
    plain.connect(address.socketAddress());
    LiveSocket room = new LiveSocket(plain);
    room.send(address.proof(room.receive(256).split(" ", -1)[2]));
    assertThat(room.receive(256)).isEqualTo(LiveSocket.WELCOME);
    room.send("{mixer: {bus: 'world', solo: true}}");
    assertThat(room.receive(256)).isEqualTo("{}");
    assertThat(music(rig)).isCloseTo(0, within(1e-4));
    for (int i = 0; i < 1000; i++) {
      room.send("{}");
    }
    awaitMusic(rig);
    awaitState(link(address.toString()), State.ATTACHED);
  }

  @Test
  void aWrongSecretGetsNothingAndChangesNothing() throws Exception {
    Rig rig = humming();
    String address = LiveUpdate.listen(rig.audio, "0:" + SECRET).address();
    GameLink room = link(address + "x");
    await(() -> room.ask("{mixer: {bus: 'music', mute: true}}").state() == State.WRONG_SECRET);
    assertThat(room.ask("{}").answer()).isNull();
    assertThat(music(rig)).isCloseTo(0.1, within(1e-4));
    awaitState(link(address), State.ATTACHED);
  }

  @Test
  void aSecondRoomWaitsForTheFirst() throws Exception {
    String address = LiveUpdate.listen(humming().audio, "0:" + SECRET).address();
    GameLink first = link(address);
    GameLink second = link(address);
    awaitState(first, State.ATTACHED);
    awaitState(second, State.TAKEN);
    first.close();
    awaitState(second, State.ATTACHED);
  }

  @Test
  void aGameThatEndsOrRestartsIsShownAsSuch() throws Exception {
    Audio first = humming().audio;
    String address = LiveUpdate.listen(first, "0:" + SECRET).address();
    GameLink room = link(address);
    awaitState(room, State.ATTACHED);
    first.close();
    awaitState(room, State.ENDED);
    awaitState(link(address), State.WAITING);

    Audio second = humming().audio;
    LiveUpdate.listen(second, address);
    awaitState(room, State.ATTACHED);
    assertThat(room.ask("{}").restarts()).isOne();
    second.close();

    LiveUpdate.listen(humming().audio, address + "new");
    awaitState(room, State.NEW_SECRET);
  }

  /** The system keeps a closed port until the thread that waits on it has woken. */
  @Test
  void aGameCanListenAgainOnItsPortAsSoonAsItHasClosedIt() throws Exception {
    Audio audio = humming().audio;
    LiveUpdate live = LiveUpdate.listen(audio, "0:" + SECRET);
    String address = live.address();
    for (int round = 0; round < 100; round++) {
      GameLink caller = link(address + "x");
      awaitState(caller, State.WRONG_SECRET);
      live.close();
      live = LiveUpdate.listen(audio, address);
    }
    awaitState(link(address), State.ATTACHED);
  }

  @Test
  void aGameThatStandsStillKeepsItsRoom() throws Exception {
    ClockedOutput output = new ClockedOutput(2);
    GameLink room = attach(kept(Rig.builder(BANK).output(output).open()));
    Semaphore breakpoint = new Semaphore(0);
    output.onStatus = breakpoint::acquireUninterruptibly;
    assertThat(room.ask("{}").state()).isEqualTo(State.STALLED);
    breakpoint.release(1000);
    assertThat(ask(room, "{clear: true}")).as("not the late report").isEmpty();
  }

  @Test
  void whatIsNoGameIsSentNothing() throws Exception {
    ServerSocket other = kept(new ServerSocket());
    other.bind(new LiveAddress(0, SECRET).socketAddress());
    GameLink room = link(other.getLocalPort() + ":" + SECRET);
    CompletableFuture<State> state = CompletableFuture.supplyAsync(() -> room.ask("{}").state());
    try (Socket caller = other.accept()) {
      caller.getOutputStream().write("220 hello\r\n".getBytes(StandardCharsets.UTF_8));
      assertThat(state.get()).isIn(State.STRANGER, State.STALLED);
      assertThat(caller.getInputStream().read()).isEqualTo(-1);
    }
  }

  @Test
  void badInputIsNamedAndTheGameGoesOn() throws Exception {
    Audio audio = humming().audio;
    LiveUpdate live = LiveUpdate.listen(audio, "0:" + SECRET);
    GameLink room = link("java -jar earshot-cli.jar room --attach " + live.address() + "\n");
    assertThat(ask(room, "{mixer: {bus: 'musik'}}").path("problem").asText()).contains("music");
    assertThat(ask(room, "{param: 'calm', value: 1e99}").path("problem").asText())
        .contains("value");
    assertThat(ask(room, "[").has("problem")).isTrue();
    assertThat(ask(room, "{}").has("buses")).isTrue();
    for (String address : List.of("", "7341", "7341:short", "70000:" + SECRET, "a:1:" + SECRET)) {
      assertThatThrownBy(() -> LiveUpdate.listen(audio, address))
          .isInstanceOf(IllegalArgumentException.class)
          .hasMessageContaining("PORT:SECRET");
    }
    assertThatThrownBy(() -> LiveUpdate.listen(audio, live.address()))
        .isInstanceOf(UncheckedIOException.class)
        .hasMessageContaining("port " + LiveAddress.parse(live.address()).port());
  }

  @Test
  void twoGamesEachGetAPortAndASecret() {
    LiveAddress first = LiveAddress.parse(LiveUpdate.listen(humming().audio).address());
    LiveAddress second = LiveAddress.parse(LiveUpdate.listen(humming().audio).address());
    assertThat(first.port()).isNotEqualTo(second.port());
    assertThat(first.secret()).isNotEqualTo(second.secret());
  }

  @Test
  void aLibGdxGameShowsItsFilesAndObeysAMute(@TempDir Path dir) throws Exception {
    Rig rig = game(EarshotAudio.engineBuilder());
    EarshotAudio gdx = new EarshotAudio(rig.audio);
    GameLink room = attach(gdx.engine());
    gdx.newMusic(new FileHandle(Wavs.tone(dir.resolve("theme.wav"), 900, 3).toFile())).play();
    assertThat(music(rig)).isGreaterThan(0.01);
    assertThat(rows(ask(room, "{}").get("voices"), "/sound", "/bus", "/state"))
        .singleElement()
        .asString()
        .endsWith("/theme music playing");
    ask(room, "{mixer: {bus: 'music', mute: true}}");
    assertThat(music(rig)).isZero();
    gdx.dispose();
    awaitState(room, State.ENDED);
  }

  @Test
  void itsThreadNeverKeepsAGameAliveAndEndsWithTheEngine() throws Exception {
    Rig rig = humming();
    Set<Thread> before = Thread.getAllStackTraces().keySet();
    LiveUpdate.listen(rig.audio, "0:" + SECRET);
    Thread listening =
        Thread.getAllStackTraces().keySet().stream()
            .filter(each -> each.getName().equals("earshot-live-update") && !before.contains(each))
            .findAny()
            .orElseThrow();
    assertThat(listening.isDaemon()).isTrue();
    rig.audio.close();
    listening.join();
  }

  @Test
  void watchingChangesNoSample() throws Exception {
    Rig alone = game(Rig.builder(BANK).seed(1));
    Rig watched = game(Rig.builder(BANK).seed(1));
    GameLink room = attach(watched.audio);
    for (int step = 0; step < 20; step++) {
      List<Clip> heard = new ArrayList<>();
      for (Rig rig : List.of(alone, watched)) {
        rig.audio.play(step % 3 == 0 ? "hum" : "bell", Play.at(step * 3f, 0, 1));
        rig.audio.listener(step * 4f, 0, 0, step);
        heard.add(rig.render(0.05));
      }
      ask(room, "{}");
      assertThat(heard.get(1).left).isEqualTo(heard.get(0).left);
    }
  }

  @Test
  void aRecordingReplaysTheRoomsChangesAndTheSettingsKeepNone(@TempDir Path dir) throws Exception {
    Path scene = dir.resolve("game.jsonl");
    Path saved = dir.resolve("settings.json");
    ClockedOutput output = new ClockedOutput(2);
    FloatBuffer heard = FloatBuffer.allocate(Rig.RATE * 4);
    String settingsBefore;
    try (Audio audio = Rig.builder(BANK).output(output).record(scene).open();
        AudioSettings settings = AudioSettings.builder(audio).open(saved)) {
      settings.volume("music", 0.5);
      settings.flush();
      settingsBefore = Files.readString(saved);
      audio.play("hum");
      audio.play("pad");
      LiveUpdate live = LiveUpdate.listen(audio, "0:" + SECRET);
      GameLink room = link(live.address());
      for (String change :
          List.of(
              "{param: 'calm', value: 4}",
              "{param: 'calm'}",
              "{mixer: {bus: 'music', solo: true, volume: 0.3}}",
              "{mixer: {bus: 'master', mute: true}}",
              "{mixer: {bus: 'master', mute: false}}",
              "{param: 'calm', value: 7}")) {
        heard.put(output.blocks(30));
        ask(room, change);
        ask(room, "{}");
      }
      audio.param("calm", 2);
      heard.put(output.blocks(30));
      settings.volume("music", 0.5);
      settings.flush();
      assertThat(Files.readString(saved)).isEqualTo(settingsBefore);
      live.close();
      heard.put(output.blocks(30));
    }
    assertThat(Files.readString(scene)).contains("\"monitor\"", "\"unsetParam\"");
    Replayed replay = Replayed.of(scene);
    assertThat(replay.warnings()).isEmpty();
    assertThat(replay.firstDifference(Arrays.copyOf(heard.array(), heard.position())))
        .isEqualTo(-1);
  }
}
