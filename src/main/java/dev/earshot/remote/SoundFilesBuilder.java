package dev.earshot.remote;

import dev.earshot.spi.AssetSource;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Sets up {@link SoundFiles}. A value that makes no sense throws at once. */
public final class SoundFilesBuilder {
  private static final long LARGEST_FILE_CAP = 1 << 30;

  private final List<AssetSource> bundled = new ArrayList<>();
  private Formats formats = new Formats("ogg");
  private @Nullable Path cache;
  private @Nullable AllowedHosts hosts;
  private long fileBytes = 16 << 20;
  private long cacheBytes = 256 << 20;
  private long stallNanos = nanos("timeout", 10);
  private long deadlineNanos = nanos("deadline", 120);
  private long missNanos = nanos("rememberMisses", 300);

  SoundFilesBuilder() {}

  /** Adds files that ship with the game. Sources are searched in the order added. */
  public SoundFilesBuilder bundled(AssetSource source) {
    bundled.add(source);
    return this;
  }

  /**
   * The suffixes to try, best first; {@code wav} is always tried last. By default {@code ogg}. With
   * {@code wav} alone, a download or a cached file with any other content is refused.
   */
  public SoundFilesBuilder formats(String... suffixes) {
    formats = new Formats(suffixes);
    return this;
  }

  /**
   * Turns fetching on. Only these hosts are ever contacted, redirects included.
   *
   * @param cacheFolder made when it is first needed
   * @param allowedHosts each {@code example.org} for any port, {@code example.org:443} for one, or
   *     {@code *.example.org} for its subdomains
   */
  public SoundFilesBuilder fetch(Path cacheFolder, List<String> allowedHosts) {
    hosts = new AllowedHosts(allowedHosts);
    cache = cacheFolder.toAbsolutePath();
    return this;
  }

  /** The largest file to download, up to 1 GiB; 16 MiB by default. */
  public SoundFilesBuilder maxFileBytes(long bytes) {
    if (bytes < 1 || bytes > LARGEST_FILE_CAP) {
      throw new IllegalArgumentException("maxFileBytes must be from 1 to 1 GiB, not " + bytes);
    }
    fileBytes = bytes;
    return this;
  }

  /** The size of the cache, which drops what has gone unused longest; 256 MiB by default. */
  public SoundFilesBuilder maxCacheBytes(long bytes) {
    if (bytes < 1) {
      throw new IllegalArgumentException("maxCacheBytes must be above 0, not " + bytes);
    }
    cacheBytes = bytes;
    return this;
  }

  /** How long a mirror may send nothing before the next is tried; 10 seconds by default. */
  public SoundFilesBuilder timeout(double seconds) {
    stallNanos = nanos("timeout", seconds);
    return this;
  }

  /** How long one sound may take, over all the mirrors; 120 seconds by default. */
  public SoundFilesBuilder deadline(double seconds) {
    deadlineNanos = nanos("deadline", seconds);
    return this;
  }

  /** How long a sound that could not be fetched is not asked for again; 300 seconds by default. */
  public SoundFilesBuilder rememberMisses(double seconds) {
    missNanos = nanos("rememberMisses", seconds);
    return this;
  }

  private static long nanos(String what, double seconds) {
    if (!(seconds > 0 && seconds <= 86_400)) {
      throw new IllegalArgumentException(
          what + " must be above 0 and at most 86400 seconds, not " + seconds);
    }
    return (long) (seconds * 1e9);
  }

  /** Touches neither the disk nor the network. */
  public SoundFiles build() {
    if (cache == null || hosts == null) {
      return new SoundFiles(bundled, formats, null);
    }
    FetchLimits limits =
        new FetchLimits(fileBytes, cacheBytes, stallNanos, deadlineNanos, missNanos);
    return new SoundFiles(
        bundled,
        formats,
        new Download.Context(
            new Http(limits, hosts), new DiskCache(cache, limits.cacheBytes()), formats, limits));
  }
}
