package dev.earshot.tools.criteria;

import static dev.earshot.tools.criteria.Notes.text;

import dev.earshot.Internals;
import dev.earshot.internal.planning.bank.Sound;
import dev.earshot.internal.planning.plan.Planning;
import dev.earshot.internal.planning.plan.RandomStream;
import dev.earshot.internal.planning.plan.SamplePlan;
import dev.earshot.internal.planning.plan.Surroundings;
import dev.earshot.internal.planning.spatial.Listener;
import dev.earshot.internal.planning.spatial.Metric;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** C5: whether repeated plays differ. */
final class Variety {
  private static final int LEAST_TAKES = 4;
  private static final double LEAST_PERCENT = 3;
  private static final double MOST_PERCENT = 5;

  /** Ten plays seldom reach the ends of a range, so the pitch is read from this many plans. */
  private static final int PLANS = 2_000;

  private Variety() {}

  static void check(Bench bench, Notes notes) {
    if (bench.loops() || bench.samples().isEmpty()) {
      notes.cannotApply(
          bench.loops() ? "a loop is not played again and again" : "a recipe has no takes");
      return;
    }
    List<List<String>> takes = bench.series().stream().map(Hearing::takes).toList();
    double used = notes.figure("takes", (double) takes.stream().distinct().count());
    notes.check(used >= LEAST_TAKES, text("ten plays use %.0f of its takes (4 or more)", used));
    long repeats =
        IntStream.range(1, takes.size()).filter(i -> takes.get(i).equals(takes.get(i - 1))).count();
    notes.check(
        notes.figure("repeats", (double) repeats) == 0,
        text("%d repeat the take before (none may)", repeats));
    double percent = notes.figure("pitchPercent", pitchPercent(bench));
    notes.check(
        percent >= LEAST_PERCENT && percent <= MOST_PERCENT,
        text("the pitch varies by %.1f%% either way (3 to 5)", percent));
  }

  private static double pitchPercent(Bench bench) {
    Sound sound = Objects.requireNonNull(bench.bank.find(bench.subject.sound()));
    Planning planning = new Planning(Surroundings.NONE, new RandomStream(1));
    planning.aim(bench.bank, Internals.options(bench.ahead(1)), Listener.AT_ORIGIN, Metric.DEFAULT);
    DoubleSummaryStatistics rates =
        IntStream.range(0, PLANS)
            .boxed()
            .flatMap(play -> Stream.ofNullable(planning.plan(sound)))
            .flatMap(plan -> plan.parts().stream())
            .filter(SamplePlan.class::isInstance)
            .mapToDouble(part -> ((SamplePlan) part).rate())
            .summaryStatistics();
    return Math.rint(1000 * (rates.getMax() - rates.getMin()) / (rates.getMax() + rates.getMin()))
        / 10;
  }
}
