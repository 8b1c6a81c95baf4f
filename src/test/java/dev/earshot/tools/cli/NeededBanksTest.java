package dev.earshot.tools.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.earshot.LoadException;
import dev.earshot.SoundBank;
import dev.earshot.support.Wavs;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NeededBanksTest {
  private static final String BASE =
      """
      {buses: {guns: {parent: 'sfx'}}, groups: {few: {maxConcurrent: 2}}, curves: {near: {model: 'linear', range: 9}},
       snapshots: {dim: {sfx: {volume: 0.5}}}, rooms: {hall: {box: [[0, 0], [1, 1]]}},
       sets: [{id: 'bang', variants: ['sfx_pistol']}], scores: [{id: 'march', stems: [{sound: 'rain'}]}]}
      """;
  private static final String LEVEL = "{sets: [{id: 'shot', variants: ['bang']}]}";

  @TempDir Path folder;
  private Path base;
  private Path level;

  @BeforeEach
  void writeBanks() throws IOException {
    base = write("base.json", BASE);
    level = write("level.json", LEVEL);
    write("broken.json", "{");
    write("list.json", "[1, 2]");
    write("package.json", "{name: 'bang', sounds: 3}");
  }

  private Path write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text);
  }

  private String brief(String message) {
    return message.replace("\\\\", "\\").replace(folder + File.separator, "").replace('\\', '/');
  }

  private List<String> problems(Runnable loading) {
    return catchThrowableOfType(LoadException.class, loading::run).problems().stream()
        .map(this::brief)
        .toList();
  }

  private List<String> errors(Object... args) {
    return brief(Cli.run(args).err()).lines().toList();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          the sound "bang"    | {sets: [{id: 'a', variants: ['bang']}]}
          the bus "guns"      | {buses: {rifles: {parent: 'guns'}}}
          the group "few"     | {sets: [{id: 'a', group: 'few', variants: ['sfx_pistol']}]}
          the curve "near"    | {samples: [{id: 'a', bus: 'sfx', falloff: 'near', close: 'a.wav'}]}
          the snapshot "dim"  | {events: {dusk: [{snapshot: 'dim'}]}}
          the score "march"   | {events: {war: [{score: 'march'}]}}
          the room "hall"     | {portals: {door: {between: ['hall', 'outside'], position: [0, 0]}}}
          """)
  void javaIsToldWhichBankHasANameAndTheCallThatLoadsBoth(String name, String bank)
      throws IOException {
    write("level.json", bank);
    List<String> problems = problems(() -> SoundBank.load(level));
    assertThat(problems)
        .startsWith(
            "level.json: needs base.json for " + name,
            "level.json: load what it needs first: SoundBank.load(Path.of(\"base.json\")).extend(Path.of(\"level.json\"))");
    assertThat(problems.get(2)).contains("level.json:1: ", "unknown " + name.substring(4));
    assertThat(SoundBank.load(base).extend(level).ids()).contains("bang");
  }

  @Test
  void aBankThatIsBeingExtendedIsExtendedOnceMore() {
    assertThat(problems(() -> SoundBank.shipped("ui").extend(level)).get(1))
        .endsWith("first: .extend(Path.of(\"base.json\")).extend(Path.of(\"level.json\"))");
  }

  @Test
  void theCommandLineIsGivenItsBanksInAnOrderThatLoads() {
    assertThat(errors("check", "ui", level, base))
        .endsWith(
            "error: level.json: needs base.json for the sound \"bang\"",
            "error: level.json: give what it needs first: --bank ui --bank base.json --bank level.json");
    assertThat(Cli.run("check", "--bank", "ui", "--bank", base, "--bank", level).status()).isZero();
  }

  @Test
  void aSceneIsToldWhatToList() throws IOException {
    Path scene =
        write("scenes/a.jsonl", "{version: 1, banks: ['../level.json']}\n{t: 0, end: true}");
    assertThat(errors("render", "--scene", scene, "--out", folder.resolve("out.wav")))
        .last()
        .asString()
        .endsWith("list \"../base.json\" before it in the scene's \"banks\"");
  }

  @Test
  void itFindsBanksAndAudioFilesOneFolderDownAndNamesTheFewest() throws IOException {
    Wavs.tone(folder.resolve("my takes/feet/step.wav"), 500, 0.01);
    write("a/one.json", "{sets: [{id: 'w', variants: ['rain']}]}");
    write("b/all.json", "{sets: [{id: 'w', bus: 5}, {id: 'x'}, {id: 'y'}, {id: 'z'}]}");
    write("level.json", "{sets: [{id: 'a', variants: ['feet/step', 'w', 'x', 'y', 'z', 'none']}]}");
    assertThat(errors("check", level))
        .endsWith(
            "error: level.json: needs b/all.json for the sound \"w\", the sound \"x\", the sound \"y\" and 1 more",
            "error: level.json: needs my takes for the sound \"feet/step\"",
            "error: level.json: give what it needs first: --bank b/all.json --bank 'my takes' --bank level.json");
  }

  @Test
  void aBankThatWasGivenButIsBrokenIsNotAskedForAgain() throws IOException {
    write("base.json", BASE.replace("0.5", "'half'"));
    assertThat(errors("check", base, level))
        .endsWith("error: level.json: needs base.json, which did not load, for the sound \"bang\"");
  }

  @Test
  void aNameThatNoBankHasGetsNoHint() throws IOException {
    write("level.json", LEVEL.replace("bang", "bong"));
    assertThat(problems(() -> SoundBank.load(level))).singleElement().asString().contains("bong");
  }

  @Test
  void aBankInAnArchiveFailsAsAnyOtherDoes() throws IOException {
    try (FileSystem zip =
        FileSystems.newFileSystem(folder.resolve("a.zip"), Map.of("create", "true"))) {
      Path inside = Files.writeString(zip.getPath("level.json"), LEVEL);
      assertThat(problems(() -> SoundBank.load(inside)))
          .singleElement()
          .asString()
          .contains("bang");
    }
  }
}
