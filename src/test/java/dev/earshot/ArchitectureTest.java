package dev.earshot;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.lang.syntax.ArchRuleDefinition;
import com.tngtech.archunit.library.dependencies.SlicesRuleDefinition;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
  private static final JavaClasses LIBRARY =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .importPackages("dev.earshot");

  /**
   * Each package by its last name, and the others that it may use. Any may use text, spi and disk.
   */
  private static final String MAY_USE =
      """
      text:
      spi:
      disk:
      bridge:
      recipe:
      spatial: dsp
      plan: recipe spatial
      json: recipe spatial plan
      voice: recipe
      dsp: recipe
      wav:
      wire:
      measure: dsp
      decode: recipe
      load: recipe decode
      realize: recipe plan dsp load
      mixer: recipe dsp realize
      engine: recipe spatial plan json voice dsp load realize mixer
      record: recipe spatial plan json voice load mixer engine
      openal:
      earshot: bridge recipe spatial plan json voice load mixer engine openal record
      cue: earshot bridge recipe spatial plan json voice dsp measure wav decode load mixer engine
      settings: earshot bridge recipe spatial plan json voice dsp measure wav decode load mixer engine
      score: earshot bridge recipe spatial plan json voice dsp measure wav decode load mixer engine
      world: earshot bridge recipe spatial plan json load engine remote wire
      remote:
      scene: earshot bridge recipe spatial plan json voice dsp measure wav decode load mixer engine score record
      testing: earshot bridge recipe spatial plan json voice dsp measure wav decode load mixer engine criteria
      criteria: earshot bridge recipe spatial plan json voice dsp measure wav decode load mixer engine
      reload: earshot bridge recipe spatial plan json voice dsp measure wav decode load mixer engine
      room: earshot bridge recipe spatial plan json voice dsp measure wav decode load mixer engine scene score criteria reload
      bake: earshot bridge recipe plan json engine
      convert: recipe json decode wav
      cli: earshot bridge recipe spatial plan json voice dsp measure wav decode load mixer engine openal score world scene testing convert criteria reload room bake
      """;

  private static String lastName(JavaClass type) {
    return type.getPackageName().substring(type.getPackageName().lastIndexOf('.') + 1);
  }

  @Test
  void eachPackageUsesOnlyWhatTheMapAllows() {
    Map<String, List<String>> allowed =
        MAY_USE
            .lines()
            .filter(line -> !line.isBlank())
            .map(line -> List.of((line + " text spi disk").split(":? ", -1)))
            .collect(Collectors.toMap(names -> names.get(0), names -> names));
    Set<String> breaches = new TreeSet<>();
    for (JavaClass type : LIBRARY) {
      for (Dependency use : type.getDirectDependenciesFromSelf()) {
        JavaClass target = use.getTargetClass().getBaseComponentType();
        if (target.getPackageName().startsWith("dev.earshot")
            && !allowed.getOrDefault(lastName(type), List.of()).contains(lastName(target))) {
          breaches.add(
              lastName(type) + " uses " + lastName(target) + " in " + type.getSimpleName());
        }
      }
    }
    assertThat(breaches).isEmpty();
  }

  @Test
  void packagesFormNoCycle() {
    SlicesRuleDefinition.slices().matching("dev.(**)").should().beFreeOfCycles().check(LIBRARY);
  }

  @ParameterizedTest
  @CsvSource({
    "com.fasterxml.., dev.earshot.internal.json..",
    "picocli.., dev.earshot.cli..",
    "org.lwjgl.openal.., dev.earshot.openal..",
    "org.lwjgl.stb.., dev.earshot.internal.decode..",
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
        .resideInAnyPackage("..internal.plan", "..internal.voice")
        .should()
        .dependOnClassesThat()
        .haveNameMatching("java\\.(io|nio|time|net)\\..*|java\\.lang\\.System|java\\.util\\.Random")
        .check(LIBRARY);
  }

  @Test
  void nothingThatShapesSamplesCallsMathsUnportableFunctions() {
    List<String> calls =
        LIBRARY.stream()
            .filter(type -> lastName(type).matches("plan|spatial|recipe|dsp|realize|mixer|engine"))
            .flatMap(type -> type.getMethodCallsFromSelf().stream())
            .filter(call -> call.getTargetOwner().isEquivalentTo(Math.class))
            .filter(
                call -> call.getName().matches("a?(sin|cos|tan)[h2]?|exp.*|log.*|pow|cbrt|hypot"))
            .map(call -> call.getDescription())
            .toList();
    assertThat(calls).isEmpty();
  }
}
