package dev.earshot.internal.control.format;

import dev.earshot.internal.control.json.Fields;
import dev.earshot.internal.planning.bank.Bounds;
import dev.earshot.internal.planning.bank.Score;
import org.jspecify.annotations.Nullable;

/** Reads the fields that say how music changes, in a transition, a rule or a scene's step. */
public final class ChangeReader {
  private ChangeReader() {}

  /** Null if none of the fields is written. */
  public static Score.@Nullable Change given(Fields fields) {
    return fields.has("fade") || fields.has("on") || fields.has("marker")
        ? new Score.Change(fade(fields), moment(fields, Score.Grid.NOW), null)
        : null;
  }

  static double fade(Fields fields) {
    return fields.get("fade").number(Bounds.SECONDS, 0);
  }

  public static Score.Moment moment(Fields fields, Score.Grid otherwise) {
    Score.Grid grid = fields.get("on").keyword(otherwise);
    if (!fields.has("marker")) {
      return new Score.Moment(grid, null);
    }
    if (fields.has("on")) {
      fields.get("marker").error("a change waits either for \"on\" or for a marker; write one");
    }
    return Score.Moment.at(fields.get("marker").name());
  }
}
