package dev.earshot.engine;

import static dev.earshot.engine.Tones.bank;
import static dev.earshot.engine.Tones.loop;
import static dev.earshot.engine.Tones.loops;
import static dev.earshot.engine.Tones.shot;
import static dev.earshot.engine.Tones.sounds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.earshot.Play;
import dev.earshot.SoundEvent;
import dev.earshot.Voice;
import dev.earshot.score.Dialogue;
import dev.earshot.score.On;
import dev.earshot.score.Scores;
import dev.earshot.spi.Mix;
import dev.earshot.support.Clip;
import dev.earshot.support.Rig;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Every call on a voice that is waiting, fading, paused or virtual. */
class VoiceStatesTest {
  private static final String BANK =
      bank(
          sounds(shot("shot", "world", 500, 60, ""), shot("hello", "dialogue", 700, 2, "")),
          loops(loop("loop", "world", 500, ""), loop("stem", "music", 300, "")),
          "scores: [{id: 'a', bpm: 60, stems: [{sound: 'stem'}]}, {id: 'b', bpm: 60, stems: [{sound: 'loop'}]}]");

  private static final Map<String, Consumer<Voice>> CALLS =
      new TreeMap<>(
          Map.of(
              "volume", voice -> voice.volume(0.5),
              "fade", voice -> voice.fade(0.5, 0.2),
              "rate", voice -> voice.rate(2),
              "seek", voice -> voice.seek(7),
              "position",
                  voice -> voice.position(new Vector3f(1, 0, 0)).velocity(new Vector3f(1, 0, 0)),
              "place", voice -> voice.distance(1).pan(-0.3).occlusion(0.2),
              "tune", voice -> voice.frequency(400).param("any", 1),
              "loop", voice -> voice.loop(true),
              "resume", voice -> voice.pause(false),
              "stop", voice -> voice.stop(20)));

  private final Rig rig = Rig.dry(BANK);

  static Stream<Arguments> cases() {
    return Stream.of("waiting", "fading", "paused", "virtual")
        .flatMap(
            state ->
                Stream.of("shot", "loop")
                    .flatMap(
                        id -> CALLS.keySet().stream().map(call -> Arguments.of(state, id, call))));
  }

  private Voice voiceThatIs(String state, String id) {
    Voice voice = rig.audio.play(id, Play.defaults().delay(state.equals("waiting") ? 1 : 0));
    rig.render(0.1);
    switch (state) {
      case "fading" -> voice.stop(3);
      case "paused" -> voice.pause(true);
      case "virtual" -> voice.volume(0);
      default -> {}
    }
    rig.render(0.3);
    return voice;
  }

  @ParameterizedTest
  @MethodSource("cases")
  void anyCallLeavesAVoiceThatPausesAndStopsAndEndsOnce(String state, String id, String call) {
    Voice voice = voiceThatIs(state, id);
    CALLS.get(call).accept(voice);
    Clip next = rig.render(0.3);
    boolean woken =
        state.equals("paused")
            ? call.equals("resume")
            : state.equals("virtual") && Set.of("volume", "fade").contains(call);
    assertThat(next.peak() > 0.1).isEqualTo(state.equals("fading") || woken);
    assertThat(next.largestStep()).isLessThan(2 * Math.PI * 1000 / Rig.RATE * 1.05);

    voice.pause(true);
    assertThat(rig.render(2).between(0.02, 2).peak()).isZero();
    voice.stop();
    voice.pause(false);
    assertThat(rig.render(2).peak()).isZero();
    assertThat(rig.events(SoundEvent.Type.END)).hasSize(1);
    assertThat(rig.audio.isIdle()).isTrue();
  }

  @ParameterizedTest
  @CsvSource({"shot, true", "loop, true", "shot, false", "loop, false"})
  void aPauseSilencesAStopsFadeWhichGoesOnAfterIt(String id, boolean own) {
    Voice voice = rig.audio.play(id);
    Consumer<Boolean> pause = own ? voice::pause : rig.audio::pause;
    rig.render(0.2);
    voice.stop(3);
    rig.render(1);
    pause.accept(true);
    assertThat(rig.render(5).between(0.01, 5).peak()).isZero();
    pause.accept(false);
    Clip rest = rig.render(2.5);
    assertThat(rest.between(0.49, 0.51).peak()).isCloseTo(0.5, within(0.01));
    assertThat(rest.between(2, 2.5).peak()).isZero();
    assertThat(rig.events(SoundEvent.Type.END)).hasSize(1);
  }

  @Test
  void aSeekDoesNotCutADelayShort() {
    Voice voice = rig.audio.play("shot", Play.defaults().delay(1)).seek(30);
    assertThat(rig.render(1.5).firstSound()).isBetween(Rig.RATE - Mix.BLOCK_FRAMES, Rig.RATE + 2);
    assertThat(voice.time()).isCloseTo(30.5, within(0.003));
  }

  @ParameterizedTest
  @CsvSource({"0, 0, NOW", "0, 5, NOW", "0.1, 0, NOW", "0, 0, BAR", "0.1, 5, BAR"})
  void stopAllEndsAScoreThatFadesOnAPausedBus(double pauseLeft, double fade, On on) {
    Scores scores = Scores.of(rig.audio);
    scores.start("a");
    rig.render(0.5);
    scores.start("b", 2, on);
    rig.render(0.5);
    rig.audio.bus("music").pause(true);
    rig.render(4);
    rig.audio.stopAll(fade);
    rig.render(pauseLeft);
    rig.audio.bus("music").pause(false);
    assertThat(rig.render(6).peak()).isZero();
    assertThat(scores.position("music")).isEmpty();
    assertThat(rig.audio.isIdle()).isTrue();
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void stoppingTheBusEmptiesTheDialoguesQueueAndStillCaptionsIt(boolean all) {
    Dialogue dialogue = Dialogue.of(rig.audio);
    dialogue.say("Ann", "One", "hello");
    dialogue.queue("Bo", "Two", "hello");
    rig.render(0.2);
    if (all) {
      rig.audio.stopAll(0);
    } else {
      rig.audio.bus("dialogue").stop();
    }
    rig.render(0.1);
    assertThat(rig.events(SoundEvent.Type.CAPTION)).hasSize(2);
    assertThat(dialogue.queued()).isZero();
    assertThat(rig.render(1).peak()).isZero();
    dialogue.queue("Cy", "Three", "hello");
    assertThat(rig.render(0.2).peak()).isGreaterThan(0.5);
  }
}
