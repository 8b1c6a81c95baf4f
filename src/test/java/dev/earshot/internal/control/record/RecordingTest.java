package dev.earshot.internal.control.record;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.earshot.Audio;
import dev.earshot.Internals;
import dev.earshot.Play;
import dev.earshot.SoundBank;
import dev.earshot.Voice;
import dev.earshot.internal.control.engine.Engine;
import dev.earshot.internal.control.engine.PlayRules;
import dev.earshot.internal.control.transaction.Transaction;
import dev.earshot.internal.planning.bank.Asset;
import dev.earshot.internal.planning.bank.Entry;
import dev.earshot.internal.planning.bank.Falloff;
import dev.earshot.internal.planning.bank.Routing;
import dev.earshot.internal.planning.bank.Sample;
import dev.earshot.internal.planning.plan.PlayOption;
import dev.earshot.internal.planning.plan.PlayOptions;
import dev.earshot.score.On;
import dev.earshot.score.Scores;
import dev.earshot.support.Clip;
import dev.earshot.tools.scene.BankFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(120)
class RecordingTest {
  @TempDir Path dir;
  private Game game;
  private Path scene;

  @BeforeEach
  void setUp() throws IOException {
    game = new Game(dir, 2, false);
    scene = dir.resolve("reports/my run.jsonl");
  }

  private Audio loaded() {
    game.loads.release(1000);
    Audio audio = game.engine().record(scene).open();
    assertThat(audio.loading().await(60)).isTrue();
    return audio;
  }

  private Replayed exactReplay() {
    Replayed replay = Replayed.of(scene);
    assertThat(Clip.peak(game.heard())).isGreaterThan(0.005);
    assertThat(replay.firstDifference(game.heard())).isEqualTo(-1);
    assertThat(replay.warnings()).isEmpty();
    return replay;
  }

  @Test
  void recordingsInLayersReplayFromTheirCopies() throws IOException {
    Files.writeString(
        game.folder.resolve("car.json"),
        """
        {sounds: [{id: 'crash', bus: 'world', duration: 0.1, layers: [
           {source: {kind: 'sample', url: 'takes/c.wav', rate: [0.8, 1.2]}, envelope: [[0, 1, 'set']]}]}],
         loops: [{id: 'car', bus: 'world',
           source: {kind: 'sample', url: 'takes/long.wav', rate: {param: 'rpm', scale: 0.001}}}],
         samples: [{id: 'call', bus: 'world', close: 'takes/a.wav',
           filters: [{type: 'highpass', frequency: [300, 900]}]}]}
        """);
    try (Audio audio = loaded()) {
      audio.addBank(SoundBank.load(game, "car.json"));
      Voice car = audio.play("car", Play.defaults().param("rpm", 900));
      game.render(5);
      assertThat(audio.loading().await(60)).isTrue();
      game.render(20);
      car.param("rpm", 2500);
      assertThat(audio.play("crash").refusal()).isEmpty();
      assertThat(audio.play("call").refusal()).isEmpty();
      game.render(60);
    }
    Files.move(game.folder, dir.resolve("gone"));
    exactReplay();
  }

  @Test
  void aScoresFormReplaysWithItsWaitForAFile() throws IOException {
    SoundBank music =
        game.bank(
            """
            {samples: [{id: 'piece', bus: 'music', close: 'takes/c.wav'},
                       {id: 'tune', bus: 'music', close: 'takes/long.wav', loop: true}],
             scores: [{id: 'calm', bpm: 700, intro: 'piece', outro: 'piece', stems: [{sound: 'tune'}],
                       resume: true, bars: 2, markers: [{name: 'turn', bar: 1, beat: 1}],
                       transitions: [{to: '*', marker: 'turn', via: {sound: 'piece', bars: 0.2}}]},
                      {id: 'war', stems: [{sound: 'tune', gain: 0.3}]}]}
            """);
    try (Audio audio = Audio.builder().bank(music).output(game.output).record(scene).open()) {
      Scores scores = Scores.of(audio);
      scores.start("calm", 0.2, On.NOW);
      game.render(9);
      game.loads.release(1000);
      assertThat(audio.loading().await(60)).isTrue();
      for (String score : List.of("calm", "war", "calm")) {
        scores.start(score);
        game.render(250);
      }
      scores.stop("music", 0.1, On.BAR);
      game.render(250);
    }
    assertThat(exactReplay().events())
        .filteredOn(line -> line.contains("\"start\""))
        .map(line -> line.replaceAll(".*\"sound\":\"(\\w+)\".*", "$1"))
        .containsExactlyInAnyOrder("piece", "tune", "piece", "tune", "tune", "piece");
  }

