package dev.earshot.effects;

import static dev.earshot.effects.Desk.largestDifference;
import static dev.earshot.effects.Desk.noise;
import static dev.earshot.effects.Desk.signal;
import static dev.earshot.effects.Desk.sine;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.earshot.Audio;
import dev.earshot.Play;
import dev.earshot.SoundBank;
import dev.earshot.support.Clip;
import dev.earshot.support.Rig;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ProfilesTest {
  private static final float[] LEFT =
      signal(20_000, i -> i % 997 == 0 ? -1 : Math.sin(i * 0.01 * i));
  private static final float[] RIGHT = noise(1, 1, 20_000);

  private static Rig open(String mix, String bus) {
    return new Rig(
        new Desk()
            .sound("in", bus, LEFT, RIGHT)
            .sound("loud", "weapons", sine(1000, 0.5, 1))
            .builder("buses: {stem: {parent: 'music'}}")
            .mix(mix));
  }

  @ParameterizedTest
  @ValueSource(strings = {"sfx", "world", "master", "music", "dialogue"})
  void underUnityAFileComesOutAsItWentIn(String bus) {
    Rig rig = open("unity", bus);
    rig.audio.play("in");
    Clip clip = rig.frames(LEFT.length);
    assertThat(largestDifference(clip.left, LEFT)).isZero();
    assertThat(largestDifference(clip.right, RIGHT)).isZero();
  }

  @Test
  void unityLimitsOnlyWhatWouldLeaveAboveFullScale() {
    Rig rig = open("unity", "sfx");
    rig.audio.bus("sfx").volume(0.5);
    rig.audio.play("in");
    rig.audio.play("in");
    assertThat(largestDifference(rig.frames(4096).right, RIGHT)).isZero();
    rig.audio.bus("sfx").volume(1);
    assertThat(rig.frames(4096).peak()).isBetween(0.99, 1.0);
  }

  @ParameterizedTest
  @ValueSource(strings = {"music", "stem", "dialogue"})
  void byDefaultMusicAndSpeechAreTheFileTimesMaster(String bus) {
    Rig rig = open("art_scene", bus);
    rig.audio.play("in");
    assertThat(
            largestDifference(
                rig.frames(LEFT.length).right, signal(LEFT.length, i -> 0.85f * RIGHT[i])))
        .isZero();
  }

  @Test
  void effectsAreStillCompressedAndTheSumIsStillLimited() {
    Rig rig = open("art_scene", "music");
    rig.audio.play("loud");
    double quiet = rig.render(0.2).between(0.1, 0.2).peak();
    rig.audio.bus("weapons").volume(2);
    assertThat(rig.render(0.3).between(0.2, 0.3).peak() / quiet).isBetween(1.5, 1.95);
    rig.audio.play("in");
    assertThat(Clip.decibels(rig.render(0.2).peak())).isBetween(-1.1, -1.0);
  }

  @Test
  void theDefaultReverbsTrebleDiesSooner() {
    Rig rig =
        new Rig(
            Audio.builder()
                .bank(
                    SoundBank.parse(
                        """
        {id: 's', bus: 'sfx', duration: 0.01, tail: 0, layers: [
          {source: {kind: 'noise'}, wet: 1, envelope: [[0, 0.5, 'set']]}]}
        """))
                .seed(1));
    rig.audio.play("s");
    float[] tail = rig.render(3.5).between(0.05, 3.5).left;
    assertThat(EffectsTest.decayTime(tail, 500)).isCloseTo(2.9, withinPercentage(10));
    assertThat(EffectsTest.decayTime(tail, 8000)).isCloseTo(1.45, withinPercentage(10));
  }

  @Test
  void theDefaultReverbFillsBothEars() {
    Rig rig =
        new Rig(
            Audio.builder()
                .bank(
                    SoundBank.parse(
                        """
        {id: 's', bus: 'sfx', duration: 0.01, tail: 0, pan: true, layers: [
          {source: {kind: 'noise'}, wet: 1, envelope: [[0, 0.5, 'set']]}]}
        """))
                .seed(1));
    rig.audio.play("s", Play.defaults().pan(-1));
    Clip clip = rig.render(1.5);
    assertThat(Clip.peak(clip.between(0, 0.01).right)).isLessThan(clip.peak() / 100);
    Clip tail = clip.between(0.2, 1.5);
    assertThat(Clip.decibels(Clip.rms(tail.left) / Clip.rms(tail.right))).isCloseTo(0, within(3.0));
  }
}
