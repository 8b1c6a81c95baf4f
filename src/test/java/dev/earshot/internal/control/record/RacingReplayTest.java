package dev.earshot.internal.control.record;

import static org.assertj.core.api.Assertions.assertThat;

import dev.earshot.Audio;
import dev.earshot.OfflineOutput;
import dev.earshot.score.Dialogue;
import dev.earshot.support.Clip;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(180)
class RacingReplayTest {
  private static final int THREADS = 3;
  private static final int BLOCKS = 900;

  @TempDir Path dir;

  @ParameterizedTest
  @CsvSource({"1, 2", "2, 2", "3, 10"})
  void threadsThatRaceTheMixerAndTheLoaderReplayExactly(long seed, int channels) throws Exception {
    Game game = new Game(dir, channels, false);
    Path scene = dir.resolve("run.jsonl");
    Semaphore turns = new Semaphore(0);
    AtomicBoolean over = new AtomicBoolean();
    try (Audio audio =
        game.engine()
            .seed(seed)
            .maxVoices(6)
            .maxLoops(3)
            .occlusion((ears, source) -> Math.abs(source.x()) % 1)
            .record(scene)
            .open()) {
      List<CompletableFuture<Void>> callers = new ArrayList<>();
      for (int i = 0; i < THREADS; i++) {
        Caller caller = new Caller(audio, game, seed * THREADS + i);
        Runnable work =
            () -> {
              for (turns.acquireUninterruptibly(); !over.get(); turns.acquireUninterruptibly()) {
                caller.call();
              }
            };
        callers.add(CompletableFuture.runAsync(work, task -> new Thread(task).start()));
      }
      for (int block = 0; block < BLOCKS; block++) {
        turns.release(3);
        game.loads.release(block % 25 == 24 ? 1 : 0);
        if (block == 400) {
          audio.hide(false);
          audio.pause(false);
          turns.release(100);
          Thread.sleep(700);
          game.output.stall(0.7);
        }
        game.render(1);
        // Keeps the callers near the mixer, however the threads are scheduled.
        while (turns.availablePermits() > 12
            && callers.stream().noneMatch(CompletableFuture::isDone)) {
          Thread.sleep(1);
        }
      }
      over.set(true);
      turns.release(THREADS);
      callers.forEach(CompletableFuture::join);
      game.loads.release(1000);
      audio.loading().await(60);
      audio.pause(false);
      audio.hide(false);
      Dialogue.of(audio).say("Ann", "Goodbye", "hello");
      game.render(20);
    }

    assertThat(Clip.peak(game.heard())).isGreaterThan(0.05);
    assertThat(Files.readString(scene))
        .contains("\"loaded\"", "\"gate\"", "\"grid\"", "\"ducks\"", "\"failed\"");
    assertThat(Replayed.of(scene).firstDifference(game.heard())).isEqualTo(-1);
  }

  @Test
  void anOfflineGameWithAStreamReplaysExactly() throws IOException {
    Game game = new Game(dir, 2, true);
    game.loads.release(100_000);
    OfflineOutput output = OfflineOutput.stereo(44_100);
    Path scene = dir.resolve("run.jsonl");
    try (Audio audio = game.engine().output(output).record(scene).open()) {
      audio.play("theme");
      game.keep(output.render(128 * 400));
      Caller caller = new Caller(audio, game, 9);
      for (int i = 0; i < 1280; i++) {
        caller.call();
        game.keep(output.render(100));
      }
    }
    assertThat(Files.readString(scene)).contains("\"streamed\":true");
    assertThat(Replayed.of(scene).firstDifference(game.heard())).isEqualTo(-1);
  }
}
