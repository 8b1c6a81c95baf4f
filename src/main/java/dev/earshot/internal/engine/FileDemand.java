package dev.earshot.internal.engine;

import dev.earshot.internal.load.Arrival;
import dev.earshot.internal.load.Library;
import dev.earshot.internal.load.Streamer;
import dev.earshot.internal.recipe.Asset;
import dev.earshot.internal.recipe.Sample;
import dev.earshot.internal.text.Warnings;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An engine's audio files: when they load, and whether a play can count on them. */
final class FileDemand {
  /** Offline a play waits for its files, but not for an asset source that has hung. */
  private static final double OFFLINE_PATIENCE_SECONDS = 60;

  final Library library;
  final Streamer streamer;

  private final Turn turn;
  private Runnable onArrival = () -> {};
  private Collection<Sample> inBanks = List.of();
  private volatile boolean realTime;
  private boolean allAsked;
  private boolean closed;

  FileDemand(Turn turn, Warnings warnings) {
    this.turn = turn;
    library = new Library(this::publish, warnings);
    streamer = new Streamer(warnings);
    library.onArrival(arrival -> turn.log.add("loaded", arrival));
  }

  void onArrival(Runnable action) {
    onArrival = action;
  }

  /** From now on files load ahead of need, and nothing waits for them. */
  void keepToTheClock() {
    realTime = true;
    streamer.keepAhead();
    loadAll();
  }

  /** Within a turn, so that every play sees a file arrive at one definite place among the calls. */
  private void publish(Runnable arrival) {
    if (!realTime) {
      arrival.run();
      return;
    }
    try (Turn t = turn.begin()) {
      arrival.run();
      onArrival.run();
    }
  }

  /** Call within a turn. */
  void arrive(Arrival arrival, @Nullable Asset copy) {
    if (arrival.wanted()) {
      library.arrive(arrival, copy);
    }
    onArrival.run();
  }

  Library.State state(Sample sample) {
    Library.State state = library.need(sample);
    if (state == Library.State.LOADING && !realTime) {
      library.await(sample, OFFLINE_PATIENCE_SECONDS);
      return library.need(sample);
    }
    return state;
  }

  void use(Collection<Sample> samples) {
    Set<Sample> kept = Collections.newSetFromMap(new IdentityHashMap<>());
    kept.addAll(samples);
    Collection<Sample> before = inBanks;
    boolean eager = allAsked;
    inBanks = samples;
    allAsked = false;
    // The new ones first, so that a file that both have stays in memory.
    if (eager) {
      loadAll();
    }
    before.stream().filter(sample -> !kept.contains(sample)).forEach(library::unload);
    onArrival.run();
  }

  void loadAll() {
    if (!allAsked && !closed) {
      allAsked = true;
      inBanks.forEach(library::load);
    }
  }

  void close() {
    closed = true;
    inBanks = List.of();
    library.close();
    streamer.close();
  }
}
