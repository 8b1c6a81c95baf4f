package dev.earshot.tools.criteria;

import dev.earshot.internal.control.json.JsonWriter;
import dev.earshot.tools.criteria.Finding.Verdict;
import java.util.List;

/** The findings for one sound. */
public record Report(String sound, List<Finding> findings) {
  private static final int VERSION = 1;

  public List<Criterion> having(Verdict verdict) {
    return findings.stream()
        .filter(finding -> finding.verdict() == verdict)
        .map(Finding::criterion)
        .toList();
  }

  /** One line. A figure that is not finite, such as the level of silence, is null. */
  public String toJson() {
    JsonWriter json = new JsonWriter().beginObject();
    json.field("version", VERSION).field("sound", sound);
    json.field("failed", !having(Verdict.FAIL).isEmpty());
    return json.array("criteria", findings, finding -> write(finding, json)).endObject().toString();
  }

  private static void write(Finding finding, JsonWriter json) {
    json.beginObject()
        .field("id", finding.criterion().name())
        .field("name", finding.criterion().title());
    json.field("verdict", finding.verdict());
    json.array(
        "checks",
        finding.checks(),
        check ->
            json.beginObject()
                .field("verdict", check.verdict())
                .field("text", check.text())
                .endObject());
    json.key("figures").beginObject();
    finding.figures().forEach((name, value) -> json.key(name).value(Math.rint(value * 1e4) / 1e4));
    json.endObject().endObject();
  }
}
