package dev.earshot.score;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.earshot.Audio;
import dev.earshot.SoundBank;
import dev.earshot.spi.AssetSource;
import dev.earshot.support.Clip;
import dev.earshot.support.ClockedOutput;
import dev.earshot.support.Rig;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LockTest {
  /** Whole cycles of the tone, and no whole number of blocks. */
  private static final int FILE_FRAMES = 2_003 * 120;

  private static final String BANK =
      """
      {"loops": [%s],
       "samples": [{"id": "inverse", "bus": "music", "close": "inverse.wav", "loop": true, "stream": true, "pan": false}],
       "scores": [{"id": "pair", "stems": [
         {"sound": "tone", "gain": {"param": "tone", "points": [[0, 0], [1, 1]]}},
         {"sound": "inverse", "gain": {"param": "file", "points": [[0, 0], [1, 1]]}}]}]}
      """
          .formatted(Tones.loop("tone", "music", 400));

  /** What the two leave when they are one frame apart. */
  private static final double ONE_FRAME = Tones.LEVEL * 2 * Math.PI / 120;

  private static Rig pair(Path folder) throws IOException {
    Tones.wav(
        folder.resolve("inverse.wav"),
        FILE_FRAMES,
        i -> -Tones.LEVEL * Math.sin(2 * Math.PI * i / 120));
    Rig rig = Tones.rig(folder, BANK);
    rig.audio.param("tone", 1);
    rig.audio.param("file", 1);
    Scores.of(rig.audio).start("pair");
    return rig;
  }

  @Test
  void aStreamAndItsSynthesizedInverseCancelForTenMinutes(@TempDir Path folder) throws IOException {
    Rig rig = pair(folder);
    float[] second = new float[2 * Rig.RATE];
    float peak = 0;
    float step = 0;
    float before = 0;
    for (int s = 0; s < 600; s++) {
      rig.out.render(second);
      for (float sample : second) {
        peak = Math.max(peak, Math.abs(sample));
        step = Math.max(step, Math.abs(sample - before));
        before = sample;
      }
    }
    // An oscillator's 32-bit phase step is rounded, which comes to a ninth of a frame by the end.
    assertThat((double) peak).isLessThan(ONE_FRAME / 5);
    assertThat((double) step).as("a click at a seam").isLessThan(ONE_FRAME / 100);
    assertThat(rig.audio.loading().bytes()).as("it is streamed").isLessThan(2L * FILE_FRAMES);

    rig.audio.param("tone", 0);
    Clip stream = rig.render(2).between(1.5, 2);
    assertThat(stream.amplitudeAt(400))
        .as("both were sounding")
        .isCloseTo(Tones.LEVEL, within(1e-3));
    rig.audio.close();
  }

  @Test
  void aStemWhoseFileComesLateJoinsInLock(@TempDir Path folder) throws IOException {
    pair(folder).audio.close();
    Files.writeString(
        folder.resolve("bank.json"), BANK.replace("\"stream\": true", "\"stream\": false"));
    CompletableFuture<Void> disk = new CompletableFuture<>();
    AssetSource slow =
        name -> {
          if (name.endsWith(".wav")) {
            disk.join();
          }
          return AssetSource.folder(folder).open(name);
        };
    ClockedOutput out = new ClockedOutput(2);
    try (Audio audio =
        Audio.builder().bank(SoundBank.load(slow, "bank.json")).mix("dry").output(out).open()) {
      audio.param("tone", 1);
      audio.param("file", 1);
      Scores.of(audio).start("pair");
      Clip alone = out.render(1.013);
      disk.complete(null);
      assertThat(alone.amplitudeAt(400)).isCloseTo(Tones.LEVEL, within(1e-3));
      assertThat(audio.loading().await(60)).isTrue();
      assertThat(out.render(3).between(2, 3).peak()).isLessThan(ONE_FRAME / 25);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"tone", "file"})
  void aStemKeepsItsPlaceThroughSilenceAndAPause(String silent, @TempDir Path folder)
      throws IOException {
    Rig rig = pair(folder);
    rig.audio.param(silent, 0);
    assertThat(rig.render(7.013).between(6, 7).peak()).isGreaterThan(0.09);
    rig.audio.hide(true);
    rig.render(0.777);
    rig.audio.hide(false);
    rig.audio.param(silent, 1);
    assertThat(rig.render(3).between(2, 3).peak()).isLessThan(ONE_FRAME / 25);
    rig.audio.close();
  }
}
