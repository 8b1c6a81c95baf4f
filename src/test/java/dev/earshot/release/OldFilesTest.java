package dev.earshot.release;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.earshot.Audio;
import dev.earshot.SoundBank;
import dev.earshot.internal.control.record.Replayed;
import dev.earshot.remote.SoundFile;
import dev.earshot.remote.SoundFiles;
import dev.earshot.remote.TestMirror;
import dev.earshot.settings.AudioSettings;
import dev.earshot.support.Rig;
import dev.earshot.testing.GoldenPlans;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What release 1.0.0 read or wrote opens whole. */
class OldFilesTest {
  private static final Path FILES = Path.of("src/test/resources/release-1.0.0");
  private static final Path BANK = FILES.resolve("assets/bank.json");
  private static final Path STARTERS =
      Path.of("src/main/resources/dev/earshot/tools/scene/shipped-1.0.0");

  @TempDir Path folder;

  @Test
  void itsBanksAndManifestPlanAsItsGoldenPlansSay() {
    // One set names a starter sound, which has been reworked since.
    SoundBank bank = SoundBank.load(STARTERS.resolve("foley.json")).extend(BANK);
    assertThat(
            GoldenPlans.of(bank)
                .only(SoundBank.load(BANK).ids())
                .differences(FILES.resolve("golden/bank.golden.jsonl")))
        .isEmpty();
    assertThat(
            GoldenPlans.of(SoundBank.load(FILES.resolve("assets/baked/baked.json")))
                .differences(FILES.resolve("golden/baked.golden.jsonl")))
        .isEmpty();
  }

  @Test
  void aSweepWithSetAndNoOverNowHolds() {
    SoundBank bank = SoundBank.load(BANK).extend(FILES.resolve("assets/mod.json"));
    assertThat(
            GoldenPlans.of(bank)
                .only(List.of("step_too", "jingle"))
                .differences(FILES.resolve("golden/mod.golden.jsonl")))
        .isNotEmpty()
        .allMatch(difference -> difference.matches("step_too .*source\\.frequency.*"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"assets/bank.json", "assets/baked/baked.json"})
  void everySoundOfABankIsHeard(String name) {
    SoundBank bank = SoundBank.load(FILES.resolve(name));
    for (String id : bank.ids()) {
      Rig rig = new Rig(Audio.builder().bank(bank).mix("dry"));
      try (Audio audio = rig.audio) {
        audio.param("size", 1);
        audio.play(id);
        assertThat(rig.render(0.2).peak() > 0.005).as(id).isEqualTo(!id.equals("lost"));
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"24", "29", "34"})
  void aRecordingReplaysWithTheSameEvents(String seed) throws IOException {
    Replayed replay = Replayed.of(FILES.resolve("recordings/" + seed + ".jsonl"));
    assertThat(replay.warnings()).isEmpty();
    assertThat(replay.events())
        .isEqualTo(Files.readAllLines(FILES.resolve("recordings/" + seed + ".events")));
  }

  @Test
  void settingsApplyAndAreSavedAgainWhole() throws IOException {
    Path file = Files.copy(FILES.resolve("settings.json"), folder.resolve("settings.json"));
    try (Audio audio = new Rig(Audio.builder().bank(SoundBank.load(BANK))).audio;
        AudioSettings settings = AudioSettings.builder(audio).open(file)) {
      assertThat(settings.problem()).isEmpty();
      assertThat(settings.volume("master")).isEqualTo(0.8);
      assertThat(settings.slider("music")).isCloseTo(0.5, within(1e-9));
      assertThat(settings.volume("engines")).isEqualTo(0.25);
      assertThat(List.of("dialogue", "engines")).allMatch(settings::isMuted);
      settings.volume("master", 0.7);
    }
    assertThat(file)
        .hasContent(Files.readString(FILES.resolve("settings.json")).replace("0.8", "0.7"));
  }

  @Test
  void aCachedFileIsFoundThoughNoMirrorHasIt() throws IOException {
    try (Stream<Path> entries = Files.list(FILES.resolve("cache"))) {
      for (Path entry : entries.toList()) {
        Files.copy(entry, folder.resolve(entry.getFileName()));
      }
    }
    try (TestMirror empty = new TestMirror();
        SoundFiles files = SoundFiles.builder().fetch(folder, List.of(empty.host())).build()) {
      files.mirrors(List.of(), List.of(empty.url()));
      SoundFile found = files.find("cave/große drip").join();
      try (InputStream in = found.source().open(found.name())) {
        assertThat(in).hasBinaryContent(Files.readAllBytes(FILES.resolve("assets/takes/a.wav")));
      }
      assertThat(found.newer().join()).isEmpty();
    }
  }
}
