package dev.earshot.remote;

import dev.earshot.spi.AssetSource;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Finds the file for a sound's name: among the bundled files, then in the cache, then on a basic
 * mirror, then on a complete one. Names and mirrors may come from a server that is not trusted.
 * Every method is safe from any thread, and none blocks.
 *
 * <p>Up to 1,024 sounds can wait for a download; a further one fails at once, and may be asked for
 * again. One download serves all who wait for it. A class has at most 16 mirrors.
 *
 * <p>A cache entry is one file with a versioned header, named by a hash and put in place by a
 * rename when it is whole. One that is cut short, or of another version, is fetched again. Only
 * Earshot's own files are ever deleted from the folder. A mirror that sends neither an {@code ETag}
 * nor {@code Last-Modified} sends the whole file once a run.
 *
 * <p>A long file is streamed from its entry, so a {@code SoundClient} that uses one looks it up
 * again every 30 seconds. That keeps it in the cache, or fetches it again if it has been dropped;
 * until it is back, it is cut short.
 */
public final class SoundFiles implements AutoCloseable {
  private static final int DOWNLOADS_AT_ONCE = 4;

  private final List<AssetSource> bundled;
  private final Formats formats;

  /** A thread of its own, so that a stalled mirror never holds up a file that is on disk. */
  private final JobQueue lookups = new JobQueue("earshot-lookup", 1);

  private final JobQueue downloads = new JobQueue("earshot-fetch", DOWNLOADS_AT_ONCE);
  private volatile @Nullable Fetcher fetcher;

  SoundFiles(List<AssetSource> bundled, Formats formats, Download.@Nullable Context context) {
    this.bundled = List.copyOf(bundled);
    this.formats = formats;
    if (context != null) {
      fetcher = new Fetcher(context, new Mirrors(List.of(), List.of()), downloads);
    }
  }

  /** Begins with no bundled files, and with fetching off. */
  public static SoundFilesBuilder builder() {
    return new SoundFilesBuilder();
  }

  /**
   * Sets the mirrors that the server advertises: URLs in which %s stands for the file name. New
   * ones make it forget its misses. Without {@link SoundFilesBuilder#fetch} this does nothing.
   */
  public synchronized void mirrors(List<String> basic, List<String> complete) {
    Fetcher current = fetcher;
    if (current != null) {
      fetcher = current.with(new Mirrors(basic, complete));
    }
  }

  /**
   * Looks for a sound in the background. If there is none, the future fails with an {@link
   * IOException} that says what each mirror answered. Attach only quick work to it.
   *
   * @param name without a suffix to try each format in turn; with one, just that file
   */
  @SuppressWarnings("FutureReturnValueIgnored") // thenCompose unwraps the inner future.
  public CompletableFuture<SoundFile> find(String name) {
    Fetcher current = fetcher;
    return lookups.submit(() -> locate(name, current)).thenCompose(Function.identity());
  }

  private CompletableFuture<SoundFile> locate(String name, @Nullable Fetcher remote)
      throws IOException {
    if (!SoundNames.isSafe(name)) {
      throw new IOException("the name is refused: it must be a plain relative path");
    }
    for (AssetSource source : bundled) {
      for (String file : formats.files(name)) {
        if (has(source, file)) {
          return CompletableFuture.completedFuture(SoundFile.settled(source, file));
        }
      }
    }
    if (remote == null) {
      throw new FileNotFoundException("not bundled, and fetching is off");
    }
    return remote.find(name);
  }

  private static boolean has(AssetSource source, String file) {
    try {
      source.open(file).close();
      return true;
    } catch (IOException | RuntimeException absent) {
      // An engine's own file API, such as libGDX's, throws unchecked for a missing file.
      return false;
    }
  }

  /** Abandons the downloads. Whatever is waiting, and every later {@link #find}, fails. */
  @Override
  public void close() {
    lookups.close();
    downloads.close();
  }
}
