package dev.earshot.recipes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.earshot.Audio;
import dev.earshot.SoundBank;
import dev.earshot.tools.criteria.Criteria;
import dev.earshot.tools.criteria.Criterion;
import dev.earshot.tools.criteria.Finding;
import dev.earshot.tools.criteria.Subject;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The starter sounds that have a place in the world. */
class ShippedDistanceTest {
  private static final Set<String> PURE_TONES =
      Set.of("bird_song", "owl_hoot", "creature_squeak", "crickets");

  static Stream<String> sounds() {
    return Stream.of("arcade", "foley", "weather", "creatures")
        .flatMap(bank -> SoundBank.shipped(bank).ids().stream())
        .filter(id -> !PURE_TONES.contains(id));
  }

  @ParameterizedTest
  @MethodSource("sounds")
  void distanceAndAWallDullIt(String id) {
    Criteria criteria = new Criteria(() -> Audio.builder().seed(1), Subject.of(id), 0);
    assertThat(criteria.measure(Set.of(Criterion.C3, Criterion.C4)).findings())
        .flatMap(Finding::checks)
        .filteredOn(check -> check.verdict() != Finding.Verdict.PASS)
        .extracting(Finding.Check::text)
        .containsExactly("it has no far takes");
  }
}