  @Test
  void theEventLogSaysWhyEachSoundWasMissing() {
    try (Audio audio = game.engine().record(scene).open()) {
      audio.play("lost");
      audio.play("shoot");
      audio.play("shot");
      game.output.stall(0.6);
      game.render(4);
      audio.play("shot");
      game.render(1200);
      audio.update();
    }
    game.loads.release(1000);
    assertThat(exactReplay().events())
        .filteredOn(line -> line.contains("refused"))
        .map(line -> line.replaceAll(".*\"sound\":\"(\\w+)\".*\"reason\":\"(\\w+)\".*", "$1 $2"))
        .containsExactly("shoot unknown", "shot stalled", "lost not_loaded");
  }

  @Test
  void anEffectWhoseDecoderWasWarmIsTooLateInTheReplayToo() throws IOException {
    game.tone("late.wav", 500, 0.2);
    SoundBank bank = game.bank("{samples: [{id: 'tap', bus: 'world', close: 'late.wav'}]}");
    try (Audio audio = game.engine().record(scene).open()) {
      game.loads.release(1000);
      audio.loading().await();
      game.loads.drainPermits();
      audio.addBank(bank);
      audio.play("shot");
      Voice tap = audio.play("tap");
      game.render(400);
      game.loads.release(1000);
      audio.loading().await();
      assertThat(tap.isPlaying()).isFalse();
      game.render(60);
    }
    assertThat(exactReplay().events()).anyMatch(line -> line.contains("not_loaded"));
  }

  @ParameterizedTest
  @CsvSource({"20, true", "1200, false"})
  void anEffectThatWaitedForItsFileHasTheSameFate(int blocks, boolean heard) {
    SoundBank bank = game.bank("{samples: [{id: 'tap', bus: 'world', close: 'takes/a.wav'}]}");
    try (Audio audio = game.engine().record(scene).open()) {
      audio.addBank(bank);
      audio.play("shot");
      Voice tap = audio.play("tap").pan(0.5);
      game.render(blocks);
      game.loads.release(1000);
      audio.loading().await();
      assertThat(tap.isPlaying()).isEqualTo(heard);
      game.render(60);
    }
    exactReplay();
  }

  @Test
  void aCallThatMissedItsBlockMissesItAgain() throws IOException {
    try (Audio audio = loaded()) {
      game.render(1);
      try (Transaction transaction = Internals.engine(audio).transaction()) {
        audio.play("shot");
        game.render(3);
      }
      game.render(40);
    }
    assertThat(Files.readString(scene)).contains("\"applied\"");
    assertThat(Clip.ofInterleaved(exactReplay().samples()).firstSound())
        .isGreaterThanOrEqualTo(4 * 128);
  }

  @Test
  void aLoopThatDiedAwayIsLetGoAtTheSameMoment() throws IOException {
    try (Audio audio = loaded()) {
      Voice hum = audio.play("hum");
      game.render(50);
      hum.volume(0);
      game.render(2000);
      audio.isIdle();
      game.render(5);
      hum.volume(0.2);
      game.render(50);
    }
    assertThat(Files.readString(scene)).contains("\"tick\"");
    exactReplay();
  }

  @Test
  void itReplaysElsewhereWithEachVersionOfAFileAndWithoutTheGame() throws Exception {
    try (Audio audio = loaded()) {
      audio.play("hello");
      game.render(60);
      awaitText("\"play\"");
      game.tone("takes/a.wav", 1500, 0.3);
      long before = audio.loading().bytes();
      Internals.engine(audio).samples().reload(new Asset(game, "takes/a.wav"));
      while (audio.loading().bytes() == before) {
        Thread.sleep(5);
      }
      audio.play("hello");
      game.render(60);
    }
    Files.move(game.folder, dir.resolve("uninstalled"));
    scene = Files.move(dir.resolve("reports"), dir.resolve("inbox")).resolve("my run.jsonl");
    exactReplay();
  }

  private void awaitText(String text) throws Exception {
    while (!Files.exists(scene) || !Files.readString(scene).contains(text)) {
      Thread.sleep(5);
    }
  }

