package dev.earshot.internal.control.record;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.earshot.Audio;
import dev.earshot.PcmFormat;
import dev.earshot.PcmWriter;
import dev.earshot.Play;
import dev.earshot.support.Clip;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** What a game pushed, in its recording. */
@Timeout(120)
class PcmReplayTest {
  @TempDir Path dir;

  private static CompletableFuture<Void> feed(PcmWriter writer, int channels, boolean shorts) {
    Runnable work =
        () -> {
          Random random = new Random(channels);
          while (writer.isOpen()) {
            int count = channels * random.nextInt(700);
            float[] floats = new float[count];
            short[] wholes = new short[count];
            for (int i = 0; i < count; i++) {
              floats[i] = 0.2f * (random.nextFloat() - 0.5f);
              wholes[i] = (short) (floats[i] * 32_768);
            }
            if (shorts) {
              writer.write(wholes, 0, count);
            } else {
              writer.write(floats, 0, count);
            }
            writer.voice().rate(0.5 + random.nextDouble());
          }
        };
    return CompletableFuture.runAsync(work, task -> new Thread(task).start());
  }

  @Test
  void writersThatRaceTheMixerReplayExactlyWithTheirUnderruns() throws Exception {
    Game game = new Game(dir, 2, false);
    game.loads.release(1000);
    Path scene = dir.resolve("run.jsonl");
    try (Audio audio = game.engine().record(scene).open()) {
      PcmWriter chat =
          audio.playPcm(
              "chat",
              PcmFormat.of(16_000, 1).buffer(0.04).prebuffer(0.01).falloff("none"),
              Play.at(new Vector3f(30, 0, -2)).bus("dialogue").delay(0.011));
      PcmWriter film =
          audio.playPcm("film", PcmFormat.of(44_100, 6).buffer(0.02), Play.defaults().fadeIn(0.1));
      List<CompletableFuture<Void>> feeders = List.of(feed(chat, 1, true), feed(film, 6, false));
      for (int i = 0; i < 300 || chat.underruns() < 2 || film.underruns() < 2; i++) {
        game.render(i % 50 == 49 ? 60 : 1);
        audio.pause(i % 100 > 90);
        Thread.sleep(1);
      }
      chat.end();
      film.voice().stop(0.05);
      audio.pause(false);
      game.render(200);
      feeders.forEach(CompletableFuture::join);
    }
    assertThat(Clip.peak(game.heard())).isGreaterThan(0.05);
    assertThat(Files.readString(scene)).contains("\"shorts\"", "\"floats\"", "\"endPcm\"");
    Replayed replayed = Replayed.of(scene);
    assertThat(replayed.firstDifference(game.heard())).isEqualTo(-1);
    assertThat(replayed.events()).hasSize(4).noneMatch(line -> line.contains("cut"));
  }

  /** A recording of four shorts, whose voice is never ended. */
  private Path shortRecording() throws IOException {
    Game game = new Game(dir, 2, false);
    game.loads.release(1000);
    Path scene = dir.resolve("run.jsonl");
    try (Audio audio = game.engine().record(scene).open()) {
      PcmWriter writer = audio.playPcm("chat", PcmFormat.of(8000, 1), Play.defaults());
      writer.write(new short[] {8192, 8192, -32_768, 32_767}, 0, 4);
      game.render(1);
    }
    return scene;
  }

  @Test
  void theReplayOfAGameThatCrashedEnds() throws IOException {
    Path scene = shortRecording();
    String text = Files.readString(scene);
    assertThat(text).contains("\"shorts\":\"ACAAIACA/38=\"");
    Files.writeString(scene, text.substring(0, text.indexOf('\n', text.indexOf("writePcm")) + 1));
    Replayed replayed = Replayed.of(scene);
    assertThat(Clip.peak(replayed.samples())).isGreaterThan(0.05);
    assertThat(replayed.warnings()).anyMatch(warning -> warning.endsWith(": chat"));
  }

  @Test
  void damagedSamplesAreAnErrorWithTheirPlace() throws IOException {
    Path scene = shortRecording();
    Files.writeString(scene, Files.readString(scene).replace("ACAAIACA/38=", "ACAA"));
    assertThatThrownBy(() -> Replayed.of(scene))
        .hasMessageContainingAll("run.jsonl", "shorts", "ends within a sample");
  }
}
