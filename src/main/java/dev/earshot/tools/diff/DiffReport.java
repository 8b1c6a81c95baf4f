package dev.earshot.tools.diff;

import dev.earshot.internal.control.json.Json;
import dev.earshot.internal.diff.Difference;
import dev.earshot.internal.diff.Signal;
import dev.earshot.internal.text.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Differences as Markdown for a pull request, or as lines of JSON. */
public final class DiffReport {
  private record Line(String kind, String name, List<Difference.Change> changes) {}

  private DiffReport() {}

  public static String json(Difference difference) {
    Signal signal = difference.signal();
    return Json.write(new Line(Names.keyword(signal.kind()), signal.name(), difference.changes()));
  }

  /** How many have changed, as a sentence. */
  static String summary(List<Difference> differences) {
    long buses =
        differences.stream().filter(each -> each.signal().kind() == Signal.Kind.BUS).count();
    long sounds = differences.size() - buses;
    return differences.isEmpty()
        ? "No sound has changed"
        : sounds
            + (sounds == 1 ? " sound" : " sounds")
            + (buses == 0 ? "" : " and " + buses + (buses == 1 ? " bus" : " buses"))
            + (differences.size() == 1 ? " has" : " have")
            + " changed";
  }

  public static List<String> markdown(List<Difference> differences) {
    List<String> lines =
        new ArrayList<>(
            List.of("### " + summary(differences), "", "| | What changed |", "|---|---|"));
    for (Difference difference : differences) {
      Signal signal = difference.signal();
      lines.add(
          "| "
              + (signal.kind() == Signal.Kind.BUS ? "bus " : "")
              + code(signal.name())
              + (signal.kind() == Signal.Kind.FAR_SOUND ? " (far)" : "")
              + " | "
              + difference.text()
              + " |");
    }
    return lines;
  }

  /** Of an odd name, each mark is a numeric reference, so that none can be read as markup. */
  static String code(String name) {
    return name.matches("[\\w/. -]*\\w") ? "`" + name + "`" : "<code>" + escaped(name) + "</code>";
  }

  /** Text that is only text, in HTML and in Markdown. */
  static String escaped(String name) {
    return name.codePoints()
        .mapToObj(
            c ->
                Character.isLetterOrDigit(c) || c == ' ' || c == '/' || c == '-'
                    ? Character.toString(c)
                    : "&#" + (Character.isISOControl(c) ? 32 : c) + ";")
        .collect(Collectors.joining());
  }
}
