package dev.earshot.world;

import static dev.earshot.internal.platform.Backports.toImmutableList;

import dev.earshot.LoadException;
import dev.earshot.internal.platform.Backports;
import dev.earshot.internal.text.Names;
import dev.earshot.internal.wire.Quantity;
import dev.earshot.spi.AssetSource;
import dev.earshot.wire.Sound2;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Crossfire's {@code sounds.conf}, which gives each action of a {@link Sound2} a file. Immutable.
 *
 * <p>An action may have spaces, and its letter case does not count. Its file is looked up as any
 * other name is.
 */
public final class ActionSounds {
  record Clip(String file, double gain) {}

  static final ActionSounds NONE = new ActionSounds(Map.of(), List.of());

  private final Map<String, Clip> lines;
  private final List<String> problems;

  private ActionSounds(Map<String, Clip> lines, List<String> problems) {
    this.lines = lines;
    this.problems = problems;
  }

  /**
   * Reads lines of {@code action:volume:file}. A bad line is listed in {@link #problems}, and the
   * rest still loads.
   *
   * @throws LoadException if the file cannot be read, is not text, or is over 64 MiB
   */
  public static ActionSounds load(Path file) {
    return read(TextFile.read(file));
  }

  /** Like {@link #load(Path)}, from the class path or the game's own storage. */
  public static ActionSounds load(AssetSource source, String name) {
    return read(TextFile.read(source, name));
  }

  private static ActionSounds read(TextFile text) {
    Map<String, Clip> lines = new LinkedHashMap<>();
    text.forEachLine(
        line -> {
          List<String> fields =
              Stream.of(Words.legible(Words.withoutComment(line)).split(":", -1))
                  .map(Backports::strip)
                  .collect(toImmutableList());
          if (fields.size() != 3 || fields.contains("")) {
            throw new IllegalArgumentException(
                "expected action:volume:file, not " + Names.quote(line));
          }
          if (fields.get(2).startsWith("\"")) {
            throw new IllegalArgumentException("write the file without quotes, even with spaces");
          }
          double gain = Quantity.ACTION_VOLUME.parse(fields.get(1)) / 100.0;
          lines.put(key(fields.get(0)), new Clip(fields.get(2), gain));
        });
    return new ActionSounds(lines, text.problems());
  }

  private static String key(String action) {
    return String.join(" ", Words.of(action, -1)).toLowerCase(Locale.ROOT);
  }

  /** Each file that a line names, once; for {@link SoundClient#preload}. */
  public List<String> files() {
    return lines.values().stream().map(Clip::file).distinct().collect(toImmutableList());
  }

  /** Each bad line as {@code file:line: cause}. */
  public List<String> problems() {
    return problems;
  }

  @Nullable Clip of(String action) {
    return lines.get(key(action));
  }
}
