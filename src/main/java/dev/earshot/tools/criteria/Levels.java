package dev.earshot.tools.criteria;

import static dev.earshot.tools.criteria.Notes.text;

import dev.earshot.internal.text.Names;
import java.util.List;
import java.util.stream.Stream;

/** C6 and C7: how loud a sound is, against full scale, against others, and against itself. */
final class Levels {
  private static final double CEILING_DB = -1;
  private static final double WEAK = 0.1;
  private static final double STRONG = 0.9;

  private Levels() {}

  static void level(Bench bench, Notes notes) {
    Hearing strongest = bench.hear(bench.ahead(1).intensity(1));
    double peak =
        Stream.concat(bench.series().stream(), Stream.of(strongest))
            .mapToDouble(play -> play.sound().peakDb())
            .max()
            .orElseThrow();
    double dry =
        notes.figure("dryPeakDb", bench.hearDry(bench.ahead(1).intensity(1)).sound().peakDb());
    checkPeak(
        peak,
        dry > Math.max(CEILING_DB, peak) ? text("; on the mix dry it is %+.1f", dry) : "",
        notes);

    List<String> order = bench.subject.loudestFirst();
    for (int i = 1; i < order.size(); i++) {
      double louder = meanLoudness(bench, order.get(i - 1), notes);
      double quieter = meanLoudness(bench, order.get(i), notes);
      notes.check(
          louder > quieter,
          text(
              "%s at %.1f LUFS must be louder than %s at %.1f",
              Names.quote(order.get(i - 1)), louder, Names.quote(order.get(i)), quieter));
    }
  }

  static void checkPeak(double peakDb, String remark, Notes notes) {
    notes.check(
        notes.figure("peakDb", peakDb) <= CEILING_DB,
        text("the peak is %.2f dBFS (at most -1)%s", peakDb, remark));
  }

  private static double meanLoudness(Bench bench, String id, Notes notes) {
    List<String> failures = bench.failures(id);
    if (!failures.isEmpty()) {
      notes.check(false, Names.quote(id) + " cannot be compared: " + failures.get(0));
    }
    return notes.figure(
        "lufs:" + id,
        bench.series(id).stream().mapToDouble(Hearing::loudness).average().orElseThrow());
  }

  static void strength(Bench bench, Notes notes) {
    if (bench.samples().stream().allMatch(sample -> sample.tiers().isEmpty())) {
      notes.cannotApply("it has no tiers");
      return;
    }
    Hearing weak = bench.hear(bench.ahead(1).intensity(WEAK));
    Hearing strong = bench.hear(bench.ahead(1).intensity(STRONG));
    notes.check(
        !tier(weak).equals(tier(strong)),
        text("intensity 0.1 plays %s and 0.9 plays %s (must differ)", tier(weak), tier(strong)));
    double gain =
        notes.figure("strongLufs", strong.loudness()) - notes.figure("weakLufs", weak.loudness());
    notes.check(gain > 0, text("the second is %+.1f LU against the first (must be louder)", gain));
  }

  private static String tier(Hearing play) {
    return play.recorded().stream()
        .flatMap(plan -> Stream.ofNullable(plan.tier()))
        .map(Names::quote)
        .findFirst()
        .orElse("no tier");
  }
}
