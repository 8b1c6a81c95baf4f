package dev.earshot.score;

import static dev.earshot.score.Suite.BAR;
import static dev.earshot.score.Suite.CUT;
import static dev.earshot.score.Suite.FILL;
import static dev.earshot.score.Suite.INTRO;
import static dev.earshot.score.Suite.line;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.earshot.Audio;
import dev.earshot.SoundBank;
import dev.earshot.spi.AssetSource;
import dev.earshot.support.Clip;
import dev.earshot.support.ClockedOutput;
import dev.earshot.support.Log;
import dev.earshot.support.Rig;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each frame of the mix is held against the files. Only the tests of beats call update(). */
@Timeout(120)
class FormTest {
  private static final int END = line(12);

  @TempDir Path folder;
  private Rig rig;
  private Scores scores;
  private Clip heard;

  @BeforeEach
  void open() throws IOException {
    open(Suite.BANK);
  }

  private void open(String bank) throws IOException {
    Suite.write(folder, bank);
    rig = Tones.rig(folder, bank);
    scores = Scores.of(rig.audio);
    heard = new Clip(new float[0], new float[0]);
  }

  private void reopen(String written, String instead) throws IOException {
    assertThat(Suite.BANK).contains(written);
    close();
    open(Suite.BANK.replace(written, instead));
  }

  @AfterEach
  void close() {
    rig.audio.close();
  }

  /** Renders to the edge of a block at or after the frame, and gives that edge. */
  private int until(int frame) {
    int edge = (frame + 127) / 128 * 128;
    heard = heard.then(rig.frames(edge - heard.left.length));
    return edge;
  }

  private static Suite explore(int until) {
    return new Suite(END).once("intro", 0).cut("walk", INTRO, until);
  }

