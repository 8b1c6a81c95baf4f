package dev.earshot.tools.cli;

import dev.earshot.internal.text.Causes;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;
import picocli.CommandLine;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/** Turns whatever a command throws into a message and an exit status. */
final class Failures {
  private Failures() {}

  static int badUsage(ParameterException failure, String[] args) {
    CommandLine command = failure.getCommandLine();
    PrintWriter err = command.getErr();
    if (args.length == 0) {
      command.usage(err);
    } else {
      err.println("error: " + failure.getMessage());
      UnmatchedArgumentException.printSuggestions(failure, err);
      err.println("Try '" + command.getCommandSpec().qualifiedName() + " --help'.");
    }
    return ExitCode.USAGE;
  }

  static int failed(Exception failure, CommandLine command, ParseResult parsed) {
    describe(failure).lines().forEach(line -> command.getErr().println("error: " + line));
    return command.getCommandSpec().exitCodeOnExecutionException();
  }

  private static String describe(Exception failure) {
    if (failure instanceof UncheckedIOException e && e.getCause() != null) {
      return describe(e.getCause());
    }
    if (failure instanceof FileSystemException e) {
      return e.getFile() + ": " + Causes.of(e);
    }
    boolean expected =
        failure instanceof IOException
            || failure instanceof IllegalArgumentException
            || failure.getClass().getName().startsWith("dev.earshot.");
    return expected ? Causes.of(failure) : "a fault in Earshot itself: " + failure;
  }
}
