package dev.earshot.internal.control.load;

import static dev.earshot.internal.platform.Backports.toImmutableList;

import dev.earshot.internal.control.transaction.Hooks;
import dev.earshot.internal.control.transaction.Transaction;
import dev.earshot.internal.planning.bank.Asset;
import dev.earshot.internal.planning.bank.Bank;
import dev.earshot.internal.planning.bank.Sample;
import dev.earshot.internal.planning.bank.Sound;
import dev.earshot.internal.planning.bank.SoundSet;
import dev.earshot.internal.rendering.pcm.Streamer;
import dev.earshot.internal.text.Warnings;
import java.util.ArrayList;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** An engine's audio files: when they load, and whether a play can count on them. */
public final class FileLoading {
  /** Offline a play waits for its files, but not for an asset source that has hung. */
  private static final double OFFLINE_PATIENCE_SECONDS = 60;

  public final SampleCache cache;
  public final Streamer streamer;
  public final Hooks onLoaded = new Hooks();

  private final Transaction transaction;
  private final Consumer<LoadResult> log;
  private Runnable onArrival = () -> {};

  /** Each with its place in the order of loading. Equal samples are still two. */
  private final IdentityHashMap<Sample, Long> inBanks = new IdentityHashMap<>();

  /** The samples that the play being planned has already waited for. */
  private final List<Sample> awaited = new ArrayList<>();

  /** It is recorded after the voices that it starts, since the log gives them to it. */
  private @Nullable LoadResult unrecorded;

  private long added;
  private volatile boolean realTime;
  private boolean allAsked;
  private boolean closed;

  /** {@code log} records each file that arrives. */
  public FileLoading(Transaction transaction, Consumer<LoadResult> log, Warnings warnings) {
    this.transaction = transaction;
    this.log = log;
    cache = new SampleCache(this::publish, warnings);
    streamer = new Streamer(warnings);
    cache.onArrival(this::arrived);
  }

  private void arrived(LoadResult result) {
    if (realTime) {
      unrecorded = result;
    } else {
      log.accept(result);
    }
  }

  public void onArrival(Runnable action) {
    onArrival = action;
  }

  /** From now on files load ahead of need, and nothing waits for them. */
  public void keepToTheClock() {
    realTime = true;
    cache.keepToTheClock();
    streamer.keepAhead();
    loadAll();
  }

  /**
   * Within a transaction, so that every play sees a file arrive at one definite place among the
   * calls.
   */
  private void publish(Runnable result) {
    if (!realTime) {
      result.run();
      return;
    }
    try (Transaction t = transaction.begin()) {
      unrecorded = null;
      result.run();
      LoadResult arrived = unrecorded;
      if (arrived != null) {
        onArrival.run();
        log.accept(arrived);
        onLoaded.run();
      }
    }
  }

  /** Call within a transaction. */
  public void arrive(LoadResult result, @Nullable Asset copy) {
    if (result.wanted()) {
      cache.arrive(result, copy);
    }
    onArrival.run();
  }

  /** Starts on the files that a sound lacks and has no fallback for, and says if there are any. */
  public boolean rush(Bank bank, String id, Set<String> seen) {
    Sound sound = realTime && seen.add(id) ? bank.find(id) : null;
    boolean any = false;
    if (sound instanceof SoundSet set) {
      for (String variant : set.variants()) {
        any |= rush(bank, variant, seen);
      }
    } else if (sound != null) {
      for (Sample file :
          sound instanceof Sample own
              ? List.of(own)
              : sound.layerFiles().collect(toImmutableList())) {
        if (bank.fallbackOf(file) == null && cache.need(file) == SampleCache.State.LOADING) {
          file.takes().forEach(take -> cache.rush(file, take));
          any = true;
        }
      }
    }
    return any;
  }

  public void beginPlay() {
    awaited.clear();
  }

  /** Offline it waits for the sample, and gives one that has failed another try in each play. */
  public SampleCache.State state(Sample sample) {
    SampleCache.State state = cache.need(sample);
    if (realTime || state == SampleCache.State.READY) {
      return state;
    }
    boolean first = !awaited.contains(sample);
    if (first) {
      awaited.add(sample);
    }
    if (first && state == SampleCache.State.FAILED) {
      cache.retry(sample);
    }
    cache.await(sample, OFFLINE_PATIENCE_SECONDS);
    return cache.need(sample);
  }

  /** Lets go of the files of the samples that have left the banks, and takes on the new ones. */
  public void replace(Collection<Sample> gone, Collection<Sample> latest) {
    for (Sample sample : gone) {
      inBanks.remove(sample);
    }
    for (Sample sample : latest) {
      inBanks.put(sample, added++);
    }
    // The new ones first, so that a file that both have stays in memory.
    if (allAsked && !closed) {
      latest.forEach(cache::load);
    }
    for (Sample sample : gone) {
      if (!inBanks.containsKey(sample)) {
        cache.unload(sample);
      }
    }
    onArrival.run();
  }

  public boolean isRealTime() {
    return realTime;
  }

  public void loadAll() {
    if (!allAsked && !closed) {
      allAsked = true;
      SortedMap<Long, Sample> inOrder = new TreeMap<>();
      for (Map.Entry<Sample, Long> each : inBanks.entrySet()) {
        inOrder.put(each.getValue(), each.getKey());
      }
      for (Sample sample : inOrder.values()) {
        cache.load(sample);
      }
    }
  }

  public void close() {
    closed = true;
    inBanks.clear();
    cache.close();
    streamer.close();
  }
}
