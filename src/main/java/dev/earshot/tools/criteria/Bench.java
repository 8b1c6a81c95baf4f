package dev.earshot.tools.criteria;

import dev.earshot.AudioBuilder;
import dev.earshot.Play;
import dev.earshot.internal.control.load.SampleCache;
import dev.earshot.internal.planning.bank.Bank;
import dev.earshot.internal.planning.bank.Sample;
import dev.earshot.internal.planning.bank.Sound;
import dev.earshot.internal.planning.bank.SoundSet;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.joml.Vector3f;

/** Plays the subject. Each trial has a new engine with the same seed, so trials can be compared. */
final class Bench {
  static final int SERIES = 10;

  final Subject subject;
  final Bank bank;

  private final Supplier<AudioBuilder> engines;
  private final Map<String, List<Hearing>> series = new HashMap<>();

  Bench(Supplier<AudioBuilder> engines, Subject subject) {
    this.engines = engines;
    this.subject = subject;
    try (Trial trial = open()) {
      bank = trial.engine.bank();
    }
  }

  Trial open() {
    return new Trial(engines.get());
  }

  /** Straight ahead of the listener. */
  Play ahead(double metres) {
    return at(0, metres);
  }

  Play at(double right, double ahead) {
    return subject.play().position(new Vector3f((float) right, 0, (float) -ahead));
  }

  Hearing hear(Play play) {
    try (Trial trial = open()) {
      return trial.hear(subject.sound(), play);
    }
  }

  /** The same on the mix {@code dry}, where no limiter acts. */
  Hearing hearDry(Play play) {
    try (Trial trial = new Trial(engines.get().mix("dry"))) {
      return trial.hear(subject.sound(), play);
    }
  }

  List<Hearing> series() {
    return series(subject.sound());
  }

  /** Ten plays in a row at 1 m, so that every take is likely to be heard. */
  List<Hearing> series(String id) {
    return series.computeIfAbsent(
        id,
        unheard -> {
          try (Trial trial = open()) {
            return Stream.generate(() -> trial.hear(id, ahead(1))).limit(SERIES).toList();
          }
        });
  }

  /** The subject's recorded sounds: itself, or those of a set. */
  List<Sample> samples() {
    return samples(subject.sound());
  }

  List<Sample> samples(String id) {
    return singles(id).stream().filter(Sample.class::isInstance).map(Sample.class::cast).toList();
  }

  boolean loops() {
    return singles(subject.sound()).stream().anyMatch(Sound.Single::loops);
  }

  private List<Sound.Single> singles(String id) {
    Set<String> seen = new HashSet<>();
    List<Sound.Single> found = new ArrayList<>();
    ArrayDeque<String> open = new ArrayDeque<>(List.of(id));
    while (!open.isEmpty()) {
      Sound sound = seen.add(open.peek()) ? bank.find(open.peek()) : null;
      open.pop();
      if (sound instanceof SoundSet set) {
        open.addAll(set.variants());
      } else if (sound instanceof Sound.Single single) {
        found.add(single);
      }
    }
    return found;
  }

  /** Each of a sound's files that does not load, with the cause. */
  List<String> failures(String id) {
    try (Trial trial = open()) {
      SampleCache library = trial.engine.samples();
      samples(id).forEach(sample -> library.await(sample, Double.MAX_VALUE));
      return library.failures();
    }
  }
}
