package dev.earshot.release;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.earshot.Audio;
import dev.earshot.LoadException;
import dev.earshot.OfflineOutput;
import dev.earshot.SoundBank;
import dev.earshot.cue.CueTable;
import dev.earshot.internal.control.json.Node;
import dev.earshot.internal.control.json.Problems;
import dev.earshot.internal.control.json.TreeParser;
import dev.earshot.release.Page.Block;
import dev.earshot.settings.AudioSettings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the README and the manual show works as written. */
class ManualTest {
  private static final String BANK_FIELDS =
      "sounds loops sets samples playlists scatters groups curves mixes snapshots scores events"
          + " buses rooms portals layers source";

  @TempDir Path folder;

  @Test
  void everyJavaBlockCompilesAgainstTheExportedApi() throws IOException {
    List<Block> blocks = Page.blocks("java");
    assertThat(blocks).isNotEmpty();
    List<String> errors = Snippets.errors(blocks, folder);
    assertThat(errors).withFailMessage("%s", String.join("\n", errors)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "audio.noSuchMethod();",
        "dev.earshot.internal.control.json.Node node;",
        "com.fasterxml.jackson.core.JsonParser parser;",
        "ArchitectureTest test;"
      })
  void aBlockThatAGameCouldNotCompileIsNamedByItsLine(String statement) throws IOException {
    Block block = new Block(Path.of("page.md"), 10, "", "audio.update();\n" + statement);
    assertThat(Snippets.errors(List.of(block), folder))
        .singleElement()
        .asString()
        .startsWith("page.md:12: ");
  }

  @Test
  void everyDependencyLineNamesThisRelease() throws IOException {
    Pattern line =
        Pattern.compile("(?:earshot[:-]|>earshot</artifactId>\\s*<version>)(\\d[\\d.]*\\d)");
    Matcher pom = line.matcher(Files.readString(Path.of("pom.xml")));
    assertThat(pom.find()).isTrue();
    assertThat(Page.all().stream().flatMap(page -> line.matcher(page.text()).results()))
        .extracting(match -> match.group(1))
        .containsOnly(pom.group(1));
  }

  static List<Block> jsonBlocks() throws IOException {
    return Page.blocks("json");
  }

  @ParameterizedTest
  @MethodSource("jsonBlocks")
  void everyJsonBlockParsesAndEveryBankAndCueTableLoads(Block block) throws IOException {
    boolean isPart = block.code().strip().startsWith("\"");
    String json = isPart ? "{" + block.code() + "}" : block.code();
    json = "\n".repeat(block.line()) + json;
    Problems problems = new Problems(block.file().toString());
    List<Node> values = TreeParser.parseAll(json.getBytes(UTF_8), problems, 0);
    problems.throwIfAny();
    Node first = values.get(0);
    Path file = Files.writeString(folder.resolve(block.file().getFileName()), json);
    if (first.peek("cues").isPresent()) {
      CueTable.load(file);
    } else if (isSettings(first)) {
      try (Audio audio = Audio.builder().output(OfflineOutput.stereo(48_000)).open();
          AudioSettings settings = AudioSettings.builder(audio).open(file)) {
        assertThat(settings.problem()).isEmpty();
      }
    } else if (values.size() == 1 && isBank(first)) {
      supplyManifest(first, block);
      if (isPart) {
        loadPart(file);
      } else {
        SoundBank.load(file);
      }
    }
  }

  private static boolean isSettings(Node root) {
    return root.peek("version").isPresent() && root.peek("buses").isPresent();
  }

  private static boolean isBank(Node root) {
    boolean isManifest = root.peek("format").isPresent();
    return !isManifest
        && Stream.of(BANK_FIELDS.split(" ")).anyMatch(field -> root.peek(field).isPresent());
  }

  /** A bank that names a manifest gets the one shown on its page. */
  private void supplyManifest(Node bank, Block block) throws IOException {
    if (bank.peek("manifest").isText()) {
      Path manifest = folder.resolve(bank.peek("manifest").name());
      Files.createDirectories(manifest.getParent());
      for (Block other : jsonBlocks()) {
        if (other.file().equals(block.file()) && other.code().contains("\"format\"")) {
          Files.writeString(manifest, other.code());
        }
      }
    }
  }

  /** Some fields of a bank may name what the rest of it would define; nothing else may be wrong. */
  private static void loadPart(Path file) {
    try {
      SoundBank.load(file);
    } catch (LoadException e) {
      assertThat(e.getMessage().lines())
          .allMatch(problem -> problem.matches(".*: unknown (sound|score|snapshot) \".*"));
    }
  }
}
