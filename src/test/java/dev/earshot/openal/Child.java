package dev.earshot.openal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A JVM of its own, because OpenAL reads its environment once for the process. */
public record Child(int exitCode, String printed) {
  static Child run(
      Path folder, Map<String, String> environment, Predicate<String> keepJar, String scenario)
      throws IOException, InterruptedException {
    return run(folder, environment, keepJar, ChildGame.class, scenario);
  }

  public static Child run(
      Path folder,
      Map<String, String> environment,
      Predicate<String> keepJar,
      Class<?> main,
      String scenario)
      throws IOException, InterruptedException {
    String classPath =
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
            .filter(entry -> keepJar.test(new File(entry).getName()))
            .collect(Collectors.joining(File.pathSeparator));
    Path log = folder.resolve("printed.txt");
    ProcessBuilder builder =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-Xmx96m",
                // LWJGL would otherwise find natives that it extracted for an earlier run.
                "-Djava.io.tmpdir=" + folder,
                "-cp",
                classPath,
                main.getName(),
                scenario)
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile());
    builder.environment().putAll(environment);
    Process process = builder.start();
    try {
      assertThat(process.waitFor(180, TimeUnit.SECONDS)).as("the JVM exits").isTrue();
    } finally {
      process.destroyForcibly();
    }
    return new Child(process.exitValue(), Files.readString(log, StandardCharsets.ISO_8859_1));
  }
}
