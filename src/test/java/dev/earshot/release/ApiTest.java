package dev.earshot.release;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** The exported API may only grow, and only on purpose. */
class ApiTest {
  static final Path RECORDED = Path.of("src/test/resources/api.txt");
  private static final String REWRITE = "mvn -Dquick test -Dtest=ApiTest -Dapi.rewrite";
  private static final Pattern QUALIFIED_NAME = Pattern.compile("(?:[a-z]\\w*\\.)+[A-Z][\\w$]*");

  private static final List<Class<?>> types = new ArrayList<>();
  private static List<String> signatures;

  @BeforeAll
  static void readTheApi() throws IOException, ClassNotFoundException {
    for (Path source : Exported.sources()) {
      String path = source.subpath(3, source.getNameCount()).toString();
      String name = path.replaceFirst("\\.java$", "").replaceAll("[/\\\\]", ".");
      if (!name.endsWith("package-info")) {
        addIfVisible(Class.forName(name, false, ApiTest.class.getClassLoader()));
      }
    }
    types.sort(Comparator.comparing(Class::getName));
    signatures = types.stream().flatMap(type -> Signatures.of(type).stream()).toList();
  }

  private static void addIfVisible(Class<?> type) {
    if (Signatures.isVisible(type.getModifiers())) {
      types.add(type);
      Stream.of(type.getDeclaredClasses()).forEach(ApiTest::addIfVisible);
    }
  }

  @Test
  void isAsRecorded() throws IOException {
    if (Boolean.getBoolean("api.rewrite")) {
      Files.writeString(RECORDED, String.join("\n", signatures) + "\n");
    }
    List<String> recorded = Files.readAllLines(RECORDED);
    List<String> changes =
        Stream.concat(
                missing(recorded, signatures).map(line -> "removed " + line),
                missing(signatures, recorded).map(line -> "added   " + line))
            .toList();
    assertThat(changes)
        .withFailMessage(
            "The exported API differs from %s:%n%s%n"
                + "A removal breaks games, and so does an abstract method added to an interface"
                + " that they implement. If the change is meant, run: %s",
            RECORDED, String.join("\n", changes), REWRITE)
        .isEmpty();
  }

  private static Stream<String> missing(List<String> lines, List<String> from) {
    return lines.stream().filter(line -> !from.contains(line));
  }

  @Test
  void namesOnlyItsOwnTypesAndThoseOfTheJdkAndJoml() {
    List<String> own = types.stream().map(Class::getName).toList();
    assertThat(signatures)
        .isNotEmpty()
        .filteredOn(
            line ->
                QUALIFIED_NAME
                    .matcher(line)
                    .results()
                    .map(MatchResult::group)
                    // An adapter may also name its host's.
                    .filter(
                        name ->
                            !(line.startsWith("dev.earshot.gdx.")
                                && name.startsWith("com.badlogic.")))
                    .filter(
                        name ->
                            !(line.startsWith("dev.earshot.jme.") && name.startsWith("com.jme3.")))
                    .filter(
                        name ->
                            !(line.matches("dev\\.earshot\\.(android|gdx)\\..*")
                                && name.startsWith("android.")))
                    .anyMatch(
                        name -> !own.contains(name) && !name.matches("(java|org\\.joml)\\..*")))
        .as("signatures that name a type which is not exported")
        .isEmpty();
  }
}
