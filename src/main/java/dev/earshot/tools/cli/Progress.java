package dev.earshot.tools.cli;

import dev.earshot.Loading;
import java.io.Console;
import java.io.PrintWriter;

/** One line that is rewritten as work goes on. Quick work shows nothing, and nor does a pipe. */
final class Progress implements AutoCloseable {
  private static final long INTERVAL_NANOS = 200_000_000;

  private final PrintWriter err;
  private final boolean visible;
  private long shownAt = System.nanoTime();
  private int width;

  Progress(PrintWriter err, boolean visible) {
    this.err = err;
    this.visible = visible;
  }

  @SuppressWarnings("SystemConsoleNull")
  static boolean onTerminal() {
    Console console = System.console();
    try {
      // JDK 22 to 24 have a console even in a pipe.
      return console != null && (Boolean) Console.class.getMethod("isTerminal").invoke(console);
    } catch (ReflectiveOperationException olderJdk) {
      return true;
    }
  }

  /** Shows how far the work is; with a total of 0, or past the total, only the label. */
  void show(String label, double done, double total) {
    if (!visible || System.nanoTime() - shownAt < INTERVAL_NANOS) {
      return;
    }
    shownAt = System.nanoTime();
    String line = done < total ? label + " (" + (int) (100 * done / total) + "%)" : label;
    err.print("\r" + line + " ".repeat(Math.max(0, width - line.length())));
    err.flush();
    width = line.length();
  }

  /** Waits for an engine's audio files. The engine itself warns of each one that fails. */
  void await(Loading loading) {
    while (!loading.await(INTERVAL_NANOS / 1e9)) {
      show("Loading audio files", loading.progress(), 1);
    }
  }

  /** Wipes the line. A later {@link #show} draws it again. */
  @Override
  public void close() {
    if (width > 0) {
      err.print("\r" + " ".repeat(width) + "\r");
      err.flush();
      width = 0;
    }
  }
}
