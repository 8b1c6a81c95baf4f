package dev.earshot.internal.diff;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** How one signal has changed. */
public record Difference(Signal signal, List<Change> changes) {
  /**
   * One measure that has moved.
   *
   * @param measure a word for programs, such as {@code loudness} or {@code added}
   * @param text the same in words, with the numbers
   */
  public record Change(
      String measure, @Nullable Double before, @Nullable Double after, String text) {}

  /** An octave that has less of the energy than this on both sides is not heard. */
  private static final double FAINT_OCTAVE_DB = -30;

  private static final double LEAST_SECONDS = 0.01;
  private static final double LEAST_BALANCE = 0.1;

  /** The signals that have changed: the sounds, then the buses, each in order of name. */
  public static List<Difference> between(Survey before, Survey after, Thresholds thresholds) {
    Set<Signal> signals =
        new TreeSet<>(
            Comparator.comparing((Signal each) -> each.kind() == Signal.Kind.BUS)
                .thenComparing(Signal::name)
                .thenComparing(Signal::kind));
    signals.addAll(before.measures.keySet());
    signals.addAll(after.measures.keySet());
    List<Difference> found = new ArrayList<>();
    for (Signal signal : signals) {
      List<Change> changes = changes(before.of(signal), after.of(signal), thresholds);
      // What has changed from near by has mostly changed from afar too.
      boolean told =
          signal.kind() == Signal.Kind.FAR_SOUND
              && !found.isEmpty()
              && found.get(found.size() - 1).signal.name().equals(signal.name());
      if (!changes.isEmpty() && !told) {
        found.add(new Difference(signal, changes));
      }
    }
    return found;
  }

  private static List<Change> changes(Measures before, Measures after, Thresholds most) {
    before.finish();
    after.finish();
    List<Change> changes = new ArrayList<>();
    if (before.isSilent() != after.isSilent() || before.isAbsent() != after.isAbsent()) {
      boolean gone = before.isSilent() == after.isSilent() ? after.isAbsent() : after.isSilent();
      changes.add(new Change(gone ? "gone" : "added", null, null, gone ? "gone" : "added"));
    } else if (!before.isSilent()) {
      compareSound(before, after, most, changes);
    }
    count("refused", before.refused, after.refused, changes);
    count("stolen", before.stolen, after.stolen, changes);
    return changes;
  }

  private static void compareSound(
      Measures before, Measures after, Thresholds most, List<Change> changes) {
    level("loudness", before.loudness(), after.loudness(), "LUFS", most, changes);
    level("peak", before.peakDb(), after.peakDb(), "dBFS", most, changes);
    if (Math.abs(after.length() - before.length())
        > Math.max(LEAST_SECONDS, most.share() * before.length())) {
      changes.add(change("length", before.length(), after.length(), "length %.2f to %.2f s"));
    }
    if (Math.abs(after.centroid() - before.centroid()) > most.share() * before.centroid()) {
      changes.add(
          change(
              "centroid", before.centroid(), after.centroid(), "mean frequency %.0f to %.0f Hz"));
    }
    int octave =
        IntStream.range(0, Measures.OCTAVES.length)
            .boxed()
            .max(Comparator.comparingDouble(i -> Math.abs(share(after, i) - share(before, i))))
            .get();
    if (Math.abs(share(after, octave) - share(before, octave)) > most.spectrumDb()) {
      changes.add(
          change(
              "spectrum",
              share(before, octave),
              share(after, octave),
              "spectrum %3$+.1f dB at " + Measures.OCTAVES[octave] + " Hz"));
    }
    if (Math.abs(after.balance() - before.balance()) > LEAST_BALANCE) {
      changes.add(change("balance", before.balance(), after.balance(), "balance %.2f to %.2f"));
    }
  }

  private static double share(Measures measures, int octave) {
    return Math.max(FAINT_OCTAVE_DB, measures.octaveDb(octave));
  }

  private static void level(
      String measure,
      double before,
      double after,
      String unit,
      Thresholds most,
      List<Change> changes) {
    if (Math.abs(after - before) > most.levelDb()) {
      changes.add(
          change(measure, before, after, measure + " %3$+.1f dB (%1$.1f to %2$.1f " + unit + ")"));
    }
  }

  private static void count(String measure, int before, int after, List<Change> changes) {
    if (before != after) {
      changes.add(change(measure, before, after, measure + " %2$.0f times (was %1$.0f)"));
    }
  }

  /** The format is given both values, and then their difference. */
  @SuppressWarnings("AnnotateFormatMethod") // A format need not use all three.
  private static Change change(String measure, double before, double after, String format) {
    return new Change(
        measure,
        Math.rint(before * 1000) / 1000,
        Math.rint(after * 1000) / 1000,
        String.format(Locale.ROOT, format, before, after, after - before));
  }

  /** All its changes in words. */
  public String text() {
    return changes.stream().map(Change::text).collect(Collectors.joining("; "));
  }

  @Override
  public String toString() {
    return signal + ": " + text();
  }
}
