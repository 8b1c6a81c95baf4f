package dev.earshot.internal.reload;

import dev.earshot.internal.control.format.FolderBank;
import dev.earshot.internal.control.json.InvalidFileException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.Objects;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/** What a file looked like at one moment. A folder is known by the names of its audio files. */
record Stamp(long size, @Nullable FileTime modified, @Nullable Object identity, long checksum) {
  private static final long UNREAD = -1;
  private static final Stamp MISSING = new Stamp(-1, null, null, UNREAD);

  /** FAT keeps times to 2 s, so until then another save of the same size may look the same. */
  private static final Duration FRESH = Duration.ofSeconds(3);

  private static final int MOST_BYTES_READ = 1 << 20;

  static Stamp of(Path file) {
    try {
      BasicFileAttributes seen = Files.readAttributes(file, BasicFileAttributes.class);
      if (seen.isDirectory()) {
        return new Stamp(0, null, FolderBank.names(file), UNREAD);
      }
      Duration age = Duration.between(seen.lastModifiedTime().toInstant(), Instant.now()).abs();
      boolean read =
          seen.isRegularFile() && seen.size() <= MOST_BYTES_READ && age.compareTo(FRESH) < 0;
      return new Stamp(
          seen.size(), seen.lastModifiedTime(), seen.fileKey(), read ? checksum(file) : UNREAD);
    } catch (IOException | InvalidFileException e) {
      return MISSING;
    }
  }

  private static long checksum(Path file) throws IOException {
    CRC32 sum = new CRC32();
    sum.update(Files.readAllBytes(file));
    return sum.getValue();
  }

  boolean matches(Stamp other) {
    return size == other.size
        && Objects.equals(modified, other.modified)
        && Objects.equals(identity, other.identity)
        && (checksum == other.checksum || checksum == UNREAD || other.checksum == UNREAD);
  }
}
