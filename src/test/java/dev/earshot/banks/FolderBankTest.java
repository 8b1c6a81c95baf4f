package dev.earshot.banks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.earshot.Audio;
import dev.earshot.LoadException;
import dev.earshot.PlanInput;
import dev.earshot.Planner;
import dev.earshot.SoundBank;
import dev.earshot.spi.AssetSource;
import dev.earshot.support.Clip;
import dev.earshot.support.Rig;
import dev.earshot.support.Wavs;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FolderBankTest {
  @TempDir Path folder;

  private void touch(String... names) throws IOException {
    for (String name : names) {
      Files.createDirectories(folder.resolve(name).getParent());
      Files.createFile(folder.resolve(name));
    }
  }

  private static Clip play(SoundBank bank, String id) {
    Rig rig = new Rig(Audio.builder().mix("dry").bank(bank));
    try (Audio audio = rig.audio) {
      assertThat(audio.play(id).refusal()).isEmpty();
      return rig.render(0.1);
    }
  }

  @Test
  void aFileComesOutAsItWentIn() throws IOException {
    Wavs.tone(folder.resolve("sfx/jump.wav"), 440, 0.1);
    SoundBank bank = SoundBank.files(folder);
    Clip heard = play(bank, "sfx/jump");
    for (int i = 0; i < heard.left.length; i++) {
      assertThat((double) heard.left[i])
          .isCloseTo(0.3 * Math.sin(2 * Math.PI * 440 * i / Rig.RATE), within(1e-4));
    }
    assertThat(heard.right).isEqualTo(heard.left);
    assertThat(Planner.planSound(bank.recipe("sfx/jump"), PlanInput.seed(3)).orElseThrow().toJson())
        .contains("\"bus\":\"sfx\"", "\"rate\":1,");
  }

  @Test
  void idsAreRelativePathsWithoutTheExtension() throws IOException {
    touch("a.OGG", "b c.Mp3", "v1.2/hit.01.flac", "deep/er/x.opus", "dir.wav/y.aiff", "A2.aif");
    touch(
        "notes.txt",
        "bank.json",
        "x.wav.bak",
        "wav",
        ".wav",
        "._a.OGG",
        ".git/z.wav",
        "v1.2/.old.wav");
    assertThat(SoundBank.files(folder).ids())
        .containsExactly("A2", "a", "b c", "deep/er/x", "dir.wav/y", "v1.2/hit.01");
    assertThat(SoundBank.files(folder.resolve(".git")).ids()).containsExactly("z");
  }

  /** In an archive, whose names depend neither on the locale nor on the platform. */
  @Test
  void oddNamesPlay() throws IOException {
    Path tone = Wavs.tone(folder.resolve("tone.wav"), 500, 0.1);
    try (FileSystem zip =
        FileSystems.newFileSystem(folder.resolve("a.zip"), Map.of("create", "true"))) {
      for (String name : List.of("explosa\u0303o.wav", "爆発.wav", " pad .wav", "50% \"#1\".wav")) {
        Files.copy(tone, zip.getPath("/", name));
      }
      SoundBank bank = SoundBank.files(zip.getPath("/"));
      assertThat(bank.ids()).containsExactlyInAnyOrder("explos\u00e3o", "爆発", "pad", "50% \"#1\"");
      bank.ids().forEach(id -> assertThat(play(bank, id).pitch()).isCloseTo(500, within(1.0)));
    }
  }

  @Test
  void everyPairOfFilesWithOneIdIsNamed() throws IOException {
    touch("sfx/jump.wav", "sfx/jump.ogg", "hit.mp3", "hit.flac", "fine.wav");
    assertThatThrownBy(() -> SoundBank.files(folder))
        .isInstanceOf(LoadException.class)
        .hasMessageContainingAll(
            folder.toString(), "sfx/jump.ogg and sfx/jump.wav", "hit.flac and hit.mp3");
  }

  @Test
  void whatIsNoFolderIsRefused() throws IOException {
    assertThat(SoundBank.files(folder).ids()).isEmpty();
    touch("a.wav");
    assertThatThrownBy(() -> SoundBank.files(folder.resolve("a.wav")))
        .isInstanceOf(LoadException.class)
        .hasMessageContaining("a.wav: is a file, not a folder");
    assertThatThrownBy(() -> SoundBank.files(folder.resolve("nope")))
        .isInstanceOf(LoadException.class)
        .hasMessageContaining("nope: cannot be read");
  }

  @Test
  void linksAreFollowedButNotRoundInCircles() throws IOException {
    assumeTrue(File.separatorChar == '/');
    touch("bank/sub/a.wav", "shared/b.wav");
    Files.createSymbolicLink(folder.resolve("bank/sub/up"), folder.resolve("bank"));
    Files.createSymbolicLink(folder.resolve("bank/lib"), folder.resolve("shared"));
    Files.createSymbolicLink(folder.resolve("bank/self"), folder.resolve("bank/self"));
    assertThat(SoundBank.files(folder.resolve("bank")).ids()).containsExactly("lib/b", "sub/a");
  }

  @Test
  void namesInAnAssetSource() throws IOException {
    Wavs.tone(folder.resolve("sfx/jump.wav"), 700, 0.1);
    AssetSource source = name -> Files.newInputStream(folder.resolve(name));
    SoundBank bank =
        SoundBank.files(
            source, List.of("sfx\\jump.wav", "./sfx/jump.wav", "readme.md", "sfx/._jump.wav"));
    assertThat(bank.ids()).containsExactly("sfx/jump");
    assertThat(play(bank, "sfx/jump").pitch()).isCloseTo(700, within(1.0));
    assertThatThrownBy(() -> SoundBank.files(source, List.of("a.wav", "a.ogg")))
        .hasMessageContaining("a.ogg and a.wav");
  }

  @Test
  void aJsonBankUsesAndAdjustsItsSounds() throws IOException {
    Wavs.tone(folder.resolve("files/step.wav"), 300, 0.1);
    Wavs.tone(folder.resolve("files/theme.wav"), 400, 0.02);
    Wavs.tone(folder.resolve("files/door.wav"), 500, 0.1);
    Wavs.tone(folder.resolve("other.wav"), 600, 0.1);
    Path json =
        Files.writeString(
            folder.resolve("bank.json"),
            """
            {sets: [{id: 'walk', variants: ['step']}],
             samples: [{id: 'theme', bus: 'music', loop: true}, {id: 'step', gain: 0.5},
                       {id: 'door', bus: 'world', close: 'other.wav', pitch: 0}]}""");
    SoundBank bank = SoundBank.files(folder.resolve("files")).extend(json);
    assertThat(play(bank, "walk").amplitudeAt(300)).isCloseTo(0.15, within(1e-3));
    assertThat(play(bank, "theme").between(0.05, 0.1).pitch()).isCloseTo(400, within(1.0));
    assertThat(play(bank, "door").pitch()).isCloseTo(600, within(1.0));
  }
}
