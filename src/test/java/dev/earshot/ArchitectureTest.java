package dev.earshot;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.lang.syntax.ArchRuleDefinition;
import com.tngtech.archunit.library.dependencies.SlicesRuleDefinition;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
  private static final JavaClasses LIBRARY =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .importPackages("dev.earshot");

  /** From the bottom up, each with its packages under {@code dev.earshot}. */
  private static final List<String> LAYERS =
      List.of(
          "spi|internal\\.(platform|text|disk|threads)",
          "internal\\.planning\\..*",
          "internal\\.rendering\\..*",
          "internal\\.control\\..*",
          "",
          "cue|settings|score|space|world|wire|remote|reload|live|testing|internal\\.(diff|measure|reload|live|wire)",
          "gdx|jme",
          "tools\\..*");

  private static String packageOf(JavaClass type) {
    return type.getPackageName().replaceFirst("^dev\\.earshot\\.?", "");
  }

  /** The OpenAL and Android outputs are the API's defaults, and so lie under it. */
  private static int layerOf(JavaClass type) {
    String name = packageOf(type);
    return name.matches("openal|android")
        ? 1
        : IntStream.range(0, LAYERS.size())
            .filter(layer -> name.matches(LAYERS.get(layer)))
            .findFirst()
            .orElseThrow(() -> new AssertionError(name + " is in no layer"));
  }

  private static Stream<JavaClass> usedBy(JavaClass type) {
    return type.getDirectDependenciesFromSelf().stream()
        .map(use -> use.getTargetClass().getBaseComponentType());
  }

  @Test
  void noLayerUsesOneAboveIt() {
    Set<String> breaches = new TreeSet<>();
    for (JavaClass type : LIBRARY) {
      usedBy(type)
          .filter(
              used ->
                  used.getPackageName().startsWith("dev.earshot") && layerOf(used) > layerOf(type))
          .forEach(used -> breaches.add(type.getName() + " uses " + used.getName()));
    }
    assertThat(breaches).isEmpty();
  }

  @Test
  void theOpenAlOutputNeedsOnlyWhatAnyHostHas() {
    assertThat(
            LIBRARY.stream()
                .filter(type -> packageOf(type).equals("openal"))
                .flatMap(ArchitectureTest::usedBy)
                .filter(used -> used.getPackageName().startsWith("dev.earshot"))
                .map(ArchitectureTest::packageOf))
        .containsOnly("openal", "spi", "internal.text");
  }

  @Test
  void onlyTheDesktopLauncherOfLibGdxNeedsItsBackend() {
    assertThat(
            LIBRARY.stream()
                .filter(type -> packageOf(type).equals("gdx"))
                .filter(
                    type ->
                        usedBy(type)
                            .map(JavaClass::getName)
                            .anyMatch(
                                name ->
                                    name.matches(
                                        ".*(lwjgl|openal|javazoom|DesktopAudio|DesktopDecoders).*")))
                .map(type -> outermost(type).replaceFirst(".*\\.", "")))
        .containsOnly("EarshotApplication", "DesktopAudio", "DesktopDecoders");
  }

  @Test
  void whatOnlyTheToolsUseLiesAmongThem() {
    Set<String> shipped = new HashSet<>();
    ArrayDeque<JavaClass> open = new ArrayDeque<>();
    LIBRARY.stream()
        .filter(type -> !packageOf(type).matches("(internal|tools)\\..*"))
        .forEach(open::add);
    Set<JavaClass> seen = new HashSet<>(open);
    while (!open.isEmpty()) {
      JavaClass type = open.remove();
      shipped.add(outermost(type));
      usedBy(type)
          .filter(used -> used.getPackageName().startsWith("dev.earshot") && seen.add(used))
          .forEach(open::add);
    }
    assertThat(
            LIBRARY.stream()
                .filter(type -> packageOf(type).startsWith("internal."))
                // The compiler copies constants into their users, so a class with nothing else has
                // none.
                .filter(type -> !type.getMethods().isEmpty())
                .map(ArchitectureTest::outermost)
                .filter(name -> !name.endsWith("package-info") && !shipped.contains(name)))
        .isEmpty();
  }

  private static String outermost(JavaClass type) {
    return type.getName().replaceFirst("\\$.*", "");
  }

  @Test
  void theLibraryNeedsNoDesktopAndNoWebServer() {
    ArchRuleDefinition.noClasses()
        .that()
        .resideOutsideOfPackage("dev.earshot.tools..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            "java.awt..", "java.beans..", "javax.sound..", "javax.imageio..", "com.sun..")
        .check(LIBRARY);
  }

  /** ProGuard may widen such a method to the package, and the JVM then refuses the interface. */
  @Test
  void noInterfaceHasAPrivateMethod() {
    ArchRuleDefinition.noMethods()
        .that()
        .areDeclaredInClassesThat()
        .areInterfaces()
        .and()
        .haveNameNotStartingWith("lambda$")
        .should()
        .bePrivate()
        .check(LIBRARY);
  }

  @Test
  void packagesFormNoCycle() {
    SlicesRuleDefinition.slices().matching("dev.(**)").should().beFreeOfCycles().check(LIBRARY);
  }

  @ParameterizedTest
  @CsvSource({
    "com.fasterxml.., dev.earshot.internal.control..",
    "com.badlogic.., dev.earshot.gdx..",
    "com.jme3.., dev.earshot.jme..",
    "picocli.., dev.earshot.tools.cli..",
    "org.lwjgl.openal.., dev.earshot.openal..",
    "org.lwjgl.util.opus.., dev.earshot.internal.rendering.decode..",
  })
  void eachLibraryHasOneUser(String library, String user) {
    ArchRuleDefinition.noClasses()
        .that()
        .resideOutsideOfPackage(user)
        .should()
        .dependOnClassesThat()
        .resideInAPackage(library)
        .check(LIBRARY);
  }

  @Test
  void thePlannerReadsNoClockAndNoFile() {
    ArchRuleDefinition.noClasses()
        .that()
        .resideInAnyPackage("..planning.plan", "..planning.spatial", "..control.limiter")
        .should()
        .dependOnClassesThat()
        .haveNameMatching("java\\.(io|nio|time|net)\\..*|java\\.lang\\.System|java\\.util\\.Random")
        .check(LIBRARY);
  }

  @Test
  void nothingThatShapesSamplesCallsMathsUnportableFunctions() {
    List<String> calls =
        LIBRARY.stream()
            .filter(
                type ->
                    packageOf(type)
                        .matches(
                            "internal\\.(planning\\..*|control\\.(engine|bus|transaction)|rendering\\..*)"))
            .flatMap(type -> type.getMethodCallsFromSelf().stream())
            .filter(call -> call.getTargetOwner().isEquivalentTo(Math.class))
            .filter(
                call -> call.getName().matches("a?(sin|cos|tan)[h2]?|exp.*|log.*|pow|cbrt|hypot"))
            .map(call -> call.getDescription())
            .toList();
    assertThat(calls).isEmpty();
  }
}
