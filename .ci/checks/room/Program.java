import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A process that a check started. Closing ends it and all that it started in turn. */
final class Program implements AutoCloseable {
  final Process process;
  private final Path log;

  /** Its output and errors go to a new file in the folder. */
  Program(ProcessBuilder command, Path folder) throws IOException {
    log = Files.createTempFile(folder, "output", ".log");
    process = command.redirectErrorStream(true).redirectOutput(log.toFile()).start();
  }

  String output() throws IOException {
    return new String(Files.readAllBytes(log), StandardCharsets.UTF_8);
  }

  /** Waits until it prints a match, and gives the match's last group, or else all of the match. */
  String awaitOutput(String regex) throws Exception {
    Matcher matcher = Pattern.compile(regex).matcher("");
    Check.await(
        "a program prints " + regex,
        () -> {
          boolean ended = !process.isAlive();
          boolean found = matcher.reset(output()).find();
          if (ended && !found) {
            throw new AssertionError("It ended before it printed " + regex + ":\n" + output());
          }
          return found;
        });
    return matcher.group(matcher.groupCount());
  }

  int awaitStatus() throws Exception {
    Check.await("a program ends", () -> !process.isAlive());
    return process.exitValue();
  }

  @Override
  public void close() {
    List<ProcessHandle> started = process.descendants().toList();
    process.destroyForcibly();
    started.forEach(ProcessHandle::destroyForcibly);
    process.onExit().join();
  }
}
