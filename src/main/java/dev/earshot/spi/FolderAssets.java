package dev.earshot.spi;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;

/** A record, so that two banks in one folder share their decoded files. */
record FolderAssets(Path folder) implements AssetSource {
  @Override
  public InputStream open(String name) throws IOException {
    try {
      return openFile(folder.resolve(name));
    } catch (InvalidPathException e) {
      throw new IOException("not a valid file name: " + e.getReason(), e);
    }
  }

  /** Written out, since a cold JVM is slow to generate it. */
  @Override
  public int hashCode() {
    return folder.hashCode();
  }

  /** A pipe cannot seek, and an archive's file system would read the whole entry into memory. */
  static InputStream openFile(Path file) throws IOException {
    return file.getFileSystem().equals(FileSystems.getDefault()) && Files.isRegularFile(file)
        ? SeekableStream.of(Files.newByteChannel(file))
        : Files.newInputStream(file);
  }
}
