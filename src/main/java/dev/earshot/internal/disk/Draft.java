package dev.earshot.internal.disk;

import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Objects;
import java.util.UUID;
import java.util.regex.Pattern;

/**
 * A file that is written beside its place and renamed there when whole, so that a failure, a kill
 * or a power cut leaves the old one as it was. Use with try-with-resources.
 */
public final class Draft implements Closeable {
  private static final Pattern NAME = Pattern.compile("\\.earshot-[0-9a-f-]{36}\\.part");

  /** A younger draft may belong to a process that is still running. */
  private static final long ABANDONED_MILLIS = 3_600_000;

  private final Path path;
  private final Path target;

  private Draft(Path path, Path target) {
    this.path = path;
    this.target = target;
  }

  /** Starts an empty draft, making the folder if need be. A link will stay a link. */
  public static Draft of(Path file) throws IOException {
    Path target = behindLink(file);
    Path folder = Objects.requireNonNull(target.getParent());
    if (!Files.exists(folder)) {
      Files.createDirectories(folder);
    }
    return new Draft(Files.createFile(nameBeside(target)), target);
  }

  private static Path nameBeside(Path target) {
    return target.resolveSibling(".earshot-" + UUID.randomUUID() + ".part");
  }

  public static void replace(Path file, byte[] content) throws IOException {
    try (Draft draft = of(file)) {
      Files.write(draft.path, content);
      draft.commit();
    }
  }

  /** Where to write. */
  public Path path() {
    return path;
  }

  public void commit() throws IOException {
    moveIntoPlace(path, target);
  }

  /** Commits a finished file that the caller made on the target's file system. */
  public static void moveIntoPlace(Path finished, Path target) throws IOException {
    try (FileChannel content = FileChannel.open(finished, StandardOpenOption.WRITE)) {
      // Or a power cut could keep the rename and lose the contents.
      content.force(true);
    }
    keepPermissions(target, finished);
    renameOver(
        finished, target, (from, to) -> Files.move(from, to, StandardCopyOption.ATOMIC_MOVE));
  }

  /** The system's rename. */
  interface Rename {
    void apply(Path from, Path to) throws IOException;
  }

  /**
   * Windows will not rename onto a file that is open, as one that is being streamed is. It does let
   * that file be renamed and deleted, and its readers go on with the old contents.
   */
  static void renameOver(Path finished, Path target, Rename rename) throws IOException {
    try {
      rename.apply(finished, target);
    } catch (AccessDeniedException denied) {
      if (!Files.isRegularFile(target) || !Files.isWritable(target)) {
        throw denied;
      }
      Path aside = nameBeside(target);
      try {
        rename.apply(target, aside);
      } catch (IOException alsoDenied) {
        throw denied;
      }
      try {
        rename.apply(finished, target);
      } catch (IOException e) {
        rename.apply(aside, target);
        throw e;
      }
      aside.toFile().delete();
    }
  }

  private static void keepPermissions(Path old, Path replacement) {
    try {
      Files.setPosixFilePermissions(replacement, Files.getPosixFilePermissions(old));
    } catch (IOException | UnsupportedOperationException e) {
      // There is no old file, or its file system has no such permissions.
    }
  }

  /** The file that a name leads to, whether or not it exists yet. */
  public static Path behindLink(Path file) throws IOException {
    if (Files.exists(file)) {
      return file.toRealPath();
    }
    Path name = file.toAbsolutePath();
    Path target =
        Files.isSymbolicLink(name) ? name.resolveSibling(Files.readSymbolicLink(name)) : name;
    Path folder = target.getParent();
    while (folder != null && !Files.exists(folder)) {
      folder = folder.getParent();
    }
    return folder == null
        ? target
        : folder.toRealPath().resolve(target.subpath(folder.getNameCount(), target.getNameCount()));
  }

  /** Removes, as far as it can, the drafts that killed processes left in a folder. */
  public static void sweep(Path folder) {
    for (File file : Objects.requireNonNullElse(folder.toFile().listFiles(), new File[0])) {
      if (NAME.matcher(file.getName()).matches()
          && System.currentTimeMillis() - file.lastModified() > ABANDONED_MILLIS) {
        file.delete();
      }
    }
  }

  /** Discards the draft unless it was committed. */
  @Override
  public void close() {
    path.toFile().delete();
  }
}
