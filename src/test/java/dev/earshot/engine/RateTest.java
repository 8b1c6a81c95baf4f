package dev.earshot.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.earshot.Play;
import dev.earshot.SoundEvent;
import dev.earshot.Voice;
import dev.earshot.score.On;
import dev.earshot.score.Scores;
import dev.earshot.support.Clip;
import dev.earshot.support.Rig;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Recipes, buses and scores at a rate that changes as they play. */
class RateTest {
  private static final String BANK =
      """
      {sounds: [{id: 'pair', bus: 'world', duration: 0.5, tail: 0, layers: [
         {source: {kind: 'osc', frequency: {set: 400, to: 800, over: 0.5}},
          filters: [{type: 'lowpass', frequency: {set: 600, to: 2000, over: 0.4}}],
          modulators: [{target: 'gain', rate: 6, depth: 0.1}],
          envelope: [[0, 0, 'set'], [0.1, 0.4, 'linear'], [0.5, 0, 'linear']]},
         {at: 0.6, source: {kind: 'osc', frequency: 1200},
          envelope: [[0, 0, 'set'], [0.2, 0.3, 'linear'], [0.5, 0, 'linear']]}]},
       {id: 'pip', bus: 'music', duration: 0.05, tail: 0, layers: [
         {source: {kind: 'osc', wave: 'square', frequency: 6000}, envelope: [[0, 0.5, 'set']]}]}],
       loops: [{id: 'hum', bus: 'world', source: {kind: 'osc', frequency: 440}}],
       scores: [{id: 'theme', bpm: 120, stems: [{sound: 'hum', gain: 0}]}]}
      """;

  /** The level in each 50 ms. */
  private static double[] outline(Clip clip) {
    return IntStream.range(0, clip.left.length / 2400)
        .mapToDouble(i -> Clip.rms(clip.between(i * 0.05, (i + 1) * 0.05).left))
        .toArray();
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.5, 1.7})
  void aRecipeAtALiveRateSoundsAsIfPlayedAtIt(double rate) {
    Rig planned = Rig.dry(BANK);
    Rig steered = Rig.dry(BANK);
    Rig slowed = Rig.dry(BANK);
    planned.audio.play("pair", Play.defaults().rate(rate));
    steered.audio.play("pair").rate(rate);
    slowed.audio.bus("sfx").rate(rate / 2);
    slowed.audio.bus("world").rate(2);
    slowed.audio.play("pair");
    Clip wanted = planned.render(2.5);
    assertThat(wanted.peak()).isGreaterThan(0.3);
    assertThat(Clip.difference(steered.render(2.5).left, wanted.left)).isLessThanOrEqualTo(0.005);
    assertThat(Clip.difference(slowed.render(2.5).left, wanted.left)).isLessThanOrEqualTo(0.005);
  }

  @Test
  void aRecipeThatIsSlowedHalfWayKeepsItsShapeAndHasNoClick() {
    Rig rig = Rig.dry(BANK);
    Voice voice = rig.audio.play("pair");
    Clip clip = rig.render(0.2);
    voice.rate(0.5);
    clip = clip.then(rig.render(2));
    assertThat(clip.largestStep()).isLessThan(0.6 * 2 * Math.PI * 600 / Rig.RATE);
    // 0.21 s pass before it is slow, so the second layer's 0.6 to 1.1 s come at 0.98 to 1.98 s.
    assertThat(clip.between(0.8, 0.97).peak()).isZero();
    assertThat(clip.between(1.1, 1.8).pitch()).isCloseTo(600, within(0.5));
    assertThat(clip.between(1.37, 1.39).peak()).isCloseTo(0.3, within(0.01));
    assertThat(rig.events(SoundEvent.Type.END).get(0).time()).isCloseTo(1.98, within(0.005));
    assertThat(voice.time()).isCloseTo(voice.length().orElseThrow(), within(1e-3));
  }

  @Test
  void aRecipeRepeatsUntilItIsToldToFinishItsLap() {
    // Modulators run on through the laps.
    Rig rig = Rig.dry(BANK.replace("depth: 0.1", "depth: 0"));
    Voice voice = rig.audio.play("pair", Play.defaults().loop(true));
    double[] first = outline(rig.frames(413 * 128));
    Clip second = rig.render(0.3);
    assertThat(voice.time()).isCloseTo(0.3, within(0.003));
    voice.loop(false);
    second = second.then(rig.render(2));
    assertThat(outline(second.between(0, 1.1))).containsExactly(first, within(0.01));
    assertThat(second.between(1.1, 2.3).peak()).isZero();
    assertThat(voice.isPlaying()).isFalse();
  }

  @Test
  void aSynthesizedLoopFollowsTheRateHasNoLengthAndEndsWhenItMayNotLoop() {
    Rig rig = Rig.dry(BANK);
    Voice hum = rig.audio.play("hum").rate(1.5);
    assertThat(rig.render(1).between(0.5, 1).pitch()).isCloseTo(660, within(0.1));
    assertThat(hum.length()).isEmpty();
    hum.loop(false);
    assertThat(rig.render(0.5).between(0.1, 0.5).peak()).isZero();
    assertThat(hum.isPlaying()).isFalse();
  }

  @Test
  void slowMotionSlowsADelayThatIsUnderWay() {
    Rig rig = Rig.dry(BANK);
    rig.audio.play("pip", Play.defaults().delay(1));
    rig.render(0.4);
    rig.audio.bus("master").rate(0.5);
    assertThat(rig.render(2).firstSound() / (double) Rig.RATE).isCloseTo(1.2, within(0.001));
  }

  @Test
  void aScoresBeatsFollowItsBussRate() {
    Rig rig = Rig.dry(BANK);
    rig.audio.bus("music").rate(0.5);
    Scores scores = Scores.of(rig.audio);
    scores.start("theme");
    rig.render(1.2);
    assertThat(scores.position("music").orElseThrow().seconds()).isCloseTo(0.6, within(0.001));
    scores.stinger("pip", On.BEAT);
    assertThat(rig.render(2).firstSound() / (double) Rig.RATE).isCloseTo(0.8, within(0.001));
  }
}
