package dev.earshot.internal.control.record;

import static org.assertj.core.api.Assertions.assertThat;

import dev.earshot.Audio;
import dev.earshot.AudioBuilder;
import dev.earshot.Internals;
import dev.earshot.SoundBank;
import dev.earshot.spi.AssetSource;
import dev.earshot.support.Clip;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Recording where there is a recording already, and recording when things go wrong. */
@Timeout(120)
class RecordingOverTest {
  @TempDir Path dir;
  private Path scene;
  private Path copies;
  private Game first;
  private Game second;

  /** Runs whenever the recorder opens one of the second game's files. */
  private interface Trouble {
    void meet(String file) throws IOException;
  }

  @BeforeEach
  void recordTheFirst() throws IOException {
    scene = dir.resolve("reports/run.jsonl");
    copies = dir.resolve("reports/run.jsonl.files");
    first = new Game(dir.resolve("first"), 2, false);
    first.loads.release(1000);
    play(first, first.engine());
    second = new Game(dir.resolve("second"), 2, false);
    second.loads.release(1000);
    second.tone("takes/a.wav", 1234, 0.1);
  }

  private void play(Game game, AudioBuilder engine) {
    try (Audio audio = engine.record(scene).open()) {
      assertThat(audio.loading().await(60)).isTrue();
      audio.play("hello");
      game.render(20);
      audio.addBank(game.extra);
      assertThat(audio.loading().await(60)).isTrue();
      audio.play("step");
      game.render(20);
    }
  }

  private void playTheSecond(Trouble trouble) {
    AssetSource assets =
        name -> {
          if (Thread.currentThread().getName().equals("earshot-recorder")) {
            trouble.meet(name);
          }
          return second.open(name);
        };
    SoundBank bank = SoundBank.load(assets, "bank.json").extend(assets, "extra.json");
    play(second, Audio.builder().bank(bank).mix("game").output(second.output));
  }

  private static void assertReplays(Path file, Game game) {
    assertThat(Clip.peak(game.heard())).isGreaterThan(0.005);
    assertThat(Replayed.of(file).firstDifference(game.heard())).isEqualTo(-1);
  }

  private List<String> names() {
    return List.of(Objects.requireNonNull(copies.toFile().list()));
  }

  @Test
  void theOldCopiesGoAndTheUsersFilesStay() throws IOException {
    Files.writeString(copies.resolve("unfinished"), "cut short");
    Files.writeString(copies.resolve("notes.txt"), "mine");
    playTheSecond(file -> {});
    assertReplays(scene, second);
    String text = Files.readString(scene);
    assertThat(names()).filteredOn(name -> !text.contains(name)).containsExactly("notes.txt");
    assertThat(scene.getParent().toFile().list()).hasSize(2);
  }

  @Test
  void aRecordingThatWasRenamedKeepsItsCopies() throws IOException {
    Path kept = Files.move(scene, scene.resolveSibling("the bug.jsonl"));
    playTheSecond(file -> {});
    assertReplays(kept, first);
    assertReplays(scene, second);
  }

  @Test
  void oneThatCannotBeginLeavesTheOldOneAsItWas() throws IOException {
    List<String> before = names();
    Files.writeString(second.folder.resolve("bank.json"), Game.BANK.formatted(false) + " ");
    playTheSecond(
        file -> {
          throw new IOException("the disk is full");
        });
    assertReplays(scene, first);
    assertThat(names()).containsExactlyInAnyOrderElementsOf(before);
  }

  @Test
  void wheneverTheGameDiesThereIsASceneWithAllItsCopies() {
    List<Integer> lengths = new ArrayList<>();
    playTheSecond(file -> lengths.add(Replayed.of(scene).samples().length));
    // While the header's manifest is copied, the old scene is still there.
    assertThat(lengths).hasSizeGreaterThan(3).startsWith(first.heard().length);
    assertReplays(scene, second);
  }

  @Test
  void theRecorderGoesOnOnceThereIsMemory() {
    AtomicInteger tries = new AtomicInteger();
    playTheSecond(
        file -> {
          if (tries.incrementAndGet() % 2 == 1) {
            throw new OutOfMemoryError();
          }
        });
    assertThat(tries).hasValueGreaterThan(6);
    assertReplays(scene, second);
  }

  @Test
  void aCopyThatFailsEndsTheSceneWhichSaysWhy() {
    playTheSecond(
        file -> {
          if (file.endsWith("long.wav")) {
            throw new IOException("the disc was taken out");
          }
        });
    assertThat(Replayed.of(scene).warnings()).singleElement().asString().contains("taken out");
  }

  @Test
  void aCallThatRunsOutOfMemoryEndsTheSceneWhichSaysWhy() {
    try (Audio audio = second.engine().record(scene).open()) {
      audio.play("hum");
      second.render(20);
      Internals.engine(audio)
          .log()
          .sendTo(
              entry -> {
                throw new OutOfMemoryError();
              });
      try {
        audio.play("pad");
      } catch (OutOfMemoryError e) {
        second.render(10);
      }
      second.render(10);
    }
    Replayed replay = Replayed.of(scene);
    assertThat(replay.samples()).hasSize(20 * 256);
    assertThat(replay.firstDifference(second.heard())).isEqualTo(20 * 256);
    assertThat(replay.warnings()).singleElement().asString().contains("ran out of memory");
  }
}
