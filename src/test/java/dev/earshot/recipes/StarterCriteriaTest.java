package dev.earshot.recipes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.earshot.Audio;
import dev.earshot.tools.criteria.Criteria;
import dev.earshot.tools.criteria.Criterion;
import dev.earshot.tools.criteria.Finding;
import dev.earshot.tools.criteria.Subject;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** C2, C5, C7 and C8 are about files and takes, which a recipe does not have. */
class StarterCriteriaTest {
  @ParameterizedTest
  @MethodSource("dev.earshot.recipes.Starters#all")
  void itPassesTheCriteriaOfItsKind(String id) {
    Kind.Shape shape = Kind.of(id).shape;
    Criteria criteria = new Criteria(() -> Audio.builder().seed(1), Subject.of(id), 0);
    Set<Criterion> whole = EnumSet.of(Criterion.C3, Criterion.C4, Criterion.C6);
    if (shape == Kind.Shape.STRUCK) {
      whole.addAll(List.of(Criterion.C1, Criterion.C9));
    }
    assertThat(criteria.measure(whole).findings())
        .flatMap(Finding::checks)
        .filteredOn(check -> check.verdict() != Finding.Verdict.PASS)
        .extracting(Finding.Check::text)
        .containsExactly("it has no far takes");

    if (shape == Kind.Shape.UNFOLDING) {
      assertThat(criteria.measure(Set.of(Criterion.C1)).findings())
          .flatMap(Finding::checks)
          .filteredOn(check -> check.text().startsWith("begins"))
          .extracting(Finding.Check::verdict)
          .containsExactly(Finding.Verdict.PASS);
    }
  }
}
