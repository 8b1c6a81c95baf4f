package dev.earshot.internal.control.load;

import static dev.earshot.internal.platform.Backports.toImmutableList;

import dev.earshot.internal.planning.bank.Asset;
import dev.earshot.internal.planning.bank.Sample;
import dev.earshot.internal.platform.Backports;
import dev.earshot.internal.rendering.pcm.Decoding;
import dev.earshot.internal.rendering.pcm.Recording;
import dev.earshot.internal.text.Causes;
import dev.earshot.internal.text.Warnings;
import dev.earshot.internal.threads.Interrupts;
import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One engine's decoded files, one copy of each, loaded in the background within a budget. */
public final class SampleCache {
  /** Plays have a failed file tried at most this often. */
  private static final long PLAY_RETRY_NANOS = 1_000_000_000;

  public enum State {
    LOADING,
    READY,
    FAILED
  }

  private final Warnings warnings;
  private final Map<CachedFile.Key, CachedFile> files = new LinkedHashMap<>();
  private final IdentityHashMap<Sample, SampleFiles> bySample = new IdentityHashMap<>();

  private final MemoryBudget budget = new MemoryBudget();
  private final LoadAttempts attempts;
  private final Loader loader;

  /** The extensions of the files that have loaded. */
  private final Set<String> formats = new HashSet<>();

  private long made;

  private int unsettled;
  private Consumer<LoadResult> witness = result -> {};

  /** Whether files come only through {@link #arrive}. */
  private boolean scripted;

  /** What a replay has brought before any sample asked for it. */
  private final Map<CachedFile.Key, CachedFile> early = new HashMap<>();

  /** {@code publisher} runs each step that makes a file's result known, on the loader's thread. */
  public SampleCache(Executor publisher, Warnings warnings) {
    attempts = new LoadAttempts(this, publisher, warnings);
    loader = new Loader(attempts::attempt, attempts::giveUp);
    this.warnings = warnings;
  }

  /** Starts to load a sample's files, behind those that are waiting. */
  public synchronized void load(Sample sample) {
    sampleFiles(sample);
  }

  /** The state of a sample that is wanted now; its files go to the front of the queue. */
  public synchronized State need(Sample sample) {
    SampleFiles sampleFiles = sampleFiles(sample);
    if (!sampleFiles.hurried) {
      sampleFiles.hurried = true;
      for (CachedFile cached : sampleFiles.files.values()) {
        loader.hurry(cached);
      }
    }
    if (attempts.realTime && sampleFiles.state == State.FAILED) {
      retryInBackground(sampleFiles);
    }
    return sampleFiles.state;
  }

  /** Starts on a take's file at once, beside whatever is being decoded: a voice waits for it. */
  public synchronized void rush(Sample sample, Sample.Take take) {
    CachedFile cached = cached(bySample.get(sample), sample, take);
    if (cached != null) {
      loader.rush(cached);
    }
  }

  /** The sample stays failed meanwhile, so that what a play finds depends on no wall clock. */
  private void retryInBackground(SampleFiles sampleFiles) {
    long now = System.nanoTime();
    if (now - sampleFiles.retryAt >= 0) {
      sampleFiles.retryAt = now + PLAY_RETRY_NANOS;
      sampleFiles.files.values().stream()
          .filter(cached -> cached.hasFailed() && !loader.isReading(cached))
          .forEach(this::enqueue);
    }
  }

  /** Puts a failed sample back to loading, unless its files have been tried enough for now. */
  public synchronized void retry(Sample sample) {
    for (CachedFile cached : sampleFiles(sample).files.values()) {
      boolean due =
          cached.failures <= LoadAttempts.TIMED_RETRIES
              || System.nanoTime() - cached.failedAt >= PLAY_RETRY_NANOS;
      if (!scripted && cached.hasFailed() && due && !loader.isReading(cached)) {
        enqueue(cached);
        loader.hurry(cached);
        cached.failure = null;
        unsettled++;
        cached.bySample.forEach(SampleFiles::settle);
      }
    }
  }

