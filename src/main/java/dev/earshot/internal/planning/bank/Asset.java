package dev.earshot.internal.planning.bank;

import dev.earshot.spi.AssetSource;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Objects;

/** A file in an asset source. Equal assets are the same file. */
public record Asset(AssetSource source, String name) {
  public static Asset of(Path file) {
    Path absolute = file.toAbsolutePath();
    Path folder = Objects.requireNonNullElse(absolute.getParent(), absolute);
    return new Asset(AssetSource.folder(folder), folder.relativize(absolute).toString());
  }

  /** Written out, since a cold JVM is slow to generate it. */
  @Override
  public int hashCode() {
    return 31 * source.hashCode() + name.hashCode();
  }

  public InputStream open() throws IOException {
    return source.open(name);
  }

  /** The file at a url relative to this one. Hosts' sources need not understand "..". */
  public Asset sibling(String url) {
    String path = url.replace('\\', '/');
    String joined =
        path.startsWith("/") ? path : name.substring(0, name.lastIndexOf('/') + 1) + path;
    ArrayDeque<String> parts = new ArrayDeque<>();
    for (String part : joined.split("/", -1)) {
      if (part.equals("..") && !parts.isEmpty() && !parts.getLast().equals("..")) {
        parts.removeLast();
      } else if (!part.equals(".") && !part.isEmpty()) {
        parts.addLast(part);
      }
    }
    return new Asset(source, (joined.startsWith("/") ? "/" : "") + String.join("/", parts));
  }
}
