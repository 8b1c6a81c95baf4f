package dev.earshot.tools.convert;

import dev.earshot.internal.control.format.ManifestFile.Credit;
import dev.earshot.internal.control.json.Problem;
import dev.earshot.internal.text.Names;
import dev.earshot.tools.convert.CreditLines.CreditLine;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Finds each recording's credit, in its category's folder or the inbox, and checks its licence. */
final class Credits {
  private final Map<Path, CreditLines> byFolder = new HashMap<>();
  private final Path inbox;
  private final Licences licences;
  private final List<Problem> problems;

  Credits(Path inbox, Licences licences, List<Problem> problems) {
    this.inbox = inbox;
    this.licences = licences;
    this.problems = problems;
  }

  /** The credit, or nothing once the reason is among the problems. */
  Optional<Credit> of(InputFile recording) throws IOException {
    Path folder = inbox.resolve(recording.category());
    List<CreditLine> lines = new ArrayList<>(linesIn(folder).of(recording));
    lines.addAll(linesIn(inbox).of(recording));
    String name = Inbox.name(recording.file());
    String form = "| " + name + " | source | author | licence |";
    // A heading or a sentence may mention a file as well.
    List<CreditLine> whole = lines.stream().filter(line -> line.credit() != null).toList();
    if (whole.isEmpty()) {
      String missing = "it has no line in " + folder.resolve(CreditsPage.NAME) + "; add " + form;
      return refuse(
          lines.isEmpty()
              ? new Problem(recording.file().toString(), 0, "", missing)
              : lines.get(0).problem("expected a source, an author and a licence, as in " + form));
    }
    CreditLine first = whole.get(0);
    Credit credit = Objects.requireNonNull(first.credit());
    for (CreditLine other : whole) {
      if (!credit.equals(other.credit())) {
        return refuse(
            other.problem(name + " has another credit at " + first.file() + ":" + first.number()));
      }
    }
    if (!licences.allow(credit.licence())) {
      return refuse(
          first.problem(
              "%s has the licence %s; only CC0 and CC-BY pass, unless you name it with --allow"
                  .formatted(name, Names.quote(credit.licence()))));
    }
    return Optional.of(credit);
  }

  private CreditLines linesIn(Path folder) throws IOException {
    CreditLines lines = byFolder.get(folder);
    if (lines == null) {
      lines = new CreditLines(folder);
      byFolder.put(folder, lines);
    }
    return lines;
  }

  private Optional<Credit> refuse(Problem problem) {
    problems.add(problem);
    return Optional.empty();
  }
}
