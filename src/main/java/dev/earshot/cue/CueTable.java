package dev.earshot.cue;

import dev.earshot.internal.planning.bank.Asset;
import dev.earshot.spi.AssetSource;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The app's choice of a sound for each named cue. Immutable. Reading one throws a {@link
 * dev.earshot.LoadException} that lists every problem, each with its file, line and JSON path.
 *
 * <p>Cue names are case-sensitive. Rows that no cue uses are ignored, so views can share a table. A
 * file may have comments and trailing commas, and at most 1 MB; one of a later version is refused.
 */
public final class CueTable {
  private static final CueTable EMPTY = new CueTable(Map.of());

  private final Map<String, CueSound> rows;

  private CueTable(Map<String, CueSound> rows) {
    this.rows = rows;
  }

  /** A table with no rows, to add to. */
  public static CueTable empty() {
    return EMPTY;
  }

  /** Reads a file. */
  public static CueTable load(Path file) {
    return new CueTable(CueTableReader.read(Asset.of(file), file.toString()));
  }

  /** Reads a table from the class path or the host's own assets. */
  public static CueTable load(AssetSource source, String name) {
    return new CueTable(CueTableReader.read(new Asset(source, name), name));
  }

  /** Reads a table from text. */
  public static CueTable parse(String json) {
    return new CueTable(CueTableReader.read(() -> json.getBytes(StandardCharsets.UTF_8), "<text>"));
  }

  /** This table with a cue playing the sound that has this id. */
  public CueTable with(String cue, String sound) {
    return with(cue, CueSound.of(sound));
  }

  /** This table with a row laid over it. What the row does not mention stays as it was. */
  public CueTable with(String cue, CueSound sound) {
    return with(new CueTable(Map.of(cue, sound)));
  }

  /** This table with each of another's rows laid over it. */
  public CueTable with(CueTable later) {
    if (rows.isEmpty()) {
      return later;
    }
    Map<String, CueSound> both = new LinkedHashMap<>(rows);
    later.rows.forEach((cue, row) -> both.merge(cue, row, (earlier, next) -> next.over(earlier)));
    return new CueTable(both);
  }

  List<String> cues() {
    return List.copyOf(rows.keySet());
  }

  @Nullable CueSound row(String cue) {
    return rows.get(cue);
  }

  @Override
  public String toString() {
    return "CueTable" + cues();
  }
}