  /** From now on a file that has failed is tried again in the background. */
  public synchronized void keepToTheClock() {
    attempts.realTime = true;
  }

  private SampleFiles sampleFiles(Sample sample) {
    SampleFiles known = bySample.get(sample);
    return known != null ? known : lend(sample);
  }

  private SampleFiles lend(Sample sample) {
    SampleFiles sampleFiles = new SampleFiles(sample);
    for (Sample.Take take : sample.takes()) {
      CachedFile.Key key = CachedFile.Key.of(sample, take.file());
      CachedFile cached = files.get(key);
      if (cached == null) {
        CachedFile arrived = early.remove(key);
        cached = arrived != null ? arrived : new CachedFile(key, made++);
        files.put(key, cached);
        unsettled += cached.isSettled() ? 0 : 1;
        Recording broughtEarly = cached.recording;
        cached.recording = null;
        budget.hold(cached, broughtEarly);
        enqueue(cached);
      }
      cached.bySample.add(sampleFiles);
      sampleFiles.files.put(take.file(), cached);
    }
    sampleFiles.settle();
    bySample.put(sample, sampleFiles);
    return sampleFiles;
  }

  /** Forgets a sample, and frees the files that no other has. Sounding voices keep theirs. */
  public synchronized void unload(Sample sample) {
    SampleFiles sampleFiles = bySample.remove(sample);
    if (sampleFiles == null) {
      return;
    }
    for (CachedFile cached : sampleFiles.files.values()) {
      cached.bySample.remove(sampleFiles);
      if (cached.bySample.isEmpty()) {
        files.remove(cached.key);
        loader.cancel(cached);
        unsettled -= cached.isSettled() ? 0 : 1;
        budget.hold(cached, null);
      }
    }
    notifyAll();
  }

  /** Reads a file again. The old copy plays until the new one is in, and for good if that fails. */
  public synchronized void reload(Asset file) {
    for (CachedFile cached : files.values()) {
      if (cached.key.file().equals(file)) {
        cached.failures = 0;
        enqueue(cached);
      }
    }
  }

  /** A take's file, if it has loaded and its sample has not failed. */
  public synchronized @Nullable Recording recording(Sample sample, Sample.Take take) {
    SampleFiles sampleFiles = bySample.get(sample);
    if (sampleFiles != null && sampleFiles.state == State.FAILED) {
      return null;
    }
    CachedFile cached = cached(sampleFiles, sample, take);
    return cached == null ? null : cached.recording;
  }

  /** If it is null, the sample's bank has been replaced, and the new one may hold the same file. */
  private @Nullable CachedFile cached(
      @Nullable SampleFiles sampleFiles, Sample sample, Sample.Take take) {
    return sampleFiles != null
        ? sampleFiles.files.get(take.file())
        : files.get(CachedFile.Key.of(sample, take.file()));
  }

  /** Whether a sample has a file of a kind, by its extension, of which none has loaded yet. */
  public synchronized boolean hasNewFormat(Sample sample) {
    for (Sample.Take take : sample.takes()) {
      if (!formats.contains(format(take.file()))) {
        return true;
      }
    }
    return false;
  }

  private static String format(Asset file) {
    String name = file.name();
    return name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
  }

  /** Whether a sample has been asked for, and has failed. */
  public synchronized boolean hasFailed(Sample sample) {
    SampleFiles known = bySample.get(sample);
    return known != null && known.state == State.FAILED;
  }

  /** A sample's state, without loading it; one whose files have been let go has failed. */
  public synchronized State peek(Sample sample) {
    SampleFiles sampleFiles = bySample.get(sample);
    State state = State.READY;
    for (Sample.Take take : sample.takes()) {
      CachedFile cached = cached(sampleFiles, sample, take);
      if (cached == null || cached.hasFailed()) {
        return State.FAILED;
      }
      state = cached.isSettled() ? state : State.LOADING;
    }
    return state;
  }

  /** Tells of each file that loads or fails, before any play can see it. */
  public synchronized void onArrival(Consumer<LoadResult> listener) {
    witness = listener;
  }

