package dev.earshot.internal.control.record;

import static org.assertj.core.api.Assertions.assertThat;

import dev.earshot.support.Clip;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** A recording that release 1.0.0 made, beside the event log that it gave for it. */
class OldRecordingTest {
  private static final Path FOLDER = Path.of("src/test/resources/scenes/recorded-1.0.0");

  @Test
  void itReplaysWithTheSameEvents() throws IOException {
    Replayed replay = Replayed.of(FOLDER.resolve("run.jsonl"));
    assertThat(replay.warnings()).isEmpty();
    assertThat(replay.events())
        .hasSizeGreaterThan(20)
        .isEqualTo(Files.readAllLines(FOLDER.resolve("events.jsonl")));
    assertThat(Clip.peak(replay.samples())).isBetween(0.05, 1.0);
  }
}
