package dev.earshot.engine;

import static dev.earshot.engine.Tones.bank;
import static dev.earshot.engine.Tones.loop;
import static dev.earshot.engine.Tones.loops;
import static dev.earshot.engine.Tones.shot;
import static dev.earshot.engine.Tones.sounds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.earshot.Audio;
import dev.earshot.PlanInput;
import dev.earshot.Planner;
import dev.earshot.Play;
import dev.earshot.Refusal;
import dev.earshot.SoundBank;
import dev.earshot.SoundEvent;
import dev.earshot.SoundPlan;
import dev.earshot.Voice;
import dev.earshot.internal.control.engine.EngineEvent;
import dev.earshot.internal.control.limiter.Reason;
import dev.earshot.support.Clip;
import dev.earshot.support.Rig;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class VoiceLimiterTest {
  private static final String BANK =
      bank(
          "groups: {few: {maxConcurrent: 2}, thief: {maxConcurrent: 2, steal: true},",
          "strict: {maxConcurrent: 1, cooldown: 0.25, maxDistance: 40}},",
          sounds(
              shot("plain", "world", 440, 1, ""),
              shot("gun", "weapons", 880, 1, ""),
              shot("faint", "world", 440, 1, "falloff: 'game_voice'"),
              shot("few", "world", 440, 1, "group: 'few'"),
              shot("thief", "world", 100, 1, "group: 'thief'"),
              shot("strict", "world", 440, 1, "group: 'strict', falloff: 'game_voice'"),
              shot("own", "world", 440, 1, "maxConcurrent: 1, cooldown: 0.1"),
              "{id: 'varied', bus: 'world', duration: [0.1, 0.2], cooldown: 0.05, layers: ["
                  + "{source: {kind: 'noise'}, gain: {param: 'g'}, envelope: [[0, 1, 'set']]}]}"),
          loops(loop("hum", "music", 100, "")));

  private final Rig rig = Rig.dry(BANK);

  private Refusal refusal(String id, Play play) {
    return rig.audio.play(id, play).refusal().orElse(null);
  }

  @Test
  void theRulesApplyInOrderAndEachGivesItsReason() {
    Play near = Play.defaults().distance(39.9);
    assertThat(refusal("strikt", near)).isEqualTo(Refusal.UNKNOWN);
    assertThat(refusal("strict", near)).isNull();
    assertThat(refusal("strict", near.distance(500))).isEqualTo(Refusal.INAUDIBLE);
    assertThat(refusal("strict", near.distance(40))).isEqualTo(Refusal.DISTANCE);
    assertThat(refusal("strict", near)).isEqualTo(Refusal.COOLDOWN);
    rig.render(0.26);
    assertThat(refusal("strict", near)).isEqualTo(Refusal.GROUP_FULL);
    rig.render(0.75);
    assertThat(refusal("strict", near)).isNull();

    assertThat(rig.audio.stats().refused()).isEqualTo(5);
    assertThat(rig.audio.stats().refused(Refusal.COOLDOWN)).isEqualTo(1);
    assertThat(rig.events(SoundEvent.Type.REFUSED))
        .extracting(event -> event.voice().refusal().orElseThrow().name())
        .containsExactly("UNKNOWN", "INAUDIBLE", "DISTANCE", "COOLDOWN", "GROUP_FULL");
  }

  @Test
  void aSoundCanHaveLimitsOfItsOwn() {
    assertThat(refusal("own", Play.defaults())).isNull();
    assertThat(refusal("own", Play.defaults())).isEqualTo(Refusal.COOLDOWN);
    rig.render(0.2);
    assertThat(refusal("own", Play.defaults())).isEqualTo(Refusal.GROUP_FULL);
  }

  @Test
  void aVariantKeepsItsLimitsInASetOfSets() {
    Rig layered =
        Rig.dry(
            bank(
                sounds(
                    "{id: 'thud', bus: 'world', duration: [1, 2], layers: [{source: {kind: 'osc', frequency: 100}, envelope: [[0, 0.01, 'set']]}]}",
                    shot("rare", "world", 1000, 1, "maxConcurrent: 1"),
                    shot("common", "world", 2000, 1, "")),
                "sets: [{id: 'pick', repeat: true, variants: ['rare', 'common']},"
                    + " {id: 'both', play: 'all', variants: ['thud', 'pick']}]"));
    for (int seed = 0; seed < 30; seed++) {
      layered.audio.play("both", Play.defaults().seed(seed));
    }
    assertThat(layered.events(SoundEvent.Type.START))
        .hasSizeGreaterThan(5)
        .filteredOn(start -> start.plan().orElseThrow().toJson().contains("rare"))
        .hasSize(1);
  }

  @Test
  void aGroupThatStealsLosesItsOldest() {
    List<Voice> voices = Stream.generate(() -> rig.audio.play("thief")).limit(3).toList();
    assertThat(voices).extracting(Voice::isPlaying).containsExactly(false, true, true);
    assertThat(rig.render(0.1).peak()).isCloseTo(2, within(0.001));
    assertThat(rig.events(SoundEvent.Type.STOLEN))
        .extracting(SoundEvent::voice)
        .containsExactly(voices.get(0));
  }

  @Test
  void atTheCapOnlyAStrictlyHigherScoreTakesTheWeakestPlace() {
    Rig small = new Rig(Rig.builder(BANK).maxVoices(2));
    Audio audio = small.audio;
    Voice loud = audio.play("plain");
    Voice quiet = audio.play("plain", Play.defaults().volume(0.5));
    assertThat(audio.play("gun", Play.defaults().volume(0.25)).refusal())
        .contains(Refusal.GLOBAL_FULL);
    assertThat(audio.play("gun", Play.defaults().volume(0.26)).refusal()).isEmpty();
    assertThat(quiet.isPlaying()).isFalse();
    assertThat(small.events(SoundEvent.Type.STOLEN).get(0).reason()).contains(Refusal.GLOBAL_FULL);
    assertThat(loud.isPlaying()).isTrue();
  }

  @Test
  void aRefusalDrawsNothing() {
    Play given = Play.defaults().param("g", 1);
    Rig undisturbed = Rig.dry(BANK);
    for (Rig each : List.of(rig, undisturbed)) {
      each.audio.play("varied", given);
    }
    assertThat(refusal("varied", given)).isEqualTo(Refusal.COOLDOWN);
    rig.render(0.3);
    undisturbed.render(0.3);
    assertThat(refusal("varied", Play.defaults())).isEqualTo(Refusal.PARAMETER);
    for (Rig each : List.of(rig, undisturbed)) {
      each.audio.play("varied", given);
    }
    assertThat(rig.render(0.3).left).isEqualTo(undisturbed.render(0.3).left);
  }

  @Test
  void aChannelIsNotDisturbedByOtherPlays() {
    Play given = Play.defaults().param("g", 1);
    rig.audio.play("varied", given);
    rig.render(0.3);
    rig.audio.play("varied", given.channel("weapons"));
    Optional<SoundPlan> alone =
        Planner.planSound(
            SoundBank.parse(BANK).recipe("varied"), PlanInput.channel(1, "weapons").param("g", 1));
    assertThat(rig.events(SoundEvent.Type.START).get(1).plan()).isEqualTo(alone);
  }

  @Test
  void anUnknownIdPlaysTheFallbackEvenAShippedOne() {
    Rig forgiving = new Rig(Rig.builder(BANK).fallback("sfx_unknown"));
    assertThat(forgiving.audio.play("nothing").refusal()).isEmpty();
    assertThat(forgiving.render(0.1).peak()).isPositive();
    assertThatThrownBy(() -> new Rig(Rig.builder(BANK).fallback("plane")))
        .hasMessageContaining("did you mean \"plain\"");
  }

  @Test
  void aLoopSurvivesAHundredHitsUnderACapOfEight() {
    Rig small = new Rig(Rig.builder(BANK).maxVoices(8));
    Voice hum = small.audio.play("hum", Play.defaults().volume(0.1));
    for (int hit = 0; hit < 100; hit++) {
      small.audio.play("gun", Play.defaults().volume(0.01 + hit * 0.001));
      small.frames(128);
    }
    assertThat(small.audio.stats().voices()).isEqualTo(8);
    assertThat(hum.isVirtual()).isFalse();
    assertThat(small.render(0.5).amplitudeAt(100)).isCloseTo(0.1, within(0.001));
  }

  @ParameterizedTest
  @CsvSource({"art_scene, 32", "game, 32", "art_scene, 1000"})
  void hundredsOfPlaysInOneFrameStayUnderTheCeiling(String mix, int cap) {
    Rig crowd = new Rig(Audio.builder().mix(mix).maxVoices(cap));
    for (int i = 0; i < 750; i++) {
      crowd.audio.play("sfx_explosion", Play.defaults().seed(1));
    }
    assertThat(Clip.decibels(crowd.render(1.5).peak())).isBetween(-3.0, -1.0);
  }

  @ParameterizedTest
  @ValueSource(strings = {"stop", "pause", "steal", "bus", "mute", "game", "hide", "close"})
  void cuttingASineAtItsCrestDoesNotClick(String how) {
    // Blocks begin on a crest of 100 Hz only if the sound starts late: 1,920 - 360 = 3.25 cycles.
    Voice voice = rig.audio.play("thief", Play.defaults().delay(360.0 / Rig.RATE));
    Clip before = rig.frames(1920);
    assertThat(before.left[1919]).isGreaterThan(0.999f);
    switch (how) {
      case "stop" -> voice.stop();
      case "pause" -> voice.pause(true);
      case "steal" -> List.of(1, 2).forEach(i -> rig.audio.play("thief", Play.defaults().delay(5)));
      case "bus" -> rig.audio.bus("sfx").pause(true);
      case "mute" -> rig.audio.bus("master").mute(true);
      case "game" -> rig.audio.pause(true);
      case "hide" -> rig.audio.hide(true);
      default -> rig.audio.close();
    }
    Clip after = rig.render(0.1);
    assertThat(before.then(after).largestStep()).isLessThanOrEqualTo(0.02);
    assertThat(after.between(0.025, 0.1).peak()).isZero();
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 127, 128, 1680, 48_001})
  void aDelayIsExactToTheFrameFromTheNextBlock(int frames) {
    rig.frames(256);
    rig.audio.play("varied", Play.defaults().param("g", 1).delay((double) frames / Rig.RATE));
    assertThat(rig.render(1.1).firstSound()).isEqualTo(frames);
    SoundEvent start = rig.events(SoundEvent.Type.START).get(0);
    assertThat(start.requestedAt()).isEqualTo(256.0 / Rig.RATE);
    assertThat(start.startAt()).isEqualTo((256.0 + frames) / Rig.RATE);
  }

  @Test
  void everyAcceptedPlayEndsExactlyOnce() {
    Voice natural = rig.audio.play("plain");
    Voice stopped = rig.audio.play("gun");
    rig.frames(1280);
    stopped.stop(0.5);
    stopped.stop(0.1);
    assertThat(rig.audio.isIdle()).isFalse();
    rig.render(1.1);
    natural.volume(2).pause(true).stop();

    assertThat(rig.events(SoundEvent.Type.END))
        .extracting(SoundEvent::voice)
        .containsExactly(stopped, natural);
    assertThat(rig.events(SoundEvent.Type.END))
        .extracting(SoundEvent::time)
        .containsExactly(6080.0 / Rig.RATE, 1.0);
    assertThat(rig.audio.isIdle()).isTrue();
  }

  @Test
  void thePublicEnumsMirrorTheInternalOnes() {
    assertThat(Arrays.toString(Refusal.values())).isEqualTo(Arrays.toString(Reason.values()));
    assertThat(Arrays.toString(SoundEvent.Type.values()))
        .isEqualTo(Arrays.toString(EngineEvent.Kind.values()));
  }
}
