package dev.earshot.tools.convert;

import static org.assertj.core.api.Assertions.assertThat;

import dev.earshot.internal.control.format.ManifestFile.Credit;
import dev.earshot.internal.control.json.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CreditsTest {
  @TempDir Path inbox;
  private final List<Problem> problems = new ArrayList<>();

  private Optional<Credit> credit(String text, String... allowed) throws IOException {
    Path folder = Files.createDirectories(inbox.resolve("weapons"));
    Files.writeString(folder.resolve("CREDITS.md"), text);
    InputFile shot = InputFile.of(folder.resolve("shot_01.wav"), "weapons");
    return new Credits(inbox, new Licences(List.of(allowed)), problems).of(shot);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "| shot_01.wav | own recording | Zo\u00eb | CC0 |",
        "\uFEFFshot_01.wav|own recording|Zo\u00eb|CC0\r\n",
        "# Credits\n\nshot_01.wav\n\n| Licence | File | Notes | Author | Source |\n|--|--|--|--|--|\n| CC0 | `shot_01.wav` | | Zo\u00eb | own recording |",
        "| File | Source | Author | Licence | Notes |\n| shot_01.wav | own recording | Zo\u00eb | CC0 | |",
        "- **SHOT_01.WAV** \u2014 own recording \u2014 Zo\u00eb \u2014 CC0",
        "* shot_01.wav: own recording, Zo\u00eb, CC0",
        "1. shot_01.wav: author: Zo\u00eb; license: CC0; source: own recording",
        "weapons\\shot_01\town recording\tZo\u00eb\tCC0",
        "| [shot\\_01.wav](shot_01.wav) | own recording | Zo\u00eb | CC0 |"
      })
  void aLineIsReadAsPeopleTypeIt(String text) throws IOException {
    assertThat(credit(text)).contains(new Credit("own recording", "Zo\u00eb", "CC0"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      value = {
        "| other.wav | a | b | CC0 | # has no line in",
        "| shot_01.wav | a | | CC0 | # CREDITS.md:1: expected a source, an author and a licence",
        "shot_01.wav, a, Smith, J., CC0 # CREDITS.md:1: expected a source",
        "'shot_01.wav | a | b | CC0\nshot_01.wav | a | c | CC0' # CREDITS.md:2: shot_01.wav has another credit"
      })
  void aMissingOrDoubtfulLineIsRefusedWithItsPlace(String text, String message) throws IOException {
    assertThat(credit(text)).isEmpty();
    assertThat(problems).singleElement().asString().contains(message);
  }

  @ParameterizedTest
  @CsvSource({
    "cc0 1.0 Universal, true",
    "Creative Commons 0, true",
    "CC BY 4.0, true",
    "CC-BY-3.0, true",
    "Attribution 4.0, true",
    "https://creativecommons.org/licenses/by/4.0/, true",
    "https://creativecommons.org/licenses/by-nc/4.0/, false",
    "CC-BY-NC 4.0, false",
    "CC BY-SA, false",
    "Attribution NonCommercial 3.0, false",
    "not CC0, false",
    "All rights reserved, false"
  })
  void onlyCc0AndCcByPass(String licence, boolean passes) throws IOException {
    assertThat(credit("shot_01.wav | a | b | " + licence).isPresent()).isEqualTo(passes);
  }

  @Test
  void theUserMayAllowAnotherLicenceAndOnlyThat() throws IOException {
    assertThat(credit("shot_01.wav | a | b | CC BY-SA 4.0", "cc-by-sa")).isPresent();
    assertThat(credit("shot_01.wav | a | b | CC BY-NC-SA 4.0", "cc-by-sa")).isEmpty();
  }
}
