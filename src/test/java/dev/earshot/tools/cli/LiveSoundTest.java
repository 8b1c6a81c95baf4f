package dev.earshot.tools.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.earshot.support.Clip;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LiveSoundTest {
  @TempDir Path dir;

  @Test
  void playReturnsOnlyWhenTheSoundIsOver() throws IOException {
    Path scene =
        Files.writeString(
            dir.resolve("s.jsonl"), "{t: 0, play: 'horn', note: 'A horn.'}\n{t: 0.8, end: true}");
    long start = System.nanoTime();
    assertThat(Cli.run("play", "--scene", scene).succeeds().err()).contains("A horn.");
    assertThat((System.nanoTime() - start) / 1e9).isGreaterThan(0.7);
    start = System.nanoTime();
    Cli.run("play", "horn", "--mix", "dry").succeeds();
    assertThat((System.nanoTime() - start) / 1e9).isGreaterThan(0.55);
  }

  @Test
  void theDemoThroughOpenAlIsTheSceneItself() throws IOException {
    Path wav = dir.resolve("demo.wav");
    assertThat(Cli.run("demo", "--out", wav).succeeds().out()).isEqualTo(wav + "\n");
    Path offline = dir.resolve("offline.wav");
    Path log = dir.resolve("log");
    Cli.run(
            "render",
            "--scene",
            "src/main/resources/dev/earshot/tools/cli/demo.jsonl",
            "--out",
            offline,
            "--events",
            log)
        .succeeds();
    assertThat(Files.mismatch(wav, offline)).isEqualTo(-1);
    assertThat(log).content().doesNotContain("refused", "stolen", "cut");
    Clip clip = Cli.wav(wav);
    assertThat(clip.peak()).isBetween(0.3, 0.9);
    assertThat(Clip.rms(clip.between(3.1, 3.5).left))
        .isGreaterThan(2 * Clip.rms(clip.between(3.1, 3.5).right));
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void progressShowsOnATerminalOnlyAndIsWiped(boolean terminal) throws InterruptedException {
    StringWriter err = new StringWriter();
    try (Progress progress = new Progress(new PrintWriter(err), terminal)) {
      Thread.sleep(250);
      progress.show("Work", 1, 4);
    }
    assertThat(err.toString()).isEqualTo(terminal ? "\rWork (25%)\r          \r" : "");
  }
}
