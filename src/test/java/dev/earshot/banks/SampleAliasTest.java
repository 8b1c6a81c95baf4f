package dev.earshot.banks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.earshot.Audio;
import dev.earshot.AudioBuilder;
import dev.earshot.Play;
import dev.earshot.SoundBank;
import dev.earshot.Voice;
import dev.earshot.support.Clip;
import dev.earshot.support.Rig;
import dev.earshot.support.Wavs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SampleAliasTest {
  /** Its recipe is 900 Hz, and its file 500. */
  private static final SoundBank DOORS =
      SoundBank.parse(
          """
          {sounds: [{id: 'shut', bus: 'ui', duration: 0.2, layers: [{source: {kind: 'osc', frequency: 900}, envelope: [[0, 0.2, 'set']]}]}],
           sampleAliases: [{id: 'shut', file: 'door'}]}""");

  @TempDir Path folder;
  private SoundBank files;

  @BeforeEach
  void writeFiles() throws IOException {
    Wavs.tone(folder.resolve("door.wav"), 500, 0.2);
    Wavs.write(
        folder.resolve("run.wav"),
        Rig.RATE,
        1,
        time -> 0.3 * Math.sin(2 * Math.PI * (time < 0.5 ? 300 : 600) * time));
    files = SoundBank.files(folder);
  }

  private SoundBank load(String json) throws IOException {
    return SoundBank.load(Files.writeString(folder.resolve("bank.json"), json));
  }

  private static Rig rig(SoundBank... banks) {
    AudioBuilder builder = Audio.builder().mix("dry");
    List.of(banks).forEach(builder::bank);
    return new Rig(builder);
  }

  private static long shut(Rig rig) {
    rig.audio.play("shut");
    return Math.round(rig.render(0.3).between(0.05, 0.15).pitch());
  }

  private static Clip play(SoundBank bank, String id, double seconds) {
    Rig rig = rig(bank);
    try (Audio audio = rig.audio) {
      audio.play(id);
      return rig.render(seconds);
    }
  }

  @Test
  void itFindsItsSampleInWhicheverBank() {
    for (Rig rig :
        List.of(
            rig(DOORS, files), rig(files, DOORS), rig(DOORS.with(files)), rig(files.with(DOORS)))) {
      try (Audio audio = rig.audio) {
        assertThat(shut(rig)).isEqualTo(500);
      }
    }
    assertThat(DOORS.warnings()).isEmpty();
  }

  @Test
  void itFollowsBanksAsTheyComeAndGo() throws IOException {
    Wavs.tone(folder.resolve("other/door.wav"), 700, 0.2);
    Wavs.tone(folder.resolve("own/shut.wav"), 200, 0.2);
    SoundBank own = SoundBank.files(folder.resolve("own"));
    Rig rig = rig(DOORS);
    try (Audio audio = rig.audio) {
      assertThat(shut(rig)).isEqualTo(900);
      audio.addBank(files);
      assertThat(shut(rig)).isEqualTo(500);
      audio.removeBank(files);
      assertThat(shut(rig)).isEqualTo(900);
      audio.addBank(own);
      audio.addBank(SoundBank.files(folder.resolve("other")));
      assertThat(shut(rig)).isEqualTo(200);
      audio.removeBank(own);
      assertThat(shut(rig)).isEqualTo(700);
    }
  }

  @Test
  void itsRecipeStandsInForAMissingFile() throws IOException {
    Files.delete(folder.resolve("door.wav"));

    assertThat(play(files.with(DOORS), "shut", 0.15).pitch()).isCloseTo(900, within(1.0));
  }

  @Test
  void itChoosesAndCutsTheTakesOfAManifestsSound() throws IOException {
    Files.writeString(
        folder.resolve("manifest.json"),
        "{sounds: [{id: 'car', category: 'veiculos', layers: {close: [{file: 'door.wav'}, {file: 'run.wav'}]}}]}");
    Rig rig =
        rig(
            load(
                """
            {manifest: 'manifest.json', samples: [{id: 'x', bus: 'ui', close: 'door.wav'}],
             sampleAliases: [{id: 'stop', file: 'car', only: 'run.', offset: 0.6, duration: 0.2, gain: 0.5, pitch: 0}]}"""));
    try (Audio audio = rig.audio) {
      for (int i = 0; i < 3; i++) {
        audio.play("stop");
        Clip heard = rig.render(0.4);
        assertThat(heard.between(0, 0.19).amplitudeAt(600)).isCloseTo(0.15, within(1e-3));
        assertThat(heard.between(0.21, 0.4).peak()).isZero();
      }
    }
  }

  @Test
  void aLoopStartsAtItsOffsetAndGoesRoundTheWholeFile() throws IOException {
    Clip heard =
        play(
            load(
                "{samples: [{id: 'run', bus: 'ui', close: 'run.wav'}], sampleAliases: [{id: 'a', file: 'run', loop: true, offset: 0.5}]}"),
            "a",
            1.5);

    assertThat(heard.between(0.1, 0.4).pitch()).isCloseTo(600, within(0.1));
    assertThat(heard.between(0.6, 0.9).pitch()).isCloseTo(300, within(0.1));
    assertThat(heard.between(1.1, 1.4).pitch()).isCloseTo(600, within(0.1));
  }

  @Test
  void aLoopFollowsTheFrequencyFromItsBase() throws IOException {
    Rig rig =
        rig(
            load(
                """
            {samples: [{id: 'door', bus: 'ui', close: 'door.wav', loop: true, baseFrequency: 100}],
             sampleAliases: [{id: 'low', file: 'door', baseFrequency: 50}]}"""));
    try (Audio audio = rig.audio) {
      Voice own = audio.play("door", Play.defaults().frequency(120));
      assertThat(rig.render(0.1).pitch()).isCloseTo(600, within(1.0));
      own.stop();
      Voice voice = audio.play("low");
      Clip all = rig.render(0.3).between(0.1, 0.3);
      assertThat(all.pitch()).isCloseTo(500, within(1.0));

      List<UnaryOperator<Voice>> steps =
          List.of(
              v -> v.frequency(40),
              v -> v.rate(2),
              v -> v.rate(1).frequency(9000),
              v -> v.frequency(1));
      List<Long> pitches = new ArrayList<>();
      for (UnaryOperator<Voice> step : steps) {
        voice = step.apply(voice);
        Clip heard = rig.render(0.8);
        pitches.add(Math.round(heard.between(0.6, 0.8).pitch()));
        all = all.then(heard);
      }
      assertThat(pitches).containsExactly(400L, 800L, 2000L, 125L);
      assertThat(all.largestStep()).isLessThan(0.3 * 2 * Math.PI * 2010 / Rig.RATE);
    }
  }

  @Test
  void slipsAreWarningsAndMistakesAreErrors() throws IOException {
    String bank = "{samples: [{id: 'door', bus: 'ui', close: 'door.wav'}], sampleAliases: [%s]}";

    assertThat(
            load(bank.formatted(
                    "{id: 'a', file: 'dor'}, {id: 'b', file: 'door', only: '_09'}, {id: 'door', file: 'x'}"))
                .warnings())
        .satisfiesExactly(
            first ->
                assertThat(first)
                    .contains(
                        "[0].file: no bank so far has the sample \"dor\"; did you mean \"door\"?"),
            second -> assertThat(second).contains("[1].only: no take of \"door\""),
            third -> assertThat(third).contains("[2].id: the sample on line 1 has this id too"));
    assertThatThrownBy(
            () ->
                load(
                    bank.formatted(
                        "{id: 'd', file: 'x'}, {id: 'b'}, 'c', {id: 'd', file: 'door', gain: -1}")))
        .hasMessageContainingAll(
            "$.sampleAliases[3].id: the id \"d\" is repeated",
            "$.sampleAliases[1]: the field \"file\" is missing",
            "$.sampleAliases[2]: expected an object",
            "$.sampleAliases[3].gain: -1 is out of range");
  }
}
