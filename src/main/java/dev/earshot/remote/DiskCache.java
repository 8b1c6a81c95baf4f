package dev.earshot.remote;

import dev.earshot.internal.disk.Draft;
import dev.earshot.internal.platform.Backports;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Downloads on disk, each under the hash of its name, so that no name can choose a path. */
final class DiskCache {
  private static final Pattern ENTRY = Pattern.compile("[0-9a-f]{64}\\.sound");

  /** The least that a file takes on disk, so that tiny files cannot pile up past the cap. */
  private static final long BLOCK = 4096;

  private record Held(Path path, long size, long used) {}

  record Hit(CacheEntry entry, CacheEntry.CachedAsset source) {}

  private final Path folder;
  private final long mostBytes;

  DiskCache(Path folder, long mostBytes) {
    this.folder = folder;
    this.mostBytes = mostBytes;
  }

  /** Null if there is none, or it is damaged. */
  @Nullable Hit find(String name) {
    Path path = path(name);
    try (FileChannel channel = FileChannel.open(path)) {
      CacheEntry entry = CacheEntry.read(new DataInputStream(Channels.newInputStream(channel)));
      if (channel.size() - channel.position() != entry.length()) {
        return null;
      }
      // Marks it as used. In a read-only cache this fails, and the file still plays.
      var unused = path.toFile().setLastModified(System.currentTimeMillis());
      return new Hit(entry, new CacheEntry.CachedAsset(path, entry.content()));
    } catch (IOException absentOrDamaged) {
      return null;
    }
  }

  synchronized CacheEntry.CachedAsset store(String name, CacheEntry entry, byte[] sound)
      throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    entry.write(new DataOutputStream(bytes));
    bytes.write(sound, 0, sound.length);
    long size = Math.max(BLOCK, bytes.size());
    if (size > mostBytes) {
      throw new IOException("the file is larger than the whole cache");
    }
    Path path = path(name);
    Draft.sweep(folder);
    try (Draft draft = Draft.of(path)) {
      Files.write(draft.path(), bytes.toByteArray());
      shrinkTo(mostBytes - size, path);
      draft.commit();
    }
    return new CacheEntry.CachedAsset(path, entry.content());
  }

  /** Deletes the entries that have gone unused longest, and never a file that is not its own. */
  private void shrinkTo(long room, Path beingReplaced) throws IOException {
    List<Held> held = new ArrayList<>();
    for (File file : Objects.requireNonNullElse(folder.toFile().listFiles(), new File[0])) {
      if (ENTRY.matcher(file.getName()).matches() && !file.toPath().equals(beingReplaced)) {
        held.add(new Held(file.toPath(), Math.max(BLOCK, file.length()), file.lastModified()));
      }
    }
    held.sort(Comparator.comparingLong(Held::used));
    long total = held.stream().mapToLong(Held::size).sum();
    for (Iterator<Held> oldest = held.iterator(); total > room; ) {
      Held victim = oldest.next();
      Files.deleteIfExists(victim.path);
      total -= victim.size;
    }
  }

  private Path path(String name) {
    try {
      byte[] hash =
          MessageDigest.getInstance("SHA-256").digest(name.getBytes(StandardCharsets.UTF_8));
      return folder.resolve(Backports.hex(hash) + ".sound");
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every JDK has SHA-256", e);
    }
  }
}