  @Test
  void aSoundThatIsInNoBankIsCarriedToo() {
    try (Audio audio = loaded()) {
      Engine engine = Internals.engine(audio);
      List<Sample.Take> take =
          List.of(new Sample.Take("c", new Asset(game, "takes/c.wav"), 1, null, null));
      Sample sample =
          new Sample(
              new Entry("fetched", null, null, null, null),
              new Routing("world", 1, Falloff.NONE, true),
              take,
              List.of(),
              0,
              0,
              List.of(),
              Sample.Tail.NONE,
              0,
              1,
              0,
              null,
              null,
              null,
              null,
              null,
              Sample.Shaping.NONE);
      assertThat(engine.samples().await(sample, 60)).isTrue();
      engine.play(sample, PlayOptions.DEFAULT.with(PlayOption.PAN, 0.3), PlayRules.NONE);
      game.render(60);
    }
    exactReplay();
  }

  @Test
  void aRecordingCutOffByACrashReplaysToItsLastWholeLine() throws Exception {
    byte[] saved;
    try (Audio audio = loaded()) {
      audio.play("step");
      game.render(30);
      audio.play("shot", Play.defaults().pan(0.25));
      game.render(1);
      awaitText("0.25}\n");
      saved = Files.readAllBytes(scene);
    }
    Files.write(scene, Arrays.copyOf(saved, saved.length - 4));
    assertThat(Replayed.of(scene).firstDifference(game.heard()))
        .isGreaterThanOrEqualTo(2 * 30 * 128);
  }

  @Test
  void itEndsBeforeItGrowsTooLargeToRead() throws IOException {
    try (Audio audio = game.engine().open()) {
      Recorder recorder = Recorder.listen(Internals.engine(audio), scene, 4000);
      recorder.start(true);
      for (int i = 0; i < 200; i++) {
        audio.play("shot");
        game.render(1);
      }
      recorder.finish();
    }
    game.loads.release(1000);
    Replayed replay = Replayed.of(scene);
    assertThat(Files.size(scene)).isBetween(3000L, 4000L);
    assertThat(replay.samples().length).isGreaterThan(20 * 256);
    assertThat(replay.firstDifference(game.heard())).isEqualTo(replay.samples().length);
    assertThat(replay.warnings())
        .singleElement()
        .asString()
        .contains("the game went on", "at most");
  }

  @Test
  void theGameGoesOnWhenTheFileCannotBeWritten() {
    scene = game.folder;
    try (Audio audio = loaded()) {
      audio.play("shot");
      game.render(20);
    }
    assertThat(Clip.peak(game.heard())).isGreaterThan(0.005);
  }

  @Test
  void withOtherBanksNoneOfItsFilesIsRead() throws IOException {
    try (Audio audio = loaded()) {
      audio.addBank(game.extra);
      audio.play("hello");
      game.render(60);
    }
    Files.move(scene.resolveSibling("my run.jsonl.files"), dir.resolve("gone"));
    assertThatThrownBy(() -> Replayed.of(scene))
        .hasMessageContaining("keep a recording's folder beside it");
    BankFile bank = BankFile.load(game.folder, Path.of("bank.json"), List.of());
    assertThat(Replayed.of(scene, bank).firstDifference(game.heard())).isEqualTo(-1);
  }

  @Test
  void aFileOverTheMemoryBudgetIsStreamed() {
    game.loads.release(1000);
    try (Audio audio = game.engine().memoryBudget(200_000).open()) {
      assertThat(audio.loading().await(60)).isTrue();
      assertThat(audio.loading().bytes()).isBetween(100_000L, 200_000L);
    }
  }

  @Test
  void aParameterWithNoNameDoesNotEndTheRecording() {
    try (Audio audio = loaded()) {
      audio.play("shot", Play.defaults().param(null, 1));
      game.render(20);
    }
    assertThat(Clip.peak(game.heard())).isPositive();
    assertThat(Replayed.of(scene).firstDifference(game.heard())).isEqualTo(-1);
  }

  @Test
  void aSetStepKeepsTheVelocityThatItDoesNotName() throws IOException {
    String opening =
        """
        {t: 0, doppler: 1}
        {t: 0, play: 'engine_saw', as: 'car', position: [0, 0, -5], velocity: [0, 0, 60], volume: 0.5}
        """;
    String end = "{t: 0.5, end: true}";
    Path plain = Files.writeString(dir.resolve("plain.jsonl"), opening + end);
    Path set =
        Files.writeString(
            dir.resolve("set.jsonl"), opening + "{t: 0.1, set: 'car', volume: 0.5}" + end);
    assertThat(Replayed.of(set).firstDifference(Replayed.of(plain).samples())).isEqualTo(-1);
  }
}
