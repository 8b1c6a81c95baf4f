package dev.earshot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.earshot.internal.control.json.InvalidFileException;
import dev.earshot.internal.control.json.Problem;
import java.util.List;
import org.junit.jupiter.api.Test;

class LoadExceptionTest {
  @Test
  void aFeatureMakesOneFromTheProblemsOfItsFile() {
    InvalidFileException invalid =
        new InvalidFileException(
            List.of(
                new Problem("cues.json", 3, "cues.hits", "is repeated"),
                new Problem("cues.json", 0, "", "is cut short")));
    LoadException failure = Internals.loadException(invalid);
    assertThat(failure.problems())
        .containsExactly("cues.json:3: cues.hits: is repeated", "cues.json: is cut short");
    assertThat(failure).hasMessage(String.join("\n", failure.problems()));
  }
}
