package dev.earshot.tools.criteria;

import dev.earshot.AudioBuilder;
import dev.earshot.internal.measure.Waveform;
import dev.earshot.internal.planning.bank.Sound;
import dev.earshot.internal.text.Names;
import dev.earshot.tools.criteria.Finding.Verdict;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Measures one sound. For one thread at a time. */
public final class Criteria {
  private final Bench bench;
  private final double queueSeconds;
  private final List<String> failures;

  /**
   * Loads the sound's files.
   *
   * @param engines gives a new builder at each call, with the banks, mix and seed to measure on
   * @param queueSeconds the latency of the output queue, to report beside C1
   * @throws IllegalArgumentException if a sound is unknown, or cannot be played at all
   */
  public Criteria(Supplier<AudioBuilder> engines, Subject subject, double queueSeconds) {
    this.queueSeconds = queueSeconds;
    bench = new Bench(engines, subject);
    Stream.concat(Stream.of(subject.sound()), subject.loudestFirst().stream())
        .forEach(this::requireKnown);
    failures = bench.failures(subject.sound());
    if (failures.isEmpty()) {
      requirePlayable();
    }
  }

  private void requireKnown(String id) {
    if (bench.bank.find(id) instanceof Sound.Sequence sequence) {
      throw new IllegalArgumentException(
          Names.quote(id) + " is a " + sequence.kind() + "; measure the sounds that it plays");
    }
    if (bench.bank.find(id) == null) {
      throw new IllegalArgumentException(
          "unknown sound " + Names.quote(id) + Names.suggestion(id, bench.bank.ids()));
    }
  }

  private void requirePlayable() {
    Hearing first = bench.hear(bench.ahead(1));
    if (!first.sounded()) {
      String cause = first.refusal() == null ? "inaudible" : Names.keyword(first.refusal());
      throw new IllegalArgumentException(
          Names.quote(bench.subject.sound())
              + " cannot be measured: at 1 m it is refused ("
              + cause
              + ")");
    }
  }

  /** Measures the given criteria. If the files did not load C2 is always among them, to say so. */
  public Report measure(Set<Criterion> wanted) {
    return new Report(
        bench.subject.sound(),
        Stream.of(Criterion.values())
            .filter(each -> wanted.contains(each) || (each == Criterion.C2 && !failures.isEmpty()))
            .map(this::measure)
            .toList());
  }

  /** The three seconds of C10, as stereo. */
  public Waveform audition() {
    return ListeningClip.record(bench);
  }

  private Finding measure(Criterion criterion) {
    Notes notes = new Notes();
    if (!failures.isEmpty() && criterion != Criterion.C2) {
      notes.cannotApply("not measured, because its files did not load");
      return notes.finding(criterion);
    }
    switch (criterion) {
      case C1 -> Timing.sync(bench, queueSeconds, notes);
      case C2 -> RightSound.check(bench, failures, notes);
      case C3 -> Space.distance(bench, notes);
      case C4 -> Space.direction(bench, notes);
      case C5 -> Variety.check(bench, notes);
      case C6 -> Levels.level(bench, notes);
      case C7 -> Levels.strength(bench, notes);
      case C8 -> Ending.check(bench, notes);
      case C9 -> Timing.rapidFire(bench, notes);
      case C10 ->
          notes.add(Verdict.LISTEN, "only a person can judge this, from a recording of 3 s");
    }
    return notes.finding(criterion);
  }
}
