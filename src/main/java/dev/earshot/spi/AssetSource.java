package dev.earshot.spi;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;

/** Opens banks and audio files by name. Earshot may call it from any thread. */
@FunctionalInterface
public interface AssetSource {
  /**
   * Opens an asset; Earshot closes the stream. Seeks in a long recording are quickest if it is a
   * {@link SeekableStream}, or a plain {@code FileInputStream} or {@code ByteArrayInputStream}.
   *
   * @param name a path with {@code /} between its parts
   * @throws IOException if there is no such asset, or it cannot be read
   */
  InputStream open(String name) throws IOException;

  /** The files under a folder. */
  static AssetSource folder(Path folder) {
    return new FolderAssets(folder.toAbsolutePath().normalize());
  }

  /** The resources that the loader of {@code owner} sees, named from the class path's root. */
  static AssetSource classPath(Class<?> owner) {
    return new ClassPathAssets(owner);
  }
}
