package dev.earshot.internal.control.json;

import static dev.earshot.internal.platform.Backports.toImmutableList;

import dev.earshot.internal.text.Names;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Collects the mistakes in one file, so that they can be reported together. */
public final class Problems {
  private static final int MOST_LISTED = 500;

  private final String file;
  private final List<Problem> found = new ArrayList<>();
  private final List<Problem> warnings = new ArrayList<>();
  private int count;

  public Problems(String file) {
    this.file = file;
  }

  public void add(int line, String path, String cause) {
    add(line, path, cause, null);
  }

  void add(int line, String path, String cause, Problem.@Nullable Name unknown) {
    if (count++ < MOST_LISTED) {
      found.add(new Problem(file, line, Names.oneLine(path), Names.oneLine(cause), unknown));
    }
  }

  void warn(int line, String path, String cause) {
    if (warnings.size() < MOST_LISTED) {
      warnings.add(new Problem(file, line, Names.oneLine(path), Names.oneLine(cause)));
    }
  }

  /** What is allowed, but most likely a slip. */
  public List<String> warnings() {
    return warnings.stream().map(Problem::toString).collect(toImmutableList());
  }

  /** Whether further problems are only counted, so that advice on them is wasted. */
  boolean isFull() {
    return count >= MOST_LISTED;
  }

  public int count() {
    return count;
  }

  public void throwIfAny() {
    if (count > 0) {
      throw failure();
    }
  }

  public InvalidFileException failure() {
    List<Problem> sorted = new ArrayList<>(found);
    sorted.sort(Comparator.comparingInt(Problem::line));
    if (count > MOST_LISTED) {
      sorted.add(new Problem(file, 0, "", "and " + (count - MOST_LISTED) + " more problems"));
    }
    return new InvalidFileException(sorted);
  }
}
