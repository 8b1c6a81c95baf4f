package dev.earshot.banks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.earshot.Audio;
import dev.earshot.PlanInput;
import dev.earshot.Planner;
import dev.earshot.SoundBank;
import dev.earshot.support.Clip;
import dev.earshot.support.Rig;
import dev.earshot.support.Wavs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The forms that banks of the game-audio library use. */
class GameAudioFormsTest {
  private static final String MANIFEST =
      """
      {"version": 1, "format": {"codec": "vorbis"}, "sounds": [
        {"id": "door", "category": "itens-portas", "layers": {"close": [{"file": "door.wav"}]}},
        {"id": "kick_heavy", "category": "armas", "layers": {"close": [{"file": "kick.wav"}]}},
        {"id": "wind", "category": "ambiente", "layers": {"close": [{"file": "wind.wav"}]}},
        {"id": "click", "category": "ui", "layers": {"close": [{"file": "click.wav"}]}},
        {"id": "rustle", "category": "odds", "layers": {"close": [{"file": "rustle.wav"}]}},
        {"id": "echo", "category": "armas", "layers": {"tail_out": [{"file": "echo.wav"}]}}]}
      """;

  @TempDir Path folder;

  private static String beep(String id, String frequency) {
    return "{id: '%s', bus: 'ui', duration: 0.2, layers: [{source: {kind: 'osc', frequency: %s}, gain: [0.2, 0.4], envelope: [[0, 1, 'set']]}]}"
        .formatted(id, frequency);
  }

  private static String plan(SoundBank bank, String id) {
    return Planner.planSound(bank.recipe(id), PlanInput.seed(5)).orElseThrow().toJson();
  }

  private static Clip play(SoundBank bank, String id) {
    Rig rig = new Rig(Audio.builder().mix("dry").bank(bank));
    try (Audio audio = rig.audio) {
      audio.play(id);
      return rig.render(0.2).between(0.1, 0.19);
    }
  }

  private SoundBank load(String json) throws IOException {
    Files.writeString(folder.resolve("manifest.json"), MANIFEST);
    return SoundBank.load(Files.writeString(folder.resolve("bank.json"), json));
  }

  @Test
  void setAndToWithNoOverHoldsAndStillDraws() {
    Clip held = play(SoundBank.parse(beep("a", "{set: 400, to: [800, 900], curve: 'exp'}")), "a");
    Clip swept = play(SoundBank.parse(beep("a", "{set: 400, to: [800, 900], over: 0.05}")), "a");
    assertThat(held.pitch()).isCloseTo(400, within(0.5));
    assertThat(swept.pitch()).isBetween(800.0, 900.0);
    assertThat(held.peak()).isCloseTo(swept.peak(), within(1e-3));
    SoundBank loop =
        SoundBank.parse(
            "{id: 'a', bus: 'ui', smoothing: {volume: 0}, source: {kind: 'osc', frequency: {set: 300, to: 600}}}");
    assertThat(play(loop, "a").pitch()).isCloseTo(300, within(0.5));
  }

  @Test
  void mixesMayBeAList() {
    SoundBank bank =
        SoundBank.parse(
            "{mixes: [{id: 'half', master: 0.5, noise: {seconds: 1.5, create: 'lazy'}, sources: ['x']}], sounds: ["
                + beep("a", "400")
                + "]}");
    Rig rig = new Rig(Audio.builder().mix("half").bank(bank));
    try (Audio audio = rig.audio) {
      audio.play("a");
      assertThat(rig.render(0.2).peak()).isCloseTo(play(bank, "a").peak() / 2, within(1e-3));
    }
    assertThatThrownBy(() -> SoundBank.parse("{mixes: [{id: 'a'}, {id: 'a'}, {master: 1}, null]}"))
        .hasMessageContainingAll(
            "[1].id: the id \"a\" is repeated",
            "[2]: the field \"id\" is missing",
            "[3]: expected an object");
  }

  @Test
  void aRecipeWinsOverASetOfItsId() {
    SoundBank bank =
        SoundBank.parse(
            "{sets: [{id: 'a', variants: ['a', 'b'], rate: [2, 3]}], sounds: ["
                + beep("a", "400")
                + ","
                + beep("b", "900")
                + "]}");
    assertThat(plan(bank, "a")).isEqualTo(plan(SoundBank.parse(beep("a", "400")), "a"));
    assertThat(bank.warnings())
        .singleElement()
        .asString()
        .contains("$.sets[0].id: the recipe on line 1");
  }

  @Test
  void aSetIsTheFallbackOfASampleOfItsId() throws IOException {
    String json =
        "{sets: [{id: 'a', variants: ['b']}], sounds: ["
            + beep("b", "900")
            + "], samples: [{id: 'a', bus: 'ui', pitch: 0, close: 'a.wav'}]}";
    assertThat(play(load(json), "a").pitch()).isCloseTo(900, within(1.0));
    Wavs.tone(folder.resolve("a.wav"), 500, 0.2);
    assertThat(play(load(json), "a").pitch()).isCloseTo(500, within(1.0));
  }

  @ParameterizedTest
  @ValueSource(strings = {MANIFEST, "{manifest: 'manifest.json'}"})
  void aManifestNeedsNoBank(String json) throws IOException {
    Wavs.tone(folder.resolve("wind.wav"), 600, 0.2);
    SoundBank bank = load(json);
    assertThat(bank.ids()).containsExactly("door", "kick", "wind", "click", "rustle");
    assertThat(
            bank.ids().stream().map(id -> plan(bank, id).replaceAll(".*\"bus\":\"(\\w+).*", "$1")))
        .containsExactly("world", "weapons", "ambience", "ui", "sfx");
    assertThat(play(bank, "wind").pitch()).isCloseTo(600, within(0.5));
  }
}
