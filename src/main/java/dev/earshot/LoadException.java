package dev.earshot;

import static dev.earshot.internal.platform.Backports.toImmutableList;

import dev.earshot.internal.control.json.InvalidFileException;
import dev.earshot.internal.control.json.Problem;
import java.util.List;

/** A bank or another text file could not be loaded. The message lists every problem, one a line. */
public final class LoadException extends IllegalArgumentException {

  private final List<String> problems;

  LoadException(InvalidFileException cause) {
    super(cause.getMessage());
    problems = cause.problems().stream().map(Problem::toString).collect(toImmutableList());
  }

  /** Each problem as {@code file:line: JSON path: cause}, in the order of the file. */
  public List<String> problems() {
    return problems;
  }
}
