package dev.earshot.settings;

import static org.assertj.core.api.Assertions.assertThat;

import dev.earshot.support.Rig;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@Timeout(300)
@Tag("slow")
class KilledWhileSavingTest {
  private static final int KILLS = Integer.getInteger("kills", 5);

  @TempDir Path folder;

  private Process start(String mode, String store) throws IOException {
    String path =
        Stream.of("jdk.module.path", "java.class.path")
            .map(System::getProperty)
            .filter(Objects::nonNull)
            .collect(Collectors.joining(java.io.File.pathSeparator));
    String launcher = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    return new ProcessBuilder(
            launcher,
            "-XX:TieredStopAtLevel=1",
            "-cp",
            path,
            SavingGame.class.getName(),
            mode,
            store,
            folder.toString())
        .redirectError(ProcessBuilder.Redirect.DISCARD)
        .start();
  }

  private String run(String mode, String store) throws Exception {
    Process game = start(mode, store);
    String said = game.inputReader().readLine();
    assertThat(game.waitFor()).isZero();
    return said;
  }

  /** Kills a game that does nothing but save, and gives the last number that it had saved. */
  private long killWhileSaving(String store, Random random) throws Exception {
    Process game = start("save", store);
    BufferedReader saved = game.inputReader();
    String last = null;
    try {
      for (int i = 0; i < 5; i++) {
        last = saved.readLine();
      }
      LockSupport.parkNanos(random.nextInt(20_000_000));
      assertThat(game.isAlive()).isTrue();
    } finally {
      // Through the handle, which leaves the pipe open.
      game.toHandle().destroyForcibly();
    }
    game.waitFor();
    return Long.parseLong(saved.lines().reduce(last, (earlier, later) -> later));
  }

  private AudioSettings reopen() {
    return AudioSettings.builder(Rig.dry("{}").audio).open(folder.resolve("audio.json"));
  }

  private List<Path> drafts() throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.filter(file -> !file.endsWith("audio.json")).toList();
    }
  }

  @Test
  void aFileHoldsTheOldSettingsOrTheNewWhole() throws Exception {
    Files.writeString(folder.resolve("audio.json"), "{buses: {music: {volume: 0.5}}}");
    Random random = new Random(1);
    // A draft left behind proves that a kill fell in the middle of a write.
    for (int kill = 0; kill < KILLS || (drafts().isEmpty() && kill < 60); kill++) {
      long old = killWhileSaving("file", random);
      AudioSettings settings = reopen();
      assertThat(settings.problem()).isEmpty();
      assertThat(Math.round(settings.volume("master") * 1e6)).isIn(old, old + 1);
      assertThat(settings.volume("music")).isEqualTo(0.5);
    }
    assertThat(drafts()).isNotEmpty();

    for (Path draft : drafts()) {
      Files.setLastModifiedTime(draft, FileTime.fromMillis(0));
    }
    reopen().mute("ui", true).close();
    assertThat(drafts()).isEmpty();
  }

  @Test
  void exitingWithoutClosingStillSaves() throws Exception {
    run("exit", "file");
    assertThat(reopen().volume("master")).isEqualTo(0.5);
  }

  @Test
  @EnabledOnOs(
      value = OS.LINUX,
      disabledReason = "elsewhere it would write the user's own preferences")
  void preferencesSurviveDamageAndAKill() throws Exception {
    assertThat(run("damage", "preferences")).isEqualTo("true{\"buses");
    long old = killWhileSaving("preferences", new Random(2));
    assertThat(run("read", "preferences")).isIn("" + old, "" + (old + 1));
  }
}
