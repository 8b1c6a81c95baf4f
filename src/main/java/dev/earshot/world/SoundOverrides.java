package dev.earshot.world;

import dev.earshot.LoadException;
import dev.earshot.internal.planning.bank.Asset;
import dev.earshot.internal.platform.Backports;
import dev.earshot.internal.text.Causes;
import dev.earshot.internal.wire.Quantity;
import dev.earshot.spi.AssetSource;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The player's own choices, from lines of {@code <name> <file> <volume> <description...>}. Volume 0
 * silences a sound, and the description is its caption either way. Immutable.
 *
 * <p>Letter case does not count in a name. A file that is not there is taken as the name of another
 * sound, and if that cannot be loaded, the usual sound plays. A description replaces the caption
 * that a bank gives, and a loop has its caption as it begins.
 */
public final class SoundOverrides {
  /**
   * @param own the file, if it lies beside the overrides
   * @param other else the name of another sound, unless the line keeps the usual one
   */
  record Entry(@Nullable Asset own, @Nullable String other, double gain, String caption) {
    static final Entry UNCHANGED = new Entry(null, null, 1, "");
  }

  private static final SoundOverrides NONE = new SoundOverrides(Map.of(), List.of());
  private static final String FORM =
      "write <name> <file> <volume> <description>, with quotes around a name or file that has"
          + " spaces";
  private static final Set<String> DASHES = Set.of("-", "–", "—");
  private static final String FIELD = "(?:[\"“]([^\"”]++)[\"”]|([^\\s\"“]\\S*+))\\s++";
  private static final Pattern LINE = Pattern.compile(FIELD + FIELD + "(\\S++)(.*)");

  /** A description may hold "door #3", so within it only a lone # begins a comment. */
  private static final Pattern COMMENT = Pattern.compile("^#.*|\\s#(?:\\s.*)?$");

  private final Map<String, Entry> lines;
  private final List<String> problems;

  private SoundOverrides(Map<String, Entry> lines, List<String> problems) {
    this.lines = lines;
    this.problems = problems;
  }

  /** Changes nothing. */
  public static SoundOverrides none() {
    return NONE;
  }

  /**
   * Reads the player's file. A bad line is listed in {@link #problems}, and the rest still loads.
   *
   * @throws LoadException if the file cannot be read, is not text, or is over 64 MiB
   */
  public static SoundOverrides load(Path file) {
    return read(TextFile.read(file), Asset.of(file));
  }

  /** Like {@link #load(Path)}, from the game's own storage. */
  public static SoundOverrides load(AssetSource source, String name) {
    return read(TextFile.read(source, name), new Asset(source, name));
  }

  private static SoundOverrides read(TextFile text, Asset place) {
    Map<String, Entry> lines = new HashMap<>();
    text.forEachLine(
        line -> {
          Matcher fields = LINE.matcher(Words.legible(line));
          if (!fields.matches()) {
            throw new IllegalArgumentException(FORM);
          }
          String name = Objects.requireNonNullElse(fields.group(1), fields.group(2));
          String file = Objects.requireNonNullElse(fields.group(3), fields.group(4));
          double gain = volume(fields.group(5)) / 100.0;
          String caption =
              Backports.strip(COMMENT.matcher(Backports.strip(fields.group(6))).replaceFirst(""));
          boolean usual = DASHES.contains(file);
          Asset own = usual ? null : beside(place, file);
          String other = usual || own != null ? null : file;
          lines.put(name.toLowerCase(Locale.ROOT), new Entry(own, other, gain, caption));
        });
    return new SoundOverrides(lines, text.problems());
  }

  private static int volume(String word) {
    try {
      return Quantity.VOLUME.parse(word);
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(Causes.of(e) + "; " + FORM, e);
    }
  }

  private static @Nullable Asset beside(Asset place, String file) {
    return Stream.of("", ".ogg", ".wav")
        .map(suffix -> place.sibling(file + suffix))
        .filter(SoundOverrides::isReadable)
        .findFirst()
        .orElse(null);
  }

  private static boolean isReadable(Asset file) {
    try (InputStream in = file.open()) {
      return in.read() >= 0;
    } catch (IOException | RuntimeException absent) {
      return false;
    }
  }

  /** Each bad line as {@code file:line: cause}. */
  public List<String> problems() {
    return problems;
  }

  Entry of(String name) {
    return lines.getOrDefault(name.toLowerCase(Locale.ROOT), Entry.UNCHANGED);
  }
}
