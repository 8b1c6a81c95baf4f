package dev.earshot.tools.criteria;

import java.util.Comparator;
import java.util.List;
import java.util.Map;

/**
 * What was found for one criterion.
 *
 * @param figures the numbers behind the checks, by name
 */
public record Finding(Criterion criterion, List<Check> checks, Map<String, Double> figures) {
  /** In rising order of precedence: a criterion has the last verdict that any of its checks has. */
  public enum Verdict {
    PASS("pass"),
    LISTEN("listen"),
    NOT_APPLICABLE("n/a"),
    FAIL("FAIL");

    private final String label;

    Verdict(String label) {
      this.label = label;
    }

    public String label() {
      return label;
    }
  }

  /** One condition of a criterion; the text says what was measured and what is needed. */
  public record Check(Verdict verdict, String text) {}

  public Verdict verdict() {
    return checks.stream().map(Check::verdict).max(Comparator.naturalOrder()).orElseThrow();
  }
}
