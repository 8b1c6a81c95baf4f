package dev.earshot.android;

import static org.assertj.core.api.Assertions.assertThat;

import dev.earshot.Audio;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.codehaus.mojo.animal_sniffer.Clazz;
import org.codehaus.mojo.animal_sniffer.SignatureChecker;
import org.codehaus.mojo.animal_sniffer.logging.PrintWriterLogger;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/**
 * Animal Sniffer holds the library to Android API 26. Its Maven plug-in cannot leave out the
 * classes that Android never loads.
 */
class AndroidApiTest {
  private static final Pattern DESKTOP_ONLY =
      Pattern.compile("dev/earshot/(tools/.*|openal/.*|internal/text/DesktopLog\\.class)");

  /** Other libraries, and {@code Record}, which the dexer replaces. */
  private static final Set<String> NOT_FROM_ANDROID =
      Set.of(
          "dev.earshot.*",
          "com.badlogic.*",
          "com.fasterxml.*",
          "com.jme3.*",
          "javazoom.*",
          "org.joml.*",
          "org.lwjgl.*",
          "java.lang.Record");

  private static Map<String, Clazz> android;
  private static Path classes;

  @BeforeAll
  static void read() throws IOException, URISyntaxException {
    try (InputStream in =
        AndroidApiTest.class.getResourceAsStream("/gummy-bears-api-26.signature")) {
      android = SignatureChecker.loadClasses(in);
    }
    classes = Path.of(Audio.class.getProtectionDomain().getCodeSource().getLocation().toURI());
  }

  private static List<String> missing(boolean desktopOnly) throws IOException {
    ByteArrayOutputStream log = new ByteArrayOutputStream();
    SignatureChecker checker =
        new SignatureChecker(
            android,
            NOT_FROM_ANDROID,
            new PrintWriterLogger(new PrintStream(log, true, StandardCharsets.UTF_8)));
    checker.setSourcePath(List.of(new File("src/main/java")));
    try (Stream<Path> files = Files.walk(classes.resolve("dev"))) {
      for (Path file : files.filter(each -> each.toString().endsWith(".class")).toList()) {
        String name = classes.relativize(file).toString().replace('\\', '/');
        if (DESKTOP_ONLY.matcher(name).matches() == desktopOnly) {
          checker.process(file.toFile());
        }
      }
    }
    return log.toString(StandardCharsets.UTF_8).lines().toList();
  }

  @Test
  void theLibraryCallsNothingThatAndroidLacks() throws IOException {
    List<String> missing = missing(false);
    assertThat(missing)
        .withFailMessage("Not in Android API 26; see Backports:%n%s", String.join("\n", missing))
        .isEmpty();
  }

  @Test
  void theCheckFindsWhatTheDesktopCalls() throws IOException {
    assertThat(missing(true)).anyMatch(line -> line.contains("System.getLogger"));
  }
}
