package dev.earshot.tools.cli;

import dev.earshot.internal.planning.bank.Bounds;
import java.io.PrintWriter;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/**
 * A mixin for a command's output: results go to standard output, and all else to standard error.
 */
@Command
final class Terminal {
  @Spec(Spec.Target.MIXEE)
  private CommandSpec command;

  private @Nullable Progress progress;

  /** One line of the result. */
  void print(String line) {
    clearProgress();
    PrintWriter out = command.commandLine().getOut();
    out.print(line + "\n");
    if (out.checkError()) {
      throw new BadInput("standard output cannot be written");
    }
  }

  void note(String line) {
    clearProgress();
    command.commandLine().getErr().println(line);
  }

  void warn(String cause) {
    note("warning: " + cause);
  }

  /** Throw this to end the command with status 2. */
  ParameterException badUsage(String cause) {
    return new ParameterException(command.commandLine(), cause);
  }

  /** Ends the command with status 2 unless a flag's value is within its bounds. */
  void require(String flag, double value, Bounds bounds) {
    FlagText.require(command, flag, value, bounds);
  }

  /** A line that shows long work on a terminal; use with try-with-resources. */
  Progress progress() {
    progress = new Progress(command.commandLine().getErr(), Progress.onTerminal());
    return progress;
  }

  private void clearProgress() {
    if (progress != null) {
      progress.close();
    }
  }
}
