package dev.earshot.internal.control.json;

import org.jspecify.annotations.Nullable;

/**
 * One mistake in a file; the line is 0 when the whole file is at fault.
 *
 * @param unknown the name that was not found, if that is the mistake
 */
public record Problem(String file, int line, String path, String cause, @Nullable Name unknown) {
  /** A name, and what it was to be the name of, such as a {@code sound} or a {@code bus}. */
  public record Name(String kind, String text) {}

  public Problem(String file, int line, String path, String cause) {
    this(file, line, path, cause, null);
  }

  @Override
  public String toString() {
    return file + (line > 0 ? ":" + line : "") + ": " + (path.isEmpty() ? "" : path + ": ") + cause;
  }
}
