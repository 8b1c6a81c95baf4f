package dev.earshot.tools.criteria;

import dev.earshot.internal.control.json.Json;
import dev.earshot.tools.criteria.Finding.Verdict;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The findings for one sound. */
public record Report(String sound, List<Finding> findings) {
  private static final int VERSION = 1;

  private record Line(int version, String sound, boolean failed, List<Row> criteria) {}

  private record Row(
      String id,
      String name,
      Verdict verdict,
      List<Finding.Check> checks,
      Map<String, Double> figures) {}

  public List<Criterion> having(Verdict verdict) {
    return findings.stream()
        .filter(finding -> finding.verdict() == verdict)
        .map(Finding::criterion)
        .toList();
  }

  /** One line. A figure that is not finite, such as the level of silence, is null. */
  public String toJson() {
    boolean failed = !having(Verdict.FAIL).isEmpty();
    return Json.write(
        new Line(VERSION, sound, failed, findings.stream().map(Report::row).toList()));
  }

  private static Row row(Finding finding) {
    Map<String, Double> figures = new LinkedHashMap<>(finding.figures());
    figures.replaceAll((name, value) -> Math.rint(value * 1e4) / 1e4);
    Criterion criterion = finding.criterion();
    return new Row(
        criterion.name(), criterion.title(), finding.verdict(), finding.checks(), figures);
  }
}
