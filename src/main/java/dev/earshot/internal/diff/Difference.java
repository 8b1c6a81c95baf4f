package dev.earshot.internal.diff;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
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
   * @param at the time of a passage, in seconds
   */
  public record Change(
      String measure,
      @Nullable Double before,
      @Nullable Double after,
      String text,
      @Nullable Double at) {
    Change(String measure, @Nullable Double before, @Nullable Double after, String text) {
      this(measure, before, after, text, null);
    }

    static Change ofPresence(boolean gone) {
      return new Change(gone ? "gone" : "added", null, null, gone ? "gone" : "added");
    }
  }

  /** A passage is short, and so may move by this many times as much as the whole. */
  private static final double PASSAGE_SLACK = 3;

  /** An octave that has less of the energy than this on both sides is not heard. */
  private static final double FAINT_OCTAVE_DB = -30;

  private static final double LEAST_SECONDS = 0.01;
  private static final double LEAST_BALANCE = 0.1;

  /** The signals that have changed: the sounds first and the buses last, each in order of name. */
  public static List<Difference> between(Survey before, Survey after, Thresholds thresholds) {
    Set<Signal> signals = new TreeSet<>(Signal.ORDER);
    for (Survey side : List.of(before, after)) {
      side.measures.keySet().forEach(signal -> signals.add(signal.near()));
      signals.addAll(side.definitions.signals());
    }
    List<Difference> found = new ArrayList<>();
    for (Signal near : signals) {
      Signal signal = near;
      List<Change> changes = changes(before.of(near), after.of(near), thresholds);
      // What has changed from near by has mostly changed from afar too.
      if (changes.isEmpty() && near.kind() == Signal.Kind.SOUND) {
        Signal far = new Signal(Signal.Kind.FAR_SOUND, near.name());
        changes = changes(before.of(far), after.of(far), thresholds);
        signal = changes.isEmpty() ? near : far;
      }
      Change written = before.definitions.change(near, after.definitions);
      if (written != null && !changes.contains(written)) {
        changes.add(written);
      }
      if (!changes.isEmpty()) {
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
      changes.add(Change.ofPresence(gone));
    } else if (!before.isSilent()) {
      compareSound(before, after, most, changes);
      if (changes.isEmpty()) {
        comparePassages(before, after, most, changes);
      }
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

  private static void comparePassages(
      Measures before, Measures after, Thresholds most, List<Change> changes) {
    for (int i = 0; i < Math.min(before.contours.size(), after.contours.size()); i++) {
      Contour.Departure first =
          before.contours.get(i).departure(after.contours.get(i), PASSAGE_SLACK * most.levelDb());
      if (first != null) {
        String text =
            String.format(
                Locale.ROOT,
                "%s at %.2f s",
                first.db() > 0 ? "louder" : "quieter",
                first.seconds());
        changes.add(new Change("passage", null, null, text, first.seconds()));
        return;
      }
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

  /** The time at which it first differs, if that is known; otherwise 0. */
  public double from() {
    return changes.stream().map(Change::at).filter(Objects::nonNull).findFirst().orElse(0.0);
  }

  /** Whether any of its changes was measured, and so can be heard. */
  public boolean isMeasured() {
    boolean rendered =
        switch (signal.kind()) {
          case SOUND, FAR_SOUND, SCORE, ROOM, BUS -> true;
          default -> false;
        };
    return rendered && changes.stream().anyMatch(change -> !change.measure.equals("definition"));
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
