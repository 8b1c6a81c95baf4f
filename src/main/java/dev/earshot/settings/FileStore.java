package dev.earshot.settings;

import dev.earshot.internal.disk.Draft;
import dev.earshot.internal.platform.Backports;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Settings in a file of their own, which is replaced by renaming a complete new one. */
final class FileStore implements Store {
  private final Path file;
  private boolean swept;

  FileStore(Path file) {
    this.file = file.toAbsolutePath();
  }

  @Override
  public byte @Nullable [] read() throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return Backports.readNBytes(in, MOST_BYTES + 1);
    } catch (NoSuchFileException e) {
      return null;
    }
  }

  @Override
  public void write(String text) throws IOException {
    Draft.replace(file, text.getBytes(StandardCharsets.UTF_8));
    if (!swept) {
      swept = true;
      Draft.sweep(Objects.requireNonNull(Draft.behindLink(file).getParent()));
    }
  }

  @Override
  public String setAside() throws IOException {
    Path target = Draft.behindLink(file);
    for (int copy = 1; ; copy++) {
      Path aside = target.resolveSibling(target.getFileName() + Store.asideSuffix(copy));
      try {
        return Files.move(target, aside).toString();
      } catch (FileAlreadyExistsException e) {
        // An earlier copy has that name.
      }
    }
  }

  @Override
  public String toString() {
    return file.toString();
  }
}
