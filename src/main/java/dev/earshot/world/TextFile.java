package dev.earshot.world;

import static dev.earshot.internal.platform.Backports.toImmutableList;

import dev.earshot.Internals;
import dev.earshot.LoadException;
import dev.earshot.internal.control.json.InvalidFileException;
import dev.earshot.internal.control.json.Problem;
import dev.earshot.internal.platform.Backports;
import dev.earshot.internal.text.Causes;
import dev.earshot.spi.AssetSource;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;

/** The lines of a file that people type, and what is wrong with them. */
final class TextFile {
  private static final int MOST_BYTES = 64 << 20;
  private static final int MOST_PROBLEMS = 1000;

  private final String name;
  private final String text;
  private final List<Problem> problems = new ArrayList<>();
  private int line;

  private TextFile(String name, String text) {
    this.name = name;
    this.text = text;
  }

  static TextFile read(Path file) {
    return read(unused -> Files.newInputStream(file), file.toString());
  }

  static TextFile read(AssetSource source, String name) {
    byte[] bytes;
    try (InputStream in = source.open(name)) {
      bytes = Backports.readNBytes(in, MOST_BYTES + 1);
    } catch (IOException | RuntimeException e) {
      // Hosts' asset managers throw their own unchecked types for a missing file.
      throw refusal(name, "cannot be read: " + Causes.of(e));
    }
    if (bytes.length > MOST_BYTES) {
      throw refusal(name, "is larger than " + (MOST_BYTES >> 20) + " MiB");
    }
    // Not strict: real maps have Latin-1 in lines that are skipped anyway.
    String text = new String(bytes, StandardCharsets.UTF_8);
    if (text.indexOf('\0') >= 0) {
      throw refusal(name, "is not UTF-8 text; save it as UTF-8");
    }
    return new TextFile(name, text.replace("\uFEFF", ""));
  }

  private static LoadException refusal(String name, String cause) {
    return Internals.loadException(new InvalidFileException(name, cause));
  }

  /**
   * Passes on each line that is neither blank nor a comment, trimmed. An {@link
   * IllegalArgumentException} from the reader becomes that line's problem.
   */
  void forEachLine(Consumer<String> reader) {
    for (Iterator<String> lines = Backports.lines(text).iterator(); lines.hasNext(); ) {
      line++;
      String trimmed = Backports.strip(lines.next().replace('\u00A0', ' '));
      if (!trimmed.isEmpty() && !trimmed.startsWith("#")) {
        try {
          reader.accept(trimmed);
        } catch (IllegalArgumentException e) {
          report(line, Causes.of(e));
        }
      }
    }
  }

  int line() {
    return line;
  }

  void report(int at, String cause) {
    if (problems.size() < MOST_PROBLEMS) {
      problems.add(new Problem(name, at, "", cause));
    } else if (problems.size() == MOST_PROBLEMS) {
      problems.add(new Problem(name, at, "", "too many problems; the rest are not listed"));
    }
  }

  List<String> problems() {
    return problems.stream()
        .sorted(Comparator.comparingInt(Problem::line))
        .map(Problem::toString)
        .collect(toImmutableList());
  }
}
