package dev.earshot.internal.disk;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class DraftTest {
  @TempDir Path folder;

  @Test
  void theOldFileStandsUntilTheCommit() throws IOException {
    Path file = Files.writeString(folder.resolve("a"), "old");
    try (Draft discarded = Draft.of(file)) {
      Files.writeString(discarded.path(), "half");
    }
    assertThat(file).hasContent("old");
    Draft.replace(file, new byte[] {'n'});
    assertThat(file).hasContent("n");
    assertThat(folder.toFile().list()).containsExactly("a");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aLinkStaysALinkEvenBeforeItsFileExists() throws IOException {
    Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("deep/real"));
    for (byte content : new byte[] {'1', '2'}) {
      Draft.replace(link, new byte[] {content});
      assertThat(link).isSymbolicLink();
      assertThat(folder.resolve("deep/real")).hasBinaryContent(new byte[] {content});
    }
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aPrivateFileStaysPrivate() throws IOException {
    Path file = Files.writeString(folder.resolve("a"), "old");
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
    Draft.replace(file, new byte[] {'n'});
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
        .isEqualTo("rw-------");
  }

  @Test
  void sweepingTakesOnlyOldDrafts() throws IOException {
    Path file = Files.writeString(folder.resolve("mine.part"), "kept");
    try (Draft old = Draft.of(file);
        Draft young = Draft.of(file)) {
      Files.setLastModifiedTime(file, FileTime.fromMillis(0));
      Files.setLastModifiedTime(old.path(), FileTime.fromMillis(0));
      Draft.sweep(folder);
      assertThat(folder.toFile().listFiles()).containsOnly(file.toFile(), young.path().toFile());
    }
  }
}
