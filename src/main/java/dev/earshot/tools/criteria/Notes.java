package dev.earshot.tools.criteria;

import dev.earshot.tools.criteria.Finding.Check;
import dev.earshot.tools.criteria.Finding.Verdict;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Collects the checks and figures of one criterion. */
final class Notes {
  private final List<Check> checks = new ArrayList<>();
  private final Map<String, Double> figures = new LinkedHashMap<>();

  /** Records a number and gives it back. */
  double figure(String name, double value) {
    figures.put(name, value);
    return value;
  }

  void check(boolean holds, String text) {
    add(holds ? Verdict.PASS : Verdict.FAIL, text);
  }

  void cannotApply(String why) {
    add(Verdict.NOT_APPLICABLE, why);
  }

  void add(Verdict verdict, String text) {
    checks.add(new Check(verdict, text));
  }

  Finding finding(Criterion criterion) {
    return new Finding(criterion, List.copyOf(checks), Collections.unmodifiableMap(figures));
  }

  static String text(String format, Object... values) {
    return String.format(Locale.ROOT, format, values);
  }
}
