package dev.earshot.release;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The packages that the module exports. */
final class Exported {
  private static final Path SOURCES = Path.of("src/main/java");

  /** Public for Earshot's own packages, and hidden from the Javadoc. */
  private static final String WAY_IN = "Internals.java";

  static final List<String> PACKAGES = packages();

  private Exported() {}

  private static List<String> packages() {
    try {
      return Pattern.compile("(?m)^\\s*exports ([\\w.]+);")
          .matcher(Files.readString(SOURCES.resolve("module-info.java")))
          .results()
          .map(match -> match.group(1))
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static List<Path> sources() throws IOException {
    List<Path> sources = new ArrayList<>();
    for (String name : PACKAGES) {
      try (Stream<Path> files = Files.list(SOURCES.resolve(name.replace('.', '/')))) {
        files
            .filter(file -> file.toString().endsWith(".java") && !file.endsWith(WAY_IN))
            .sorted()
            .forEach(sources::add);
      }
    }
    return sources;
  }
}
