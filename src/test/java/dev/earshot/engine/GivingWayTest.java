package dev.earshot.engine;

import static dev.earshot.engine.Tones.bank;
import static dev.earshot.engine.Tones.loop;
import static dev.earshot.engine.Tones.loops;
import static dev.earshot.engine.Tones.shot;
import static dev.earshot.engine.Tones.sounds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.earshot.Play;
import dev.earshot.Refusal;
import dev.earshot.Voice;
import dev.earshot.support.Clip;
import dev.earshot.support.Rig;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What cannot be heard gives way first, and music never gives way to effects. */
class GivingWayTest {
  private final Rig rig =
      Rig.dry(
          bank(
              sounds(
                  shot("gun", "weapons", 200, 30, ""),
                  shot("step", "world", 1000, 1, ""),
                  shot("track", "calm", 3000, 30, ""),
                  shot("line", "dialogue", 3000, 30, ""),
                  shot("pair", "world", 500, 30, "maxConcurrent: 2, steal: true")),
              loops(
                  loop("drone", "weapons", 200, ""),
                  loop("wind", "world", 1000, ""),
                  loop("bed", "music", 3000, "priority: 0.01")),
              "buses: {calm: {parent: 'music', priority: 0.1}, weapons: {volume: {param: 'deaf', scale: -1, add: 1}}},",
              "snapshots: {hush: {weapons: {volume: 0}}}"));

  private List<Voice> fill(String id) {
    return IntStream.range(0, 32)
        .mapToObj(i -> rig.audio.play(id, Play.defaults().volume(0.6)))
        .toList();
  }

  private void silence(String how, List<Voice> voices, boolean on) {
    switch (how) {
      case "mute" -> rig.audio.bus("weapons").mute(on);
      case "pause" -> rig.audio.bus("weapons").pause(on);
      case "volume" -> rig.audio.bus("weapons").volume(on ? 0 : 1);
      case "snapshot" -> rig.audio.snapshot("hush", on ? 1 : 0, 0);
      case "param" -> rig.audio.param("deaf", on ? 1 : 0);
      default -> voices.forEach(voice -> voice.pause(on));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"mute", "pause", "volume", "snapshot", "param", "voice"})
  void silentOneShotsGiveWayAndCompeteAgainWhenTheyAreBack(String how) {
    List<Voice> guns = fill("gun");
    Play quiet = Play.defaults().volume(0.1);
    assertThat(rig.audio.play("step", quiet).refusal()).contains(Refusal.GLOBAL_FULL);
    silence(how, guns, true);
    rig.render(0.4);
    rig.audio.play("step", quiet);
    assertThat(rig.render(0.5).amplitudeAt(1000)).isCloseTo(0.1, within(0.005));
    silence(how, guns, false);
    assertThat(rig.audio.play("step", quiet).refusal()).contains(Refusal.GLOBAL_FULL);
  }

  @ParameterizedTest
  @ValueSource(strings = {"mute", "pause", "volume", "snapshot", "param", "voice"})
  void silentLoopsGiveWayAndComeBack(String how) {
    List<Voice> drones = fill("drone");
    Voice wind = rig.audio.play("wind", Play.defaults().volume(0.1));
    assertThat(wind.isVirtual()).isTrue();
    silence(how, drones, true);
    assertThat(rig.render(1).between(0.5, 1).amplitudeAt(1000)).isCloseTo(0.1, within(0.005));
    silence(how, drones, false);
    assertThat(wind.isVirtual()).isTrue();
  }

  @Test
  void aPlayThatCannotBeHeardTakesNoPlaceFromOneThatCan() {
    fill("step");
    rig.audio.bus("weapons").mute(true);
    assertThat(rig.audio.play("gun").refusal()).contains(Refusal.GLOBAL_FULL);
  }

  @Test
  void inAGroupASilentVoiceGoesBeforeTheOldest() {
    Voice oldest = rig.audio.play("pair");
    Voice silent = rig.audio.play("pair").volume(0);
    rig.audio.play("pair");
    assertThat(oldest.isPlaying()).isTrue();
    assertThat(silent.isPlaying()).isFalse();
  }

  @ParameterizedTest
  @CsvSource({"track, gun", "line, gun", "bed, drone"})
  void musicAndSpeechAreNeitherStolenNorRefusedForEffects(String music, String effect) {
    Voice before = rig.audio.play(music, Play.defaults().volume(0.3));
    fill(effect);
    fill(effect);
    assertThat(rig.render(0.5).between(0.2, 0.5).amplitudeAt(3000)).isCloseTo(0.3, within(0.01));
    before.stop();
    rig.audio.play(music, Play.defaults().volume(0.2));
    assertThat(rig.render(0.5).between(0.2, 0.5).amplitudeAt(3000)).isCloseTo(0.2, within(0.01));
  }

  @Test
  void musicHasACapOfItsOwn() {
    fill("track");
    assertThat(rig.audio.play("track", Play.defaults().volume(0.1)).refusal())
        .contains(Refusal.GLOBAL_FULL);
    assertThat(rig.audio.play("step").isPlaying()).isTrue();
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void musicWaitsOutAPauseFromItsTop(boolean hidden) {
    Consumer<Boolean> hold = hidden ? rig.audio::hide : rig.audio.bus("music")::pause;
    hold.accept(true);
    Voice track = rig.audio.play("track");
    Voice routed = rig.audio.play("step", Play.defaults().bus("calm"));
    assertThat(rig.render(40).peak()).isZero();
    hold.accept(false);
    Clip clip = rig.render(0.5).between(0.1, 0.5);
    assertThat(clip.amplitudeAt(3000)).isCloseTo(1, within(0.01));
    assertThat(clip.amplitudeAt(1000)).isCloseTo(1, within(0.01));
    assertThat(track.time()).isCloseTo(0.5, within(0.005)).isEqualTo(routed.time());
  }

  @Test
  void musicStartsAtVolumeZero() {
    Voice track = rig.audio.play("track", Play.defaults().volume(0));
    assertThat(rig.render(0.2).peak()).isZero();
    track.volume(0.4);
    assertThat(rig.render(0.6).between(0.3, 0.6).amplitudeAt(3000)).isCloseTo(0.4, within(0.005));
  }
}