  /** Has work done on each file that a loader's thread has decoded, there and under no lock. */
  public void onDecoded(BiConsumer<Asset, Recording> work) {
    attempts.preparer = work;
  }

  /** From now on it reads no file by itself, and nobody waits for one. */
  public synchronized void followScript() {
    scripted = true;
  }

  /** Repeats a result, from a copy of the file; with no copy the file fails. */
  public synchronized void arrive(LoadResult result, @Nullable Asset copy) {
    Recording recording = null;
    String failure = result.failure();
    try {
      recording = copy == null ? null : Decoding.read(copy, result.streamed(), Long.MAX_VALUE);
    } catch (IOException | RuntimeException | LinkageError e) {
      failure = Objects.requireNonNull(copy).name() + ": " + Causes.of(e);
    }
    if (failure != null) {
      warnings.once("audio file", "Could not load " + failure);
    }
    CachedFile.Key key = new CachedFile.Key(result.file(), result.stream());
    CachedFile cached = files.get(key);
    if (cached != null) {
      settle(cached, recording, failure);
    } else {
      cached = new CachedFile(key, made++);
      cached.recording = recording;
      cached.failure = failure;
      early.put(key, cached);
    }
  }

  private void enqueue(CachedFile cached) {
    if (!scripted) {
      loader.add(cached);
    }
  }

  synchronized int countFailure(CachedFile cached) {
    cached.failedAt = System.nanoTime();
    return ++cached.failures;
  }

  synchronized long room(CachedFile cached) {
    return budget.room(cached);
  }

  synchronized void settle(
      Loader.Job job, @Nullable Recording recording, @Nullable String failure) {
    if (!job.isCancelled()) {
      settle(job.cached, recording, failure);
    }
  }

  private void settle(CachedFile cached, @Nullable Recording recording, @Nullable String failure) {
    // Before anything that could run out of memory, after which all this is done again.
    notifyAll();
    boolean wasSettled = cached.isSettled();
    try {
      if (recording != null) {
        budget.hold(cached, recording);
        cached.failures = 0;
        formats.add(format(cached.key.file()));
      }
      cached.failure = failure;
    } finally {
      unsettled -= !wasSettled && cached.isSettled() ? 1 : 0;
    }
    cached.bySample.forEach(SampleFiles::settle);
    boolean streamed = failure == null && cached.recording != null && cached.recording.isStreamed();
    witness.accept(
        new LoadResult(
            cached.key.file(), cached.key.stream(), /* wanted= */ true, streamed, failure));
  }

  /**
   * Waits until a sample, or with null every file, has loaded or failed; says whether it has. An
   * interrupt does not end the wait.
   */
  public synchronized boolean await(@Nullable Sample sample, double seconds) {
    return Interrupts.await(
        this,
        () -> scripted || (sample == null ? unsettled == 0 : need(sample) != State.LOADING),
        seconds);
  }

  public synchronized void setBudget(long bytes) {
    budget.limit = bytes;
  }

  public synchronized long bytes() {
    return budget.used();
  }

  /** The share of the files that have loaded or failed. */
  public synchronized double progress() {
    return files.isEmpty() ? 1 : 1 - (double) unsettled / files.size();
  }

  public synchronized List<String> failures() {
    return files.values().stream()
        .flatMap(cached -> Backports.streamOfNullable(cached.failure))
        .distinct()
        .collect(toImmutableList());
  }

  /** What is wrong with files that play all the same. */
  public synchronized List<String> warnings() {
    Stream<String> damaged =
        files.values().stream()
            .flatMap(cached -> Backports.streamOfNullable(cached.recording))
            .filter(recording -> recording.warning != null)
            .map(recording -> recording.file.name() + ": " + recording.warning);
    Stream<String> mismatched =
        bySample.values().stream().flatMap(SampleFiles::mismatches).sorted();
    return Stream.concat(damaged, mismatched).distinct().collect(toImmutableList());
  }

  public synchronized void close() {
    List.copyOf(bySample.keySet()).forEach(this::unload);
  }
}
