package dev.earshot.tools.criteria;

import static dev.earshot.tools.criteria.Notes.text;

import dev.earshot.internal.planning.bank.Sample;
import dev.earshot.internal.planning.plan.SamplePlan;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** C3 and C4: whether a player can hear how far away a sound is, and where. */
final class Space {
  private static final int[] METRES = {1, 10, 50, 200};

  /**
   * The distance lowpass has a slight resonance, which lifts the treble of a sound that ends under
   * its cutoff. So one step may brighten by this much, as long as the whole way darkens.
   */
  private static final double MOST_STEP_RISE = 1.03;

  private static final double MOST_LEFT_AT_THE_END = 0.9;
  private static final double SIDE_METRES = 10;
  private static final double LEAST_BALANCE = 0.2;
  private static final double MOST_BEHIND_A_WALL = 0.7;

  private Space() {}

  static void distance(Bench bench, Notes notes) {
    List<Hearing> heard =
        IntStream.of(METRES)
            .mapToObj(metres -> bench.hear(bench.ahead(metres)))
            .takeWhile(Hearing::sounded)
            .toList();
    if (heard.size() < 2) {
      notes.cannotApply("it does not carry to 10 m");
      return;
    }
    int last = heard.size() - 1;
    double[] levels = heard.stream().mapToDouble(Hearing::loudness).toArray();
    double[] centroids = heard.stream().mapToDouble(Hearing::centroid).toArray();
    for (int i = 0; i <= last; i++) {
      notes.figure("lufsAt" + METRES[i] + "m", levels[i]);
      notes.figure("centroidHzAt" + METRES[i] + "m", centroids[i]);
    }
    String where =
        IntStream.of(METRES)
            .limit(heard.size())
            .mapToObj(String::valueOf)
            .collect(Collectors.joining(", "));
    String beyond = heard.size() < METRES.length ? ", then silence" : "";
    notes.check(
        IntStream.range(0, last).allMatch(i -> levels[i + 1] < levels[i]),
        text("at %s m the level is %s LUFS%s (must fall)", where, list("%.1f", levels), beyond));
    notes.check(
        IntStream.range(0, last).allMatch(i -> centroids[i + 1] <= centroids[i] * MOST_STEP_RISE)
            && centroids[last] < centroids[0] * MOST_LEFT_AT_THE_END,
        text("the centroid is %s Hz (must fall, by a tenth in all)", list("%.0f", centroids)));
    farTakes(heard.get(last), METRES[last], notes);
  }

  private static void farTakes(Hearing farthest, int metres, Notes notes) {
    OptionalDouble mix =
        farthest.recorded().stream()
            .filter(Space::hasFarTakes)
            .mapToDouble(SamplePlan::farMix)
            .min();
    if (mix.isEmpty()) {
      notes.cannotApply("it has no far takes");
    } else {
      notes.check(
          notes.figure("farMix", mix.getAsDouble()) > 0.5,
          text(
              "at %d m the far takes are %.0f%% of the mix (over 50)",
              metres, 100 * mix.getAsDouble()));
    }
  }

  private static boolean hasFarTakes(SamplePlan plan) {
    Sample sample = plan.sound();
    return !sample.far().isEmpty()
        || sample.tiers().stream().anyMatch(tier -> !tier.far().isEmpty());
  }

  static void direction(Bench bench, Notes notes) {
    Hearing clear = bench.hear(bench.ahead(SIDE_METRES));
    if (!clear.sounded()) {
      notes.cannotApply("it does not carry to 10 m");
      return;
    }
    double left =
        notes.figure("balanceLeft", bench.hear(bench.at(-SIDE_METRES, 0)).sound().balance());
    double right =
        notes.figure("balanceRight", bench.hear(bench.at(SIDE_METRES, 0)).sound().balance());
    notes.check(
        left < -LEAST_BALANCE && right > LEAST_BALANCE,
        text(
            "the balance is %+.2f from the left and %+.2f from the right (beyond -0.2 and +0.2)",
            left, right));

    Hearing walled = bench.hear(bench.ahead(SIDE_METRES).occlusion(1));
    if (walled.sounded()) {
      double ratio = notes.figure("wallCentroidRatio", walled.centroid() / clear.centroid());
      notes.check(
          ratio < MOST_BEHIND_A_WALL,
          text("behind a wall the centroid is %.2f of the clear one (under 0.7)", ratio));
    } else {
      notes.cannotApply("behind a wall it is not heard at all");
    }
  }

  private static String list(String format, double[] values) {
    return Arrays.stream(values)
        .mapToObj(value -> text(format, value))
        .collect(Collectors.joining(", "));
  }
}
