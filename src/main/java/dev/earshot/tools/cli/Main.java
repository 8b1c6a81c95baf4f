package dev.earshot.tools.cli;

import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

/** The entry point of {@code earshot-cli.jar}. */
@Command(
    name = "earshot",
    description = "Checks, plans, renders and plays Earshot's sound banks.",
    mixinStandardHelpOptions = true,
    versionProvider = Main.Version.class,
    scope = ScopeType.INHERIT,
    sortOptions = false,
    abbreviateSynopsis = true,
    exitCodeListHeading = "%nExit status:%n",
    exitCodeList = {
      "0:Success, perhaps with warnings",
      "1:A failed check or bad input",
      "2:Bad usage"
    },
    usageHelpAutoWidth = true,
    subcommands = {
      DemoCommand.class,
      ListCommand.class,
      CheckCommand.class,
      PlanCommand.class,
      RenderCommand.class,
      PlayCommand.class,
      GoldenCommand.class,
      DiffCommand.class,
      BakeCommand.class,
      InspectCommand.class,
      ConvertCommand.class,
      MeasureCommand.class,
      RoomCommand.class,
      ObjectsCommand.class,
      CommandLine.HelpCommand.class,
    })
public final class Main {
  private Main() {}

  static final class Version implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      String version = Main.class.getPackage().getImplementationVersion();
      return new String[] {"earshot " + Objects.requireNonNullElse(version, "(not packaged)")};
    }
  }

  /** Runs a command, and exits with 0 for success, 1 for bad input or 2 for bad usage. */
  public static void main(String[] args) {
    // The engine's warnings then read like the commands' own.
    System.setProperty("java.util.logging.SimpleFormatter.format", "warning: %5$s%n");
    PrintWriter out =
        new PrintWriter(
            new BufferedWriter(
                new OutputStreamWriter(
                    new FileOutputStream(FileDescriptor.out), StandardCharsets.UTF_8)),
            true);
    System.exit(run(out, new PrintWriter(System.err, true, StandardCharsets.UTF_8), args));
  }

  /** Runs a command within this JVM, and gives its exit status. */
  public static int run(PrintWriter out, PrintWriter err, String... args) {
    int status;
    try {
      status =
          new CommandLine(new Main())
              .setOut(out)
              .setErr(err)
              .setExpandAtFiles(false)
              .setCaseInsensitiveEnumValuesAllowed(true)
              .setParameterExceptionHandler(Failures::badUsage)
              .setExecutionExceptionHandler(Failures::failed)
              .execute(args);
    } catch (OutOfMemoryError e) {
      err.println("error: out of memory; give Java more, as in java -Xmx4g -jar ...");
      status = 1;
    } catch (LinkageError | StackOverflowError e) {
      err.println("error: a fault in Earshot itself: " + e);
      status = 1;
    }
    if (out.checkError() && status == 0) {
      err.println("error: standard output cannot be written");
      status = 1;
    }
    err.flush();
    return status;
  }
}
