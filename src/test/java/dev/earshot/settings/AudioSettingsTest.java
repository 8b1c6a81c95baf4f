package dev.earshot.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.earshot.SoundBank;
import dev.earshot.support.Clip;
import dev.earshot.support.Rig;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AudioSettingsTest {
  private static final String BANK =
      """
      {"id": "tone", "bus": "music", "duration": 0.1, "tail": 0,
       "layers": [{"source": {"kind": "osc", "wave": "sine", "frequency": {"set": 1000}}, "envelope": [[0, 1, "set"]]}]}
      """;

  @TempDir Path folder;
  private Path file;
  private Rig rig;

  @BeforeEach
  void chooseFile() {
    file = folder.resolve("audio.json");
  }

  private AudioSettingsBuilder newRun() {
    rig = Rig.dry(BANK);
    return AudioSettings.builder(rig.audio);
  }

  private double heard() {
    rig.audio.play("tone");
    return rig.render(0.2).peak();
  }

  @Test
  void settingsMultiplyTheGamesVolumesAndSurviveARestart() {
    file = folder.resolve("new/folder/audio.json");
    try (AudioSettings settings = newRun().open(file)) {
      rig.audio.bus("music").volume(0.5);
      settings.volume("master", 0.8).volume("music", 0.25);
      assertThat(heard()).isCloseTo(0.1, within(1e-3));
      assertThat(rig.audio.bus("music").volume()).isEqualTo(0.5);
      settings.mute("master", true);
    }
    try (AudioSettings settings = newRun().open(file)) {
      assertThat(heard()).isZero();
      settings.mute("master", false);
      assertThat(heard()).isCloseTo(0.2, within(1e-3));
      assertThat(settings.problem()).isEmpty();
    }
  }

  @Test
  void defaultsApplyUntilThePlayerChoosesAndAfterAReset() {
    try (AudioSettings settings = newRun().defaultVolume("music", 0.5).open(file)) {
      assertThat(heard()).isCloseTo(0.5, within(1e-3));
      assertThat(settings.flush()).isTrue();
      assertThat(file).doesNotExist();
      settings.volume("music", 7).volume("music", Double.NaN);
      assertThat(heard()).isCloseTo(1, within(1e-3));
      settings.mute("master", true).reset();
      assertThat(heard()).isCloseTo(0.5, within(1e-3));
    }
    assertThat(newRun().open(file).volume("music")).isEqualTo(1);
  }

  @Test
  void eachHalvingOfASliderIsTenDecibels() {
    try (AudioSettings settings = newRun().open(file)) {
      settings.slider("master", 0.5);
      assertThat(Clip.decibels(heard())).isCloseTo(-10, within(0.01));
      settings.slider("master", 0.25);
      assertThat(Clip.decibels(heard())).isCloseTo(-20, within(0.01));
      for (int percent = 100; percent >= 0; percent--) {
        assertThat(settings.slider("master", percent / 100.0).slider("master"))
            .isEqualTo(percent / 100.0);
      }
      assertThat(heard()).isZero();
    }
  }

  @Test
  void aSlowDiskHoldsNobodyUpAndTheLastChangeWins() throws Exception {
    CompletableFuture<Thread> writer = new CompletableFuture<>();
    CompletableFuture<Void> disk = new CompletableFuture<>();
    List<String> written = new CopyOnWriteArrayList<>();
    Store slow =
        new Store() {
          @Override
          public byte[] read() {
            return null;
          }

          @Override
          public void write(String text) {
            writer.complete(Thread.currentThread());
            disk.orTimeout(60, TimeUnit.SECONDS).join();
            written.add(text);
          }

          @Override
          public String setAside() {
            throw new AssertionError();
          }
        };
    AudioSettings settings = newRun().open(slow).volume("master", 0);
    assertThat(writer.get(60, TimeUnit.SECONDS)).isNotSameAs(Thread.currentThread());
    IntStream.rangeClosed(1, 750).forEach(i -> settings.volume("master", i / 1000.0));
    assertThat(written).isEmpty();
    disk.complete(null);
    assertThat(settings.flush()).isTrue();
    assertThat(written).hasSize(2).last().asString().contains("0.75}");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "\0\0\0\0",
        "null",
        "[]",
        "{\"buses\": {\"mas",
        "{buses: 80}",
        "{buses: {}}, {music: {}}"
      })
  void aDamagedFileIsKeptAsideAndReported(String damaged) throws IOException {
    Path earlier = Files.writeString(folder.resolve("audio.json.damaged"), "earlier");
    Files.writeString(file, damaged);
    try (AudioSettings settings = newRun().open(file)) {
      assertThat(settings.problem().orElseThrow())
          .contains("audio.json:1: ", "audio.json.damaged-2");
      assertThat(heard()).isCloseTo(1, within(1e-3));
      settings.volume("ui", 0.5);
    }
    assertThat(folder.resolve("audio.json.damaged-2")).hasContent(damaged);
    assertThat(earlier).hasContent("earlier");
    assertThat(newRun().open(file).volume("ui")).isEqualTo(0.5);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "{volume: 1.01} | 1 | $.buses.music.volume: a volume is from 0 to 1",
        "{volume: 1e999} | 1 | counts as 1",
        "{volume: -0.2} | 0 | counts as 0",
        "{volume: [1]} | 0.5 | $.buses.music.volume: expected a number",
        "{volume: 0.3, muted: 7} | 0.3 | $.buses.music.muted: expected true or false",
        "{volume: 0.3, volume: 0.4} | 0.3 | is repeated",
        "0.3 | 0.5 | $.buses.music: expected an object"
      })
  void aBadValueCostsOnlyItself(String music, double volume, String problem) throws IOException {
    Files.writeString(file, "{buses: {music: " + music + ", master: {muted: true}}}");
    try (AudioSettings settings = newRun().defaultVolume("music", 0.5).open(file)) {
      assertThat(settings.problem().orElseThrow()).contains("audio.json:1: ", problem);
      assertThat(settings.volume("music")).isEqualTo(volume);
      assertThat(heard()).isZero();
      settings.volume("ui", 0.25);
    }
    AudioSettings again = newRun().defaultVolume("music", 0.5).open(file);
    assertThat(again.problem()).isEmpty();
    assertThat(again.isMuted("master")).isTrue();
    assertThat(again.volume("music")).isEqualTo(volume);
  }

  @Test
  void aLaterVersionWithAValueOutOfRangeAppliesAndIsLeftAlone() throws IOException {
    String later = "{version: 2, buses: {master: {muted: true}, music: {volume: 1.5}}}";
    Files.writeString(file, later);
    assertThat(newRun().open(file).volume("ui", 0.5).flush()).isFalse();
    assertThat(heard()).isZero();
    assertThat(file).hasContent(later);
  }

  @Test
  void aLaterVersionAndUnknownBusesLoseNothing() throws IOException {
    String later =
        """
        {
          "version": 3,
          "buses": {
            "music": {"volume": 0.5, "eq": [1, -2.5, null]},
            "the \\"dlc\\" bus": {"volume": 0.25, "muted": true}
          },
          "device": {"name": "Büro", "mono": false}
        }
        """;
    Files.writeString(file, later);
    try (AudioSettings settings = newRun().open(file)) {
      assertThat(heard()).isCloseTo(0.5, within(1e-3));
      assertThat(settings.volume("music", 0.125).problem()).isEmpty();
    }
    assertThat(Files.readString(file)).isEqualTo(later.replace("0.5,", "0.125,"));
  }

  @Test
  void aBusThatALaterBankBringsGetsItsSavedVolume() throws IOException {
    Files.writeString(file, "{buses: {radio: {volume: 0.25}}}");
    newRun().open(file);
    String onRadio = BANK.replace("music", "radio");
    rig.audio.addBank(
        SoundBank.parse("{buses: {radio: {parent: 'master'}}, sounds: [" + onRadio + "]}"));
    assertThat(heard()).isCloseTo(0.25, within(1e-3));
  }

  @Test
  void aBusInTheWrongCaseIsReported() throws IOException {
    Files.writeString(file, "{buses: {Master: {muted: true}}}");
    assertThat(newRun().open(file).problem().orElseThrow()).contains("did you mean \"master\"");
  }

  @Test
  void aLaterVersionThatCannotBeReadIsLeftAlone() throws IOException {
    String later = "{\"version\": 2, \"buses\": [\"music\"]}";
    Files.writeString(file, later);
    AudioSettings settings = newRun().open(file).volume("music", 0.5);
    assertThat(heard()).isCloseTo(0.5, within(1e-3));
    assertThat(settings.flush()).isFalse();
    assertThat(settings.problem().orElseThrow()).contains("version 2");
    assertThat(file).hasContent(later);
  }

  @Test
  void aMistypedFieldIsReportedAndTheRestApplies() throws IOException {
    Files.writeString(file, "{Buses: {music: {volume: .5, mute: true,}}} // by hand");
    assertThat(newRun().open(file).problem().orElseThrow()).contains("did you mean \"muted\"?");
    assertThat(heard()).isCloseTo(0.5, within(1e-3));
  }

  @Test
  void aFailedSaveIsReportedAndTriedAgain() throws IOException {
    Path blocker = folder.resolve("saves");
    AudioSettings settings = newRun().open(blocker.resolve("audio.json"));
    Files.createFile(blocker);
    assertThat(settings.volume("ui", 0.5).flush()).isFalse();
    assertThat(settings.problem().orElseThrow()).contains("could not be saved");
    Files.delete(blocker);
    assertThat(settings.flush()).isTrue();
    assertThat(settings.problem()).isEmpty();
    assertThat(blocker.resolve("audio.json")).content().contains("0.5");
  }

  @Test
  void aFolderGivenByMistakeIsLeftAlone() throws IOException {
    Files.createDirectory(file);
    AudioSettings settings = newRun().open(file).mute("ui", true);
    assertThat(settings.flush()).isFalse();
    assertThat(settings.problem().orElseThrow()).contains("cannot be read");
    assertThat(file).isEmptyDirectory();
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aLinkStaysALink() throws IOException {
    Path real = Files.writeString(folder.resolve("synced.json"), "{}");
    Files.createSymbolicLink(file, real);
    newRun().open(file).volume("ui", 0.5).close();
    assertThat(file).isSymbolicLink();
    assertThat(real).content().contains("0.5");
  }
}
