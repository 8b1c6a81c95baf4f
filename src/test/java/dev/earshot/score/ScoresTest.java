package dev.earshot.score;

import static dev.earshot.score.Tones.LEVEL;
import static dev.earshot.score.Tones.loop;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.earshot.Play;
import dev.earshot.Refusal;
import dev.earshot.SoundEvent;
import dev.earshot.support.Clip;
import dev.earshot.support.Log;
import dev.earshot.support.Rig;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScoresTest {
  /** 97 beats a minute put no beat on a whole frame or a block's edge. */
  static final double BEAT = 60.0 * Rig.RATE / 97;

  static final String BANK =
      """
      {"loops": [%s, %s, %s, %s], "sounds": [%s],
       "scores": [
        {"id": "light", "bpm": 97, "beatsPerBar": 3, "stems": [
          {"sound": "night", "gain": {"param": "dawn", "points": [[0.15, 1], [0.85, 0]]}},
          {"sound": "dawn", "gain": {"param": "dawn", "points": [[0.15, 0], [0.85, 1]]}}]},
        {"id": "mute", "bpm": 97, "beatsPerBar": 3, "stems": [{"sound": "night", "gain": 0}]},
        {"id": "battle", "bpm": 140, "stems": [{"sound": "drums"}]},
        {"id": "cliff", "bus": "ambience", "stems": [
          {"sound": "sea", "gain": [{"param": "height", "points": [[0, 1], [1, 0.25]]},
                                    {"param": "dawn", "points": [[0, 1], [1, 0.8]]}]}]}]}
      """
          .formatted(
              loop("night", "world", 400),
              loop("dawn", "music", 600),
              loop("drums", "music", 1000),
              loop("sea", "ambience", 200),
              Tones.shot("hit", "world", 2000, 0.1));

  private final Rig rig = Rig.dry(BANK);
  private final Scores scores = Scores.of(rig.audio);

  private Clip settled() {
    return rig.render(1.5).between(1, 1.5);
  }

  @Test
  void atHalfDawnEachDeckIsAtHalfItsLevel() {
    scores.start("light");
    Clip night = settled();
    assertThat(night.amplitudeAt(400)).isCloseTo(LEVEL, within(1e-4));
    assertThat(night.amplitudeAt(600)).isLessThan(1e-5);

    rig.audio.param("dawn", 0.5);
    Clip turning = rig.render(1.5);
    assertThat(turning.between(1, 1.5).amplitudeAt(400)).isCloseTo(LEVEL / 2, within(LEVEL / 200));
    assertThat(turning.between(1, 1.5).amplitudeAt(600)).isCloseTo(LEVEL / 2, within(LEVEL / 200));
    assertThat(turning.between(0, 0.02).amplitudeAt(400)).as("it glides").isGreaterThan(0.09);
  }

  @Test
  void curvesMultiplyAndEachBusHasItsOwnScore() {
    scores.start("cliff");
    scores.start("battle");
    assertThat(settled().amplitudeAt(200)).isCloseTo(LEVEL, within(1e-4));
    rig.audio.param("height", 1);
    assertThat(settled().amplitudeAt(200)).isCloseTo(LEVEL / 4, within(1e-4));
    rig.audio.param("dawn", 1);
    Clip summit = settled();
    assertThat(summit.amplitudeAt(200)).isCloseTo(LEVEL / 4 * 0.8, within(1e-4));
    assertThat(summit.amplitudeAt(1000)).isCloseTo(LEVEL, within(1e-4));
  }

  @Test
  void aStemPlaysOnItsScoresBus() {
    scores.start("light");
    rig.audio.bus("world").mute(true);
    assertThat(settled().amplitudeAt(400)).isCloseTo(LEVEL, within(1e-4));
    rig.audio.bus("music").mute(true);
    assertThat(settled().peak()).isZero();
  }

  @ParameterizedTest
  @CsvSource({"BAR, 1, 3", "BAR, 2, 6", "BEAT, 1, 2", "BAR, 61, 99"})
  void aChangeLandsOnItsFrame(On on, double askedAt, int beat) {
    scores.start("mute");
    rig.render(askedAt);
    scores.start("battle", 0, on);
    Clip after = rig.render(2);

    Rig alone = Rig.dry(BANK);
    Scores.of(alone.audio).start("battle");
    long expected = Math.round(beat * BEAT) + alone.render(0.1).firstSound();
    assertThat(Math.round(askedAt * Rig.RATE) + after.firstSound()).isEqualTo(expected);
  }

  @Test
  void aCrossfadeBeginsOnTheBarAndTakesItsTime() {
    scores.start("light");
    Clip before = rig.render(1);
    Scores.of(rig.audio).start("battle", 1, On.BAR);
    Clip all = before.then(rig.render(2.5));
    double bar = 3 * BEAT / Rig.RATE;
    assertThat(all.between(bar - 0.1, bar).amplitudeAt(400)).isCloseTo(LEVEL, within(1e-4));
    Clip quarter = all.between(bar + 0.2, bar + 0.3);
    assertThat(quarter.amplitudeAt(400)).isCloseTo(Math.cos(Math.PI / 8) * LEVEL, within(1e-3));
    assertThat(quarter.amplitudeAt(1000)).isCloseTo(Math.sin(Math.PI / 8) * LEVEL, within(1e-3));
    assertThat(all.between(bar + 1, bar + 1.5).amplitudeAt(400)).isLessThan(1e-5);
  }

  @ParameterizedTest
  @CsvSource({"true", "false"})
  void aCrossfadeKeepsItsPower(boolean inOneCall) {
    scores.start("light");
    rig.render(1);
    if (!inOneCall) {
      scores.stop("music", 2, On.NOW);
    }
    scores.start("battle", 2, On.NOW);
    Clip fade = rig.render(2.5);
    for (int i = 0; i < 50; i++) {
      double rms = Clip.rms(fade.between(i * 0.05, (i + 1) * 0.05).left);
      assertThat(Clip.decibels(rms * Math.sqrt(2) / LEVEL)).isCloseTo(0, within(0.02));
    }
  }

  @Test
  void aFadeThatIsHurriedNeitherJumpsNorBeginsEarly() {
    scores.start("light");
    Clip before = rig.render(0.7);
    scores.start("mute", 4, On.BEAT);
    scores.stop("music", 0, On.BAR);
    Clip all = before.then(rig.render(2));
    double beat = BEAT / Rig.RATE;
    assertThat(all.between(2 * beat - 0.1, 2 * beat).amplitudeAt(400))
        .isCloseTo(LEVEL, within(1e-4));
    assertThat(all.largestStep()).isLessThan(1.01 * LEVEL * 2 * Math.PI * 400 / Rig.RATE);
    assertThat(all.between(3 * beat + 0.006, 2.7).peak()).isZero();
  }

  @Test
  void aSecondThoughtBeforeTheBarReplacesTheFirst() {
    scores.start("mute");
    rig.render(1);
    scores.start("battle", 0.2, On.BAR);
    rig.render(0.2);
    scores.start("light", 0.2, On.BAR);
    Clip after = rig.render(2);
    for (double t = 0; t < 1.9; t += 0.1) {
      assertThat(after.between(t, t + 0.1).amplitudeAt(1000)).isLessThan(1e-4);
    }
    assertThat(after.between(1.5, 2).amplitudeAt(400)).isCloseTo(LEVEL, within(1e-4));
    assertThat(rig.events(SoundEvent.Type.END))
        .extracting(SoundEvent::sound)
        .containsExactlyInAnyOrder("night", "drums");
  }

  @Test
  void askingEveryFrameStartsItOnceAndStopAllEndsIt() {
    for (int i = 0; i < 10; i++) {
      scores.start("battle", 1, On.BEAT);
      rig.render(0.016);
    }
    assertThat(rig.events(SoundEvent.Type.START)).hasSize(1);
    rig.audio.stopAll(0);
    assertThat(scores.playing("music")).isEmpty();
    scores.start("battle");
    assertThat(settled().amplitudeAt(1000)).isCloseTo(LEVEL, within(1e-4));
  }

  @Test
  void aStopWaitsForTheBar() {
    scores.start("light");
    Clip before = rig.render(1);
    scores.stop("music", 0.1, On.BAR);
    Clip all = before.then(rig.render(2));
    double bar = 3 * BEAT / Rig.RATE;
    assertThat(all.between(bar - 0.1, bar).amplitudeAt(400)).isCloseTo(LEVEL, within(1e-4));
    assertThat(all.between(bar + 0.101, 3).peak()).isZero();
    assertThat(scores.position("music")).isEmpty();
    assertThat(rig.audio.isIdle()).isTrue();
  }

  @Test
  void aStingerLandsOnTheBeatEvenAfterAPause() {
    scores.start("mute");
    rig.render(0.4);
    rig.audio.bus("music").pause(true);
    rig.render(1.2);
    assertThat(scores.stinger("hit", On.BEAT).refusal()).contains(Refusal.PAUSED);
    rig.audio.bus("music").pause(false);
    rig.render(0.08);
    long played = Math.round(scores.position("music").orElseThrow().seconds() * Rig.RATE);
    assertThat(played).isCloseTo(Math.round(0.48 * Rig.RATE), within(1500L));
    scores.stinger("hit", On.BEAT);
    assertThat(played + rig.render(1).firstSound()).isEqualTo(Math.round(BEAT) + 1);
  }

  @Test
  void withNoGridAChangeIsImmediate() {
    scores.stinger("hit", On.BAR);
    assertThat(rig.render(0.2).firstSound()).isEqualTo(1);
    scores.start("cliff", 0, On.BAR);
    rig.render(0.2);
    scores.stop("ambience", 0, On.BAR);
    assertThat(rig.render(0.2).between(0.05, 0.2).peak()).isZero();
  }

  @Test
  void scoresAreOutsideTheCaps() {
    Rig capped = new Rig(Rig.builder(BANK).maxLoops(1));
    capped.audio.param("dawn", 0.5);
    Scores.of(capped.audio).start("light");
    capped.audio.play("drums", Play.defaults().volume(1));
    Clip clip = capped.render(1).between(0.5, 1);
    assertThat(clip.amplitudeAt(400)).isCloseTo(LEVEL / 2, within(1e-3));
    assertThat(clip.amplitudeAt(600)).isCloseTo(LEVEL / 2, within(1e-3));
  }

  @Test
  void aWrongNameIsReportedOnceAndTheMusicGoesOn() {
    scores.start("battle");
    List<String> warnings =
        Log.during(
            () -> {
              scores.start("batle");
              scores.start("batle");
              scores.stop("musik", Double.NaN, On.NOW);
            });
    assertThat(warnings).hasSize(3);
    assertThat(warnings.get(0)).contains("Unknown score \"batle\"", "battle");
    assertThat(settled().amplitudeAt(1000)).isCloseTo(LEVEL, within(1e-4));
  }

  @Test
  void aMissingStemIsReportedAndTheRestPlays(@TempDir Path folder) throws IOException {
    Rig broken =
        Tones.rig(
            folder,
            """
            {"loops": [%s], "samples": [{"id": "gone", "bus": "music", "close": "gone.wav", "loop": true}],
             "scores": [{"id": "duo", "stems": [{"sound": "gone"}, {"sound": "pad"}]}]}
            """
                .formatted(loop("pad", "music", 400)));
    Scores.of(broken.audio).start("duo");
    assertThat(broken.render(0.5).amplitudeAt(400)).isCloseTo(LEVEL, within(1e-4));
    assertThat(broken.events(SoundEvent.Type.REFUSED))
        .extracting(SoundEvent::sound)
        .containsExactly("gone");
    assertThat(broken.audio.loading().failures()).singleElement().asString().contains("gone.wav");
  }
}
