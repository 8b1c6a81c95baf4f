package dev.earshot.tools.cli;

import dev.earshot.tools.criteria.Finding;
import dev.earshot.tools.criteria.Finding.Check;
import dev.earshot.tools.criteria.Finding.Verdict;
import dev.earshot.tools.criteria.Report;
import java.util.ArrayList;
import java.util.List;

/** A report on the ten criteria as lines of text: a line for each check, then a count. */
final class ReportTable {
  private ReportTable() {}

  static List<String> lines(Report report) {
    List<String> lines = new ArrayList<>(List.of(report.sound()));
    for (Finding finding : report.findings()) {
      String head =
          "%-4s%-13s%-8s"
              .formatted(
                  finding.criterion(), finding.criterion().title(), finding.verdict().label());
      for (Check check : finding.checks()) {
        lines.add("  " + head + mark(check.verdict()) + check.text());
        head = " ".repeat(head.length());
      }
    }
    lines.add(
        "  %d passed, %d failed, %d did not apply"
            .formatted(
                report.having(Verdict.PASS).size(),
                report.having(Verdict.FAIL).size(),
                report.having(Verdict.NOT_APPLICABLE).size()));
    return lines;
  }

  private static String mark(Verdict verdict) {
    return switch (verdict) {
      case FAIL -> "x ";
      case NOT_APPLICABLE -> "- ";
      case PASS, LISTEN -> "  ";
    };
  }
}
