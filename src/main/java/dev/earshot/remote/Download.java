package dev.earshot.remote;

import dev.earshot.internal.text.Causes;
import dev.earshot.internal.text.Names;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The search for one sound through the mirrors. It blocks, so it runs on a worker. */
final class Download {
  /** What all downloads share. */
  record Context(Http http, DiskCache cache, Formats formats, FetchLimits limits) {}

  private record Found(String file, String mirror, Reply reply) {}

  private static final String PLACEHOLDER = "%s";

  /** Named, because mirrors also put words such as "utf-8" in Content-Encoding, to no effect. */
  private static final Set<String> COMPRESSIONS =
      Set.of("gzip", "x-gzip", "deflate", "compress", "br", "zstd");

  private final Context context;
  private final Mirrors mirrors;
  private final String name;
  private final @Nullable CacheEntry cached;
  private final long deadline;
  private final List<String> causes = new ArrayList<>();

  Download(Context context, Mirrors mirrors, String name, @Nullable CacheEntry cached) {
    this.context = context;
    this.mirrors = mirrors;
    this.name = name;
    this.cached = cached;
    deadline = System.nanoTime() + context.limits.deadlineNanos();
  }

  /** The new file, or empty if the cached one is still good. */
  Optional<SoundFile> run() throws IOException {
    String origin = cached == null ? "" : cached.mirror();
    for (List<String> mirrorClass : mirrors.inOrder(origin)) {
      Found found = search(mirrorClass, mirrorClass.contains(origin));
      if (found != null) {
        return found.reply.status() == 304 ? Optional.empty() : storeIfNew(found);
      }
    }
    throw new IOException(String.join("; ", causes));
  }

  private @Nullable Found search(List<String> mirrorClass, boolean isOrigin) throws IOException {
    for (String mirror : mirrorClass) {
      if (System.nanoTime() - deadline >= 0 || Thread.currentThread().isInterrupted()) {
        causes.add("gave up waiting");
        throw new IOException(String.join("; ", causes));
      }
      try {
        Found found = ask(mirror, isOrigin);
        mirrors.answered(mirror);
        if (found == null) {
          causes.add(Names.quote(mirror) + ": not found");
        }
        // The mirrors of a class hold the same files, so one's answer stands for all.
        return found;
      } catch (IOException e) {
        causes.add(Names.quote(mirror) + ": " + Causes.of(e));
        if (e instanceof Exchange.TooLarge) {
          return null;
        }
        mirrors.failed(mirror);
      }
    }
    return null;
  }

  /** Null if the mirror has the sound in none of the formats. */
  private @Nullable Found ask(String mirror, boolean isOrigin) throws IOException {
    if (!mirror.contains(PLACEHOLDER)) {
      throw new IOException("the URL has no " + PLACEHOLDER + " for the file name");
    }
    IOException denied = null;
    for (String file : context.formats.files(name)) {
      Map<String, String> validators = validators(file, isOrigin);
      Reply reply =
          context.http.get(
              mirror.replace(PLACEHOLDER, SoundNames.escape(file)), validators, deadline);
      int status = reply.status();
      if (status == 200) {
        checkBody(reply);
        return new Found(file, mirror, reply);
      } else if (status == 304 && !validators.isEmpty()) {
        return new Found(file, mirror, reply);
      } else if (status == 403) {
        // Object stores say this of a missing file, so the next format may still be there.
        denied = new IOException("HTTP 403");
      } else if (status != 404 && status != 410) {
        throw new IOException("HTTP " + status);
      }
    }
    if (denied != null) {
      throw denied;
    }
    return null;
  }

  private Map<String, String> validators(String file, boolean isOrigin) {
    Map<String, String> headers = new HashMap<>();
    if (cached != null && cached.file().equals(file)) {
      if (!cached.etag().isEmpty()) {
        headers.put("If-None-Match", cached.etag());
      }
      // To other mirrors a date proves nothing: they may hold an older, different file.
      if (isOrigin && !cached.lastModified().isEmpty()) {
        headers.put("If-Modified-Since", cached.lastModified());
      }
    }
    return headers;
  }

  private void checkBody(Reply reply) throws IOException {
    if (reply.header("Content-Length").isEmpty()
        && !reply.header("Transfer-Encoding").equalsIgnoreCase("chunked")) {
      throw new IOException("it sent no length, so a cut download would look whole");
    }
    String encoding = reply.header("Content-Encoding").toLowerCase(Locale.ROOT);
    if (COMPRESSIONS.contains(encoding)) {
      throw new IOException(
          "it sent the file compressed with " + encoding + ", though asked not to");
    }
    byte[] body = reply.body();
    if (body.length == 0
        || reply.header("Content-Type").toLowerCase(Locale.ROOT).startsWith("text/html")) {
      throw new IOException("it sent a web page or an empty file");
    }
    if (!context.formats.admit(new ByteArrayInputStream(body))) {
      throw new IOException("it is not a WAV file, and the game takes no other format");
    }
  }

  private Optional<SoundFile> storeIfNew(Found found) throws IOException {
    CacheEntry entry = CacheEntry.of(found.file, found.mirror, found.reply);
    if (entry.equals(cached)) {
      return Optional.empty();
    }
    try {
      // The same sound is stored too, for the sake of its new mirror and validators.
      CacheEntry.CachedAsset stored = context.cache.store(name, entry, found.reply.body());
      return cached != null && cached.content().equals(entry.content())
          ? Optional.empty()
          : Optional.of(SoundFile.settled(stored, found.file));
    } catch (IOException e) {
      throw new IOException("cannot write to the cache: " + Causes.of(e), e);
    }
  }
}
