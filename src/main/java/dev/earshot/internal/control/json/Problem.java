package dev.earshot.internal.control.json;

/** One mistake in a file; the line is 0 when the whole file is at fault. */
public record Problem(String file, int line, String path, String cause) {
  @Override
  public String toString() {
    return file + (line > 0 ? ":" + line : "") + ": " + (path.isEmpty() ? "" : path + ": ") + cause;
  }
}
