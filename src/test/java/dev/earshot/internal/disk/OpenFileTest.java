package dev.earshot.internal.disk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Replacing a file that is open, under Windows's rule that nothing is renamed onto one. */
class OpenFileTest {
  @TempDir Path folder;
  private Path target;
  private Path finished;

  @BeforeEach
  void write() throws IOException {
    target = Files.writeString(folder.resolve("song"), "old");
    finished = Files.writeString(folder.resolve("draft"), "new");
  }

  private static void renameUnlessTaken(Path from, Path to) throws IOException {
    if (Files.exists(to)) {
      throw new AccessDeniedException(to.toString());
    }
    Files.move(from, to);
  }

  @Test
  void theReaderKeepsTheOldContentsAndTheNameGetsTheNew() throws IOException {
    try (InputStream stream = Files.newInputStream(target)) {
      Draft.renameOver(finished, target, OpenFileTest::renameUnlessTaken);
      assertThat(stream).hasContent("old");
    }
    assertThat(target).hasContent("new");
    assertThat(folder.toFile().list()).containsExactly("song");
  }

  @Test
  void theOldFileIsPutBackIfTheNewCannotBeMoved() {
    Draft.Rename draftIsLocked =
        (from, to) -> {
          if (from.equals(finished)) {
            throw new AccessDeniedException(from.toString());
          }
          renameUnlessTaken(from, to);
        };
    assertThatThrownBy(() -> Draft.renameOver(finished, target, draftIsLocked))
        .isInstanceOf(AccessDeniedException.class);
    assertThat(target).hasContent("old");
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("song", "draft");
  }
}
