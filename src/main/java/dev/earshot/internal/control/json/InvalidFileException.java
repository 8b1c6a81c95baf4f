package dev.earshot.internal.control.json;

import java.util.List;
import java.util.stream.Collectors;

/** A file has mistakes, and all of them are listed. */
public final class InvalidFileException extends RuntimeException {
  private final List<Problem> problems;

  public InvalidFileException(List<Problem> problems) {
    super(problems.stream().map(Problem::toString).collect(Collectors.joining("\n")));
    this.problems = List.copyOf(problems);
  }

  public InvalidFileException(String file, String cause) {
    this(List.of(new Problem(file, 0, "", cause)));
  }

  public List<Problem> problems() {
    return problems;
  }
}
