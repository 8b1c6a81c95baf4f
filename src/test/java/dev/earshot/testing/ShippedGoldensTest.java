package dev.earshot.testing;

import dev.earshot.SoundBank;
import dev.earshot.internal.control.format.Shipped;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** To accept a change: {@code golden --record --dir src/test/resources/golden}. */
class ShippedGoldensTest {
  private static Path golden(String bank) {
    return Path.of("src/test/resources/golden", bank + ".golden.jsonl");
  }

  static Stream<String> banks() {
    return Shipped.NAMES.stream();
  }

  @ParameterizedTest
  @MethodSource("banks")
  void noShippedRecipeHasMoved(String bank) {
    GoldenPlans.of(SoundBank.shipped(bank)).check(golden(bank));
  }
}
