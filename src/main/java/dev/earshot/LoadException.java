package dev.earshot;

import dev.earshot.internal.bridge.Bridge;
import dev.earshot.internal.json.InvalidFileException;
import dev.earshot.internal.json.Problem;
import java.util.List;

/** A bank or another text file could not be loaded. The message lists every problem, one a line. */
public final class LoadException extends IllegalArgumentException {
  static {
    Bridge.wraps(LoadException.class, InvalidFileException.class, LoadException::new);
  }

  private final List<String> problems;

  LoadException(InvalidFileException cause) {
    super(cause.getMessage());
    problems = cause.problems().stream().map(Problem::toString).toList();
  }

  /** Each problem as {@code file:line: JSON path: cause}, in the order of the file. */
  public List<String> problems() {
    return problems;
  }
}