  private void assertHeard(Suite due) {
    until(END);
    assertThat(due.firstDifference(heard.left)).isEqualTo(-1);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void introLoopFillAndNextScoreLandOnTheirFrames(boolean streamed) throws IOException {
    reopen("\"pan\": false", "\"pan\": false, \"stream\": " + streamed);
    scores.start("explore");
    until(line(4.3));
    scores.start("battle");
    assertHeard(explore(line(5)).once("fill", line(5)).from("fight", line(5) + FILL));
  }

  @Test
  void withNoLastBarTheStemsFollowTheIntrosLastFrame() {
    scores.start("boss");
    assertHeard(new Suite(END).once("call", 0).from("fight", 20_011));
  }

  @Test
  void aSetOfRecipesIsAPieceToo() {
    rig.audio.addBank(
        SoundBank.parse(
            "{\"sounds\": [%s], \"sets\": [{\"id\": \"call\", \"variants\": [\"beep\"]}]}"
                .formatted(Tones.shot("beep", "ui", 500, 0.301))));
    scores.start("boss");
    Clip intro = rig.render(0.301);
    assertThat(intro.between(0.1, 0.2).amplitudeAt(500)).isCloseTo(0.1, within(1e-3));
    assertThat(new Suite(9_000).from("fight", 0).firstDifference(rig.frames(9_000).left))
        .isEqualTo(-1);
  }

  @Test
  void aGameThatSaysHowOverrulesTheTransition() {
    scores.start("explore");
    int now = until(line(1.3));
    EventTable.of(rig.audio).emit("ambush");
    assertHeard(explore(now).from("fight", now));
  }

  @Test
  void anEventGoesByTheTransitionEvenDuringTheIntro() {
    scores.start("explore");
    until(line(-1.5));
    EventTable.of(rig.audio).emit("alarm");
    assertHeard(
        new Suite(END)
            .cut("intro", 0, line(-1))
            .once("fill", line(-1))
            .from("fight", line(-1) + FILL));
  }

  @Test
  void anyOtherScoreWaitsForTheMarkerInTheNextLap() {
    scores.start("explore");
    until(line(0.5));
    scores.start("boss");
    assertHeard(explore(line(4)).once("call", line(4)).from("fight", line(4) + 20_011));
  }

  @Test
  void theOutroPlaysFromTheNextMarkerOfTheNameAndThenAllIsIdle() {
    scores.start("explore");
    until(line(4.1));
    EventTable.of(rig.audio).emit("rest");
    assertHeard(explore(line(5 + 2.0 / 3)).once("outro", line(5 + 2.0 / 3)));
    assertThat(rig.audio.isIdle()).isTrue();
  }

  @Test
  void aScoreFollowsTheOutrosLastBarAndBeginsAnew() {
    scores.start("explore");
    until(line(0.5));
    scores.stop("music", 0, On.BAR);
    until(line(1.5));
    scores.start("explore");
    int again = line(1) + FILL;
    assertHeard(
        explore(line(1)).once("outro", line(1)).once("intro", again).from("walk", again + INTRO));
  }

  @Test
  void aSecondThoughtDuringTheFillTakesThePlaceAfterIt() {
    scores.start("explore");
    until(line(0.5));
    scores.start("battle");
    until(line(1.5));
    scores.start("boss");
    int next = line(1) + FILL;
    assertHeard(
        explore(line(1)).once("fill", line(1)).once("call", next).from("fight", next + 20_011));
  }

  @Test
  void aSecondThoughtBeforeTheFillKeepsTheSoonerMoment() {
    scores.start("explore");
    until(line(0.5));
    scores.start("battle");
    until(line(0.7));
    scores.start("boss");
    assertHeard(explore(line(1)).once("call", line(1)).from("fight", line(1) + 20_011));
  }

  @Test
  void aTransitionThatIsCalledOffIsNeverHeard() {
    scores.start("explore");
    until(line(1.2));
    scores.start("battle");
    until(line(1.5));
    scores.start("explore");
    assertHeard(new Suite(END).once("intro", 0).from("walk", INTRO));
  }

  @Test
  void aStopEndsAFillThatAnEarlierChangeHadSpared() {
    scores.start("explore");
    until(line(0.5));
    scores.start("battle");
    until(line(1.1));
    scores.start("boss", 0, On.BAR);
    int now = until(line(1.3));
    scores.stop("music", 0, On.NOW);
    assertHeard(explore(line(1)).cut("fill", line(1), now).once("outro", now));
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aScoreResumesAtTheBarInWhichItWasLeft(boolean streamed) throws IOException {
    reopen("\"pan\": false", "\"pan\": false, \"stream\": " + streamed);
    scores.start("explore");
    int left = until(line(5.6));
    scores.start("battle", 0, On.NOW);
    int back = until(line(7.2));
    scores.start("explore");
    until(line(8));
    assertThat(scores.position("music").orElseThrow().bar()).isEqualTo(2 + 5);
    scores.stingerAtMarker("call", "turn");
    scores.start("battle");
    int place = line(5) - INTRO;
    int bar = back + line(6) - line(5);
    assertHeard(
        explore(left)
            .cut("fight", left, back)
            .add("walk", back, place, bar, CUT, CUT)
            .once("call", back + line(7) - line(5))
            .once("fill", bar)
            .from("fight", bar + FILL));
  }

  @ParameterizedTest
  @ValueSource(doubles = {-1.5, 0.7, 1.5})
  void stopAllEndsAllThatWasToComeAndForgetsThePlace(double bar) {
    scores.start("explore");
    until(line(Math.min(bar, 0.5)));
    scores.start(bar < 0 ? "explore" : "battle");
    until(line(bar + 0.1));
    rig.audio.stopAll(0);
    rig.frames(256);
    assertThat(rig.frames(END / 128 * 128).peak()).isZero();
    assertThat(rig.audio.isIdle()).isTrue();
    heard = new Clip(new float[0], new float[0]);
    scores.start("explore");
    assertHeard(new Suite(END).once("intro", 0).from("walk", INTRO));
  }

  @Test
  void pausesInTheIntroAndInTheFillOnlyPutAllOff() {
    scores.start("explore");
    int late = pauseAt(line(-1.5), 0);
    until(line(0.5) + late);
    scores.start("battle");
    late = pauseAt(line(1.5) + late, late);
    until(END);
    Suite due = new Suite(END).once("fill", line(1) + late).from("fight", line(1) + FILL + late);
    int from = line(1.8) + late;
    Arrays.fill(due.due, 0, from, 0);
    Arrays.fill(heard.left, 0, from, 0);
    assertThat(due.firstDifference(heard.left)).isEqualTo(-1);
  }

  /** Gives the frames lost so far. The fade into a pause is still played. */
  private int pauseAt(int frame, int lost) {
    int start = until(frame);
    rig.audio.bus("music").pause(true);
    int end = until(start + 40_000);
    rig.audio.bus("music").pause(false);
    assertThat(heard.between((start + 500.0) / Rig.RATE, (double) end / Rig.RATE).peak()).isZero();
    return lost + end - start - 256;
  }

  @Test
  void fadesRunOnFromAnIntroIntoItsStems() {
    scores.start("boss", 1, On.NOW);
    Suite in = new Suite(END).once("call", 0).from("fight", 20_011);
    for (int i = 0; i < Rig.RATE; i++) {
      in.due[i] *= Math.sin(Math.PI / 2 * i / Rig.RATE);
    }
    assertHeard(in);

    rig.audio.stopAll(0);
    rig.frames(1280);
    scores.start("boss");
    Clip all = rig.frames(12_800);
    scores.stop("music", 1, On.NOW);
    Suite out = new Suite(END).once("call", 0).from("fight", 20_011);
    for (int i = 12_800; i < END; i++) {
      out.due[i] *= Math.cos(Math.PI / 2 * Math.min(1, (i - 12_800.0) / Rig.RATE));
    }
    assertThat(out.firstDifference(all.then(rig.frames(END)).left)).isEqualTo(-1);
  }

  @Test
  void beatsAndMarkersRunThroughTheIntroAndTheFill() {
    List<String> marks = new ArrayList<>();
    List<ScorePosition> beats = new ArrayList<>();
    scores.onMarker((name, at) -> marks.add(name + " " + at.bar() + ":" + at.beatInBar()));
    scores.onBeat(beats::add);
    scores.start("explore");
    for (int frame = 0; frame < END; frame += 1024) {
      until(frame);
      scores.start(frame < line(6.5) ? "explore" : "battle");
      rig.audio.update();
    }
    assertThat(marks)
        .containsExactly("top 2:0", "turn 3:2", "turn 5:0", "top 6:0", "turn 7:2", "turn 9:0");
    List<ScorePosition> explore = beats.stream().filter(b -> b.score().equals("explore")).toList();
    assertThat(explore).hasSize(3 * (2 + 7 + 1));
    for (int i = 0; i < explore.size(); i++) {
      assertThat(explore.get(i).beats()).isEqualTo(i);
      assertThat(explore.get(i).seconds()).isCloseTo(i * BAR / 3 / Rig.RATE, within(1e-4));
    }
    assertThat(beats.get(explore.size())).hasToString("battle at bar 0, beat 0");
  }

  @Test
  void anUpbeatIsTheEndOfTheFirstBar() throws IOException {
    reopen("\"intro\", \"bars\": 2", "\"intro\", \"seconds\": " + 4 * 60.0 / 291);
    List<String> beats = new ArrayList<>();
    scores.onBeat(beat -> beats.add(beat.bar() + ":" + beat.beatInBar()));
    scores.start("explore");
    until((int) (BAR * 4.5 / 3));
    rig.audio.update();
    assertThat(beats).containsExactly("0:2", "1:0", "1:1", "1:2", "2:0");
  }

  @Test
  void afterAHitchOnlyTheLatestMarkersCome() {
    List<Long> bars = new ArrayList<>();
    scores.onMarker((name, at) -> bars.add(at.bar()));
    scores.start("explore");
    rig.frames(line(100.5));
    rig.audio.update();
    assertThat(bars).hasSize(64).isSorted().endsWith(102L);
  }

  @Test
  void anUnknownMarkerIsReportedAndTheBarDoes() {
    scores.start("explore");
    until(line(0.5));
    assertThat(Log.during(() -> scores.startAtMarker("battle", 0, "trun")))
        .singleElement()
        .asString()
        .contains("Unknown marker \"trun\"", "turn");
    assertHeard(explore(line(1)).from("fight", line(1)));
  }

  @Test
  void aPieceWhoseFileIsMissingIsLeftOut() throws IOException {
    Files.delete(folder.resolve("intro.wav"));
    Files.delete(folder.resolve("fill.wav"));
    scores.start("explore");
    until(10_000);
    scores.start("battle");
    assertHeard(new Suite(END).cut("walk", 0, FILL).from("fight", FILL));
    assertThat(rig.audio.loading().failures()).hasSize(2);
  }

  @Test
  void aSavedTransitionAppliesToTheScoreThatIsPlaying() throws IOException {
    scores.start("explore");
    until(line(0.5));
    String saved = Suite.BANK.replace("{\"sound\": \"fill\", \"bars\": 1}", "\"call\"");
    rig.audio.addBank(SoundBank.load(Files.writeString(folder.resolve("saved.json"), saved)));
    scores.start("battle");
    assertHeard(explore(line(1)).once("call", line(1)).from("fight", line(1) + 20_011));
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aScoreWaitsForItsIntrosFileUnlessAllIsStopped(boolean stopped) {
    CompletableFuture<Void> disk = new CompletableFuture<>();
    AssetSource slow =
        name -> {
          if (name.equals("call.wav")) {
            disk.join();
          }
          return AssetSource.folder(folder).open(name);
        };
    ClockedOutput out = new ClockedOutput(2);
    try (Audio audio =
        Audio.builder().bank(SoundBank.load(slow, "bank.json")).mix("dry").output(out).open()) {
      Scores.of(audio).start("boss");
      double before = out.render(0.8).peak();
      if (stopped) {
        audio.stopAll(0);
      }
      disk.complete(null);
      assertThat(before).isZero();
      assertThat(audio.loading().await(60)).isTrue();
      // The last file is handed over within a transaction, which this call waits out.
      audio.isIdle();
      Suite due = new Suite(Rig.RATE);
      Clip clip = out.render(1);
      assertThat(
              (stopped ? due : due.once("call", 0).from("fight", 20_011))
                  .firstDifference(clip.left))
          .isEqualTo(-1);
    }
  }
}
