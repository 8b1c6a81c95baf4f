package dev.earshot.tools.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.earshot.Audio;
import dev.earshot.Play;
import dev.earshot.SoundBank;
import dev.earshot.SoundEvent;
import dev.earshot.support.Clip;
import dev.earshot.support.Rig;
import dev.earshot.support.Wavs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BakeCommandTest {
  private static final String BANK =
      """
      {"buses": {"props": {"parent": "world"}}, "groups": {"few": {"maxConcurrent": 1}},
       "sounds": [
        {"id": "Knock/../door", "bus": "props", "group": "few", "caption": "Knocking", "pan": true, "duration": 0.2,
         "falloff": {"model": "linear", "range": 50, "scale": 0.5}, "layers": [{
          "source": {"kind": "osc", "wave": "sine", "frequency": {"set": 300}},
          "envelope": [[0, 0, "set"], [0.01, 1.6, "linear"], ["1d", 0, "linear"]]}]},
        {"id": "chirp", "bus": "world", "duration": 0.1, "layers": [{
          "source": {"kind": "osc", "wave": "sine", "frequency": {"set": [500, 3000]}},
          "envelope": [[0, 0.5, "set"], ["1d", 0, "linear"]]}]},
        {"id": "tuned", "bus": "world", "duration": 0.1, "layers": [{
          "source": {"kind": "osc", "wave": "sine", "frequency": {"set": {"param": "size", "scale": 400}}},
          "envelope": [[0, 0.5, "set"], ["1d", 0, "linear"]]}]}],
       "loops": [
        {"id": "hum", "bus": "world", "volume": 0.5, "source": {"kind": "osc", "wave": "sine", "frequency": {"set": 110.31}}},
        {"id": "pad", "bus": "music", "source": {"kind": "osc", "wave": "sine", "frequency": {"set": {"param": "up", "add": 220}}}},
        {"id": "surf", "bus": "ambience", "source": {"kind": "noise"},
         "filters": {"mode": "serial", "bank": [{"type": "lowpass", "frequency": {"set": 2000}}]}}],
       "sets": [{"id": "any", "variants": ["chirp", "Knock/../door"], "rate": [0.9, 1.1]}],
       "scores": [{"id": "waltz", "bpm": 60, "beatsPerBar": 3, "stems": [{"sound": "pad"}]}]}
      """;

  @TempDir Path folder;

  private Path source() throws IOException {
    return Files.writeString(folder.resolve("recipes.json"), BANK);
  }

  private Cli bake(Object... more) throws IOException {
    return Cli.run(
        Stream.concat(
                Stream.of("bake", "--bank", source(), "--out", folder.resolve("out")),
                Stream.of(more))
            .toArray());
  }

  private Rig baked() {
    return new Rig(
        Audio.builder().bank(SoundBank.load(folder.resolve("out/baked.json"))).mix("dry"));
  }

  private long frames(String file) throws IOException {
    return (Files.size(folder.resolve("out").resolve(file)) - 44) / 2;
  }

  @Test
  void aBakedSoundKeepsItsSamplesPlaceLimitsAndCaption() throws IOException {
    assertThat(bake().succeeds().err())
        .contains("\"tuned\" cannot be baked", "\"pad\" follows \"up\"");
    Rig baked = baked();
    Rig live = Rig.dry(BANK);
    Play place = Play.at(new Vector3f(10, 0, -10));
    baked.audio.play("Knock/../door", place);
    live.audio.play("Knock/../door", place);
    assertThat(baked.audio.play("Knock/../door").refusal()).isPresent();
    Clip expected = live.render(0.3);
    Clip actual = baked.render(0.3);
    assertThat(expected.peak()).isGreaterThan(0.3);
    assertThat(Clip.difference(actual.left, expected.left)).isLessThanOrEqualTo(1e-4);
    assertThat(Clip.difference(actual.right, expected.right)).isLessThanOrEqualTo(1e-4);
    assertThat(baked.events(SoundEvent.Type.START).get(0).files())
        .containsExactly("knock____door_1.wav");
    assertThat(baked.events(SoundEvent.Type.CAPTION)).hasSize(1);
    assertThat(baked.audio.has("any")).isTrue();
    assertThat(frames("pad.wav")).as("three bars").isEqualTo(9 * Rig.RATE);
    Cli.run("check", "--strict", source(), folder.resolve("out/baked.json")).succeeds();
  }

  @ParameterizedTest
  @CsvSource({"0.5, 0.5, 0.5", "0.6, 0, 0.4243", "0, 0, 0"})
  void aBakedSoundSendsTheReverbWhatItsLayersDid(double first, double second, double one)
      throws IOException {
    String layer =
        "{source: {kind: 'noise', offset: %s}, wet: %s, envelope: [[0, 0.1, 'set'], ['1d', 0, 'linear']]}";
    Path bank =
        Files.writeString(
            folder.resolve("wet.json"),
            "{sounds: [{id: 's', bus: 'world', duration: 0.3, layers: [%s, %s]}]}"
                .formatted(layer.formatted(0, first), layer.formatted(0.7, second)));
    Cli.run("bake", "--bank", bank, "--takes", 1, "--out", folder.resolve("out")).succeeds();
    Path baked = folder.resolve("out/baked.json");
    assertThat(new ObjectMapper().readTree(baked.toFile()).at("/samples/0/wet").asDouble())
        .isCloseTo(one, within(0.02));
    assertThat(tail(bank) > 0).isEqualTo(one > 0);
    assertThat(tail(baked)).isCloseTo(tail(bank), withinPercentage(10));
  }

  private static double tail(Path bank) {
    Rig rig = new Rig(Audio.builder().bank(SoundBank.load(bank)).mix("art_scene"));
    rig.audio.play("s");
    return Clip.rms(rig.render(1.2).between(0.4, 1.2).left);
  }

  @Test
  void aLayersRecordingIsBakedInAndAMissingOneIsNamed() throws IOException {
    Path bank =
        Files.writeString(
            folder.resolve("layers.json"),
            """
            {sounds: [{id: 's', bus: 'world', duration: 0.2, layers: [
              {source: {kind: 'sample', url: 'a.wav', rate: 2}, envelope: [[0, 0.5, 'set']]}]}]}
            """);
    Object[] bake = {"bake", "--bank", bank, "--out", folder.resolve("out")};
    assertThat(Cli.run(bake).err()).contains("\"s\" cannot be baked", "a.wav");
    assertThat(Cli.run("check", bank).err()).contains("a.wav");
    Wavs.tone(folder.resolve("a.wav"), 400, 1);
    Cli.run(bake).succeeds();
    Rig rig = baked();
    rig.audio.play("s");
    assertThat(rig.render(0.2).amplitudeAt(800)).isCloseTo(0.15, within(0.002));
  }

  @Test
  void aOneShotGetsSeveralTakesAndNoOtherChangeOfPitch() throws IOException {
    bake("chirp", "--takes", 3).succeeds();
    byte[] first = Files.readAllBytes(folder.resolve("out/chirp_2.wav"));
    Rig rig = baked();
    Set<Long> pitches = new HashSet<>();
    for (int i = 0; i < 30; i++) {
      rig.audio.play("chirp");
      pitches.add(Math.round(rig.render(0.2).between(0, 0.08).pitch()));
    }
    assertThat(pitches).hasSize(3);
    bake("chirp", "--takes", 3).succeeds();
    assertThat(folder.resolve("out/chirp_2.wav")).hasBinaryContent(first);
  }

  @ParameterizedTest
  @ValueSource(strings = {"--takes=1", "--seconds=1"})
  void aToneThatDoesNotFitItsLengthLoopsWithoutAClickOrADip(String option) throws IOException {
    bake("hum", option).succeeds();
    Rig rig = baked();
    rig.audio.play("hum");
    Clip clip = rig.render(17);
    assertThat(clip.between(0.5, 17).largestStep())
        .isLessThan(1.05 * 0.5 * 2 * Math.PI * 110.31 / Rig.RATE);
    for (double t = 0.5; t < 16.9; t += 0.02) {
      assertThat(clip.between(t, t + 0.02).peak()).isCloseTo(0.5, within(0.01));
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {48_000, 16_000})
  void noiseKeepsItsLevelThroughTheSeamAtAnyRate(int rate) throws IOException {
    bake("surf", "--seconds", 2, "--sample-rate", rate).succeeds();
    assertThat(frames("surf.wav")).isEqualTo(2L * rate);
    Rig live = Rig.dry(BANK);
    live.audio.play("surf");
    double level = Clip.rms(live.render(3).between(1.5, 3).left);
    Rig rig = baked();
    rig.audio.play("surf");
    Clip clip = rig.render(3);
    for (double t = 1.5; t < 2.8; t += 0.1) {
      assertThat(Clip.decibels(Clip.rms(clip.between(t, t + 0.2).left) / level))
          .isCloseTo(0, within(1.0));
    }
  }

  @Test
  void aBedIsBakedInMonoAtItsLevel() throws IOException {
    String bank =
        "{loops: [{id: 'hiss', bus: 'ambience', bed: true, volume: 0.2, source: {kind: 'noise'}}]}";
    Path file = Files.writeString(folder.resolve("bed.json"), bank);
    Cli.run("bake", "--bank", file, "--out", folder.resolve("out")).succeeds();
    Rig baked = baked();
    baked.audio.play("hiss");
    assertThat(Clip.rms(baked.render(2).between(1, 2).left))
        .isCloseTo(0.2 / Math.sqrt(3), within(0.003));
  }

  @Test
  void aParameterIsBakedIn() throws IOException {
    bake("tuned").fails(1, "--param");
    bake("tuned", "--param", "size=2").succeeds();
    Rig rig = baked();
    rig.audio.play("tuned");
    assertThat(rig.render(0.08).pitch()).isCloseTo(800, within(1.0));
  }

  @Test
  void mistakesAreNamedAndNoFileIsLost() throws IOException {
    bake("chrip").fails(1, "chirp");
    bake("--takes", 0).fails(2, "--takes");
    bake("--seconds", "NaN").fails(2, "--seconds");
    assertThat(bake("pad", "--seconds", 1.0023).succeeds().err()).contains("dips");
    Cli.run(
            "bake",
            "--bank",
            folder.resolve("out/baked.json"),
            "--bank",
            source(),
            "--out",
            folder.resolve("out"))
        .fails(1, "already uses");

    Path own = Files.writeString(folder.resolve("hum.wav"), "a recording");
    Cli.run("bake", "chirp", "hum", "--bank", source(), "--out", folder)
        .fails(1, "hum.wav", "would be lost");
    assertThat(own).hasContent("a recording");
    assertThat(folder.resolve("chirp_1.wav")).doesNotExist();
  }
}
