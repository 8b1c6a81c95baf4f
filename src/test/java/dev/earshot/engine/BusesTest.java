package dev.earshot.engine;

import static dev.earshot.engine.Tones.bank;
import static dev.earshot.engine.Tones.loop;
import static dev.earshot.engine.Tones.loops;
import static dev.earshot.engine.Tones.shot;
import static dev.earshot.engine.Tones.sounds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.earshot.Bus;
import dev.earshot.Play;
import dev.earshot.Refusal;
import dev.earshot.SoundBank;
import dev.earshot.Voice;
import dev.earshot.support.Clip;
import dev.earshot.support.Rig;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BusesTest {
  private static final String BANK =
      bank(
          "buses: {engines: {parent: 'world'}},",
          "mixes: {hall: {reverb: {seconds: 1, decay: 3, wet: 1}, limiter: false}, capped: {}},",
          sounds(
              shot("motor", "engines", 200, 2, ""),
              shot("click", "ui", 3000, 2, ""),
              "{id: 'clap', bus: 'engines', duration: 0.02, layers: ["
                  + "{source: {kind: 'noise'}, envelope: [[0, 1, 'set']], wet: 1}]}"),
          loops(loop("theme", "music", 900, "")));

  private final Rig rig = Rig.dry(BANK);

  @Test
  void volumesMultiplyUpTheTreeAndMetersReadAfterThem() {
    rig.audio.bus("engines").volume(0.5);
    rig.audio.bus("sfx").volume(0.5);
    rig.audio.bus("master").volume(0.8);
    rig.audio.play("motor");
    assertThat(rig.render(0.1).peak()).isCloseTo(0.2, within(1e-4));
    assertThat(rig.audio.bus("world").peak()).isCloseTo(0.5, within(0.02));
    assertThat(rig.audio.bus("master").peak()).isCloseTo(0.2, within(0.01));
    assertThat(rig.audio.bus("music").peak()).isZero();
  }

  @Test
  void muteKeepsTheVolume() {
    Bus world = rig.audio.bus("world").volume(0.5).mute(true);
    rig.audio.play("motor");
    assertThat(rig.render(0.1).peak()).isZero();
    world.mute(false);
    assertThat(rig.render(0.1).peak()).isCloseTo(0.5, within(1e-4));
    assertThat(world.volume()).isEqualTo(0.5);
  }

  @Test
  void aBusCanBeSetToSilenceAndFadedUpInOneFrame() {
    rig.audio.bus("world").volume(0).fade(1, 1);
    rig.audio.play("motor");
    Clip clip = rig.render(1.2);
    assertThat(clip.between(0.2, 0.3).amplitudeAt(200)).isCloseTo(0.25, within(0.005));
    assertThat(clip.between(1.1, 1.2).amplitudeAt(200)).isCloseTo(1, within(0.005));
  }

  @ParameterizedTest
  @ValueSource(strings = {"engines", "sfx", "master"})
  void aBussVolumeAppliesOnceToItsReverbSends(String bus) {
    Rig full = new Rig(Rig.builder(BANK).mix("hall"));
    Rig half = new Rig(Rig.builder(BANK).mix("hall"));
    half.audio.bus(bus).volume(0.5);
    full.audio.play("clap");
    half.audio.play("clap");
    double tail = Clip.rms(full.render(0.5).between(0.1, 0.5).left);
    assertThat(tail).isGreaterThan(0.001);
    assertThat(Clip.rms(half.render(0.5).between(0.1, 0.5).left) / tail)
        .isCloseTo(0.5, within(1e-3));
    assertThat(full.audio.isIdle()).isFalse();
    full.render(3);
    assertThat(full.audio.isIdle()).isTrue();
  }

  @Test
  void aPausedBusHoldsItsVoicesAndRefusesNewOnes() {
    Voice motor = rig.audio.play("motor");
    rig.render(1);
    rig.audio.bus("sfx").pause(true);
    rig.render(5);
    assertThat(rig.audio.play("motor").refusal()).contains(Refusal.PAUSED);
    assertThat(rig.audio.bus("engines").isPaused()).isTrue();
    assertThat(motor.time()).isCloseTo(1, within(0.01));
    rig.audio.bus("sfx").pause(false);
    Clip rest = rig.render(1.2);
    assertThat(rest.between(0.9, 0.98).peak()).isCloseTo(1, within(0.001));
    assertThat(rest.between(1, 1.2).peak()).isZero();
  }

  @Test
  void pausingTheGameSparesTheInterfaceAndLowersTheMusic() {
    Stream.of("motor", "click", "theme").forEach(rig.audio::play);
    rig.render(0.2);
    rig.audio.pause(true);
    Clip paused = rig.render(0.5).between(0.3, 0.5);
    assertThat(paused.amplitudeAt(200)).isLessThan(1e-4);
    assertThat(paused.amplitudeAt(3000)).isCloseTo(1, within(0.001));
    assertThat(paused.amplitudeAt(900)).isCloseTo(0.35, within(0.001));
    rig.audio.pause(false);
    Clip resumed = rig.render(0.5).between(0.3, 0.5);
    assertThat(resumed.amplitudeAt(200)).isCloseTo(1, within(0.001));
    assertThat(resumed.amplitudeAt(900)).isCloseTo(1, within(0.001));
  }

  @Test
  void underItsCeilingTheLimiterChangesNoBitEvenAfterItHasWorked() {
    Rig limited = new Rig(Rig.builder(BANK).mix("capped"));
    for (Rig each : List.of(rig, limited)) {
      each.audio.play("theme", Play.defaults().volume(0.89));
    }
    assertThat(limited.render(0.5).left).isEqualTo(rig.render(0.5).left);
    limited.audio.play("clap", Play.defaults().volume(50));
    assertThat(Clip.decibels(limited.render(1.5).peak())).isBetween(-1.01, -1.0);
    rig.render(1.5);
    assertThat(limited.render(0.1).left).isEqualTo(rig.render(0.1).left);
  }

  @Test
  void twoLevelsThatLoadTheSameBankEachRemoveTheirOwn() {
    String common = bank(sounds(shot("motor", "world", 500, 1, "")));
    SoundBank first = SoundBank.parse(common);
    SoundBank second = SoundBank.parse(common);
    rig.audio.addBank(first);
    rig.audio.addBank(SoundBank.parse(bank(sounds(shot("motor", "world", 700, 1, "")))));
    rig.audio.addBank(second);
    rig.audio.removeBank(first);
    rig.audio.play("motor");
    rig.audio.removeBank(SoundBank.parse(common));
    rig.audio.play("motor");
    Clip clip = rig.render(0.2);
    assertThat(clip.amplitudeAt(500)).isCloseTo(1, within(0.001));
    assertThat(clip.amplitudeAt(700)).isCloseTo(1, within(0.001));
  }

  @Test
  void aBankAddedLaterBringsItsBusesAndCanBeTakenAway() {
    SoundBank level =
        SoundBank.parse(
            bank(
                "buses: {birds: {parent: 'ambience'}},",
                sounds(shot("motor", "birds", 500, 1, ""))));
    rig.audio.addBank(level);
    rig.audio.bus("ambience").volume(0.5);
    rig.audio.play("motor");
    rig.audio.removeBank(level);
    rig.audio.play("motor");
    Clip clip = rig.render(0.2);
    assertThat(clip.amplitudeAt(500)).isCloseTo(0.5, within(0.001));
    assertThat(clip.amplitudeAt(200)).isCloseTo(1, within(0.001));
  }
}
