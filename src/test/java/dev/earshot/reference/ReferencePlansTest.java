package dev.earshot.reference;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.earshot.Internals;
import dev.earshot.internal.control.format.PlanWriter;
import dev.earshot.internal.planning.bank.Bank;
import dev.earshot.internal.planning.plan.Plan;
import dev.earshot.internal.planning.plan.Planning;
import dev.earshot.internal.planning.plan.RandomStream;
import dev.earshot.internal.planning.plan.Surroundings;
import dev.earshot.internal.planning.spatial.Metric;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReferencePlansTest {
  private static final Comparator<JsonNode> CLOSE_NUMBERS =
      (want, got) -> {
        if (want.isNumber() && got.isNumber()) {
          double gap = Math.abs(want.asDouble() - got.asDouble());
          return gap <= 1e-12 + 1e-9 * Math.abs(want.asDouble()) ? 0 : 1;
        }
        return want.equals(got) ? 0 : 1;
      };

  @ParameterizedTest
  @ValueSource(strings = {"plans", "samples"})
  void everyPlanEqualsTheBrowserLibrarys(String file) throws IOException {
    Bank bank = Internals.bank(ReferenceData.BANK);
    List<JsonNode> cases = ReferenceData.cases(file);
    assertThat(cases).hasSizeGreaterThan(30);
    for (JsonNode line : cases) {
      JsonNode request = line.get("request");
      Planning planning =
          new Planning(Surroundings.NONE, new RandomStream(request.get("seed").asLong()));
      planning.aim(
          bank,
          ReferenceData.request(request),
          ReferenceData.listener(request),
          new Metric(ReferenceData.threeD(request) ? Metric.Mode.THREE_D : Metric.Mode.GROUND, 1));
      for (JsonNode expected : line.get("expected")) {
        Plan plan = planning.plan(bank.find(request.get("sound").asText()));
        JsonNode actual =
            ReferenceData.JSON.readTree(plan == null ? "null" : PlanWriter.write(plan));
        assertThat(expected.equals(CLOSE_NUMBERS, actual))
            .as("%s%nexpected %s%nbut was  %s", request, expected, actual)
            .isTrue();
      }
    }
  }
}
