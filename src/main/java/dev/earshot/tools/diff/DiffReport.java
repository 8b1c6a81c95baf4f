package dev.earshot.tools.diff;

import dev.earshot.internal.control.json.Json;
import dev.earshot.internal.diff.Difference;
import dev.earshot.internal.diff.Signal;
import dev.earshot.internal.text.Names;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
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
    if (differences.isEmpty()) {
      return "No sound has changed";
    }
    Map<Signal.Kind, Integer> counts = new EnumMap<>(Signal.Kind.class);
    differences.forEach(each -> counts.merge(each.signal().near().kind(), 1, Integer::sum));
    List<String> parts = new ArrayList<>();
    counts.forEach((kind, count) -> parts.add(counted(count, Names.keyword(kind))));
    String last = parts.remove(parts.size() - 1);
    return (parts.isEmpty() ? last : String.join(", ", parts) + " and " + last)
        + (differences.size() == 1 ? " has" : " have")
        + " changed";
  }

  private static String counted(int count, String noun) {
    return count + " " + noun + (count == 1 ? "" : noun.matches(".*[sx]") ? "es" : "s");
  }

  public static List<String> markdown(List<Difference> differences) {
    List<String> lines =
        new ArrayList<>(
            List.of("### " + summary(differences), "", "| | What changed |", "|---|---|"));
    for (Difference difference : differences) {
      lines.add(
          "| " + difference.signal().label(DiffReport::code) + " | " + difference.text() + " |");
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
