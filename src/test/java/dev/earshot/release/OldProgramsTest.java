package dev.earshot.release;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.earshot.release.Page.Block;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.jar.JarFile;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What was written for release 1.0.0 compiles and links. A CI check also runs its samples. */
class OldProgramsTest {
  private static final Path RELEASE = Path.of("src/test/resources/release-1.0.0/release.zip");

  private static List<String> signaturesThen() throws IOException {
    try (FileSystem zip = FileSystems.newFileSystem(RELEASE)) {
      return Files.readAllLines(zip.getPath("api.txt"));
    }
  }

  /** {@link ApiTest} holds this list to the code. */
  private static List<String> signaturesNow() throws IOException {
    return Files.readAllLines(ApiTest.RECORDED);
  }

  @Test
  void everySignatureIsStillThere() throws IOException {
    assertThat(signaturesThen()).isNotEmpty().isSubsetOf(signaturesNow());
  }

  @Test
  void noTypeThatAGameImplementsHasGainedAnAbstractMethod() throws IOException {
    List<String> then = signaturesThen();
    Set<String> types = then.stream().map(OldProgramsTest::type).collect(Collectors.toSet());
    assertThat(signaturesNow())
        .filteredOn(line -> line.endsWith("[abstract]") && types.contains(type(line)))
        .isNotEmpty()
        .isSubsetOf(then);
  }

  private static String type(String signature) {
    return signature.split("[#< ]", 2)[0];
  }

  @Test
  void everyJavaBlockOfItsManualCompiles(@TempDir Path classes) throws IOException {
    try (FileSystem zip = FileSystems.newFileSystem(RELEASE)) {
      List<Block> blocks = Page.blocks(zip.getPath(""), "java");
      assertThat(blocks).isNotEmpty();
      assertThat(Snippets.errors(blocks, classes)).isEmpty();
    }
  }

  @Test
  void everyCallInItsCompiledSamplesLinks() throws IOException {
    try (JarFile zip = new JarFile(RELEASE.toFile())) {
      List<JavaAccess<?>> calls =
          new ClassFileImporter()
              .importJar(zip).stream()
                  .flatMap(type -> type.getAccessesFromSelf().stream())
                  .filter(
                      call ->
                          call.getTargetOwner().getName().matches("dev\\.earshot\\.(?!samples).*"))
                  .toList();
      assertThat(calls)
          .isNotEmpty()
          .filteredOn(call -> call.getTarget().resolveMember().isEmpty())
          .isEmpty();
    }
  }
}
