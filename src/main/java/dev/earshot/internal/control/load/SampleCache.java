package dev.earshot.internal.control.load;

import dev.earshot.internal.planning.bank.Asset;
import dev.earshot.internal.planning.bank.Sample;
import dev.earshot.internal.rendering.pcm.Decoding;
import dev.earshot.internal.rendering.pcm.Recording;
import dev.earshot.internal.text.Causes;
import dev.earshot.internal.text.Warnings;
import java.io.IOException;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One engine's decoded files, one copy of each, loaded in the background within a budget. */
public final class SampleCache {
  private static final long DEFAULT_BUDGET = 256L << 20;

  public enum State {
    LOADING,
    READY,
    FAILED
  }

  private final Executor publisher;
  private final Warnings warnings;
  private final Map<CachedFile.Key, CachedFile> files = new LinkedHashMap<>();
  private final IdentityHashMap<Sample, SampleFiles> bySample = new IdentityHashMap<>();

  private final Loader loader = new Loader(this::decode);

  private long budget = Math.min(DEFAULT_BUDGET, Runtime.getRuntime().maxMemory() / 4);
  private long bytes;
  private int unsettled;
  private Consumer<LoadResult> witness = result -> {};

  /** Whether files come only through {@link #arrive}. */
  private boolean scripted;

  /** What a replay has brought before any sample asked for it. */
  private final Map<CachedFile.Key, CachedFile> early = new HashMap<>();

  /** {@code publisher} runs each step that makes a file's result known, on the loader's thread. */
  public SampleCache(Executor publisher, Warnings warnings) {
    this.publisher = publisher;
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
      sampleFiles.files.values().forEach(loader::hurry);
    }
    return sampleFiles.state;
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
        cached = Objects.requireNonNullElseGet(early.remove(key), () -> new CachedFile(key));
        files.put(key, cached);
        unsettled += cached.isSettled() ? 0 : 1;
        bytes += cached.recording == null ? 0 : cached.recording.bytes();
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
        bytes -= cached.recording == null ? 0 : cached.recording.bytes();
      }
    }
    notifyAll();
  }

  /** Reads a file again. The old copy plays until the new one is in, and for good if that fails. */
  public synchronized void reload(Asset file) {
    files.values().stream().filter(cached -> cached.key.file().equals(file)).forEach(this::enqueue);
  }

  /** A take's file, if its sample is ready. */
  public synchronized @Nullable Recording recording(Sample sample, Sample.Take take) {
    SampleFiles sampleFiles = bySample.get(sample);
    if (sampleFiles != null && sampleFiles.state != State.READY) {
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
      if (cached == null || (cached.isSettled() && cached.recording == null)) {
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
      cached = new CachedFile(key);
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

  private void decode(CachedFile cached) {
    Asset file = cached.key.file();
    try {
      Recording recording = Decoding.read(file, cached.key.stream(), room(cached));
      if (recording.warning != null) {
        warnings.once("audio file", file.name() + ": " + recording.warning);
      }
      publisher.execute(() -> settle(cached, recording, null));
    } catch (Throwable e) {
      // Whatever the host's source or a codec throws, the other files must still load.
      String failure = file.name() + ": " + Causes.of(e);
      warnings.once("audio file", "Could not load " + failure);
      publisher.execute(() -> settle(cached, null, failure));
    }
  }

  private synchronized long room(CachedFile cached) {
    return Math.max(0, budget - bytes + (cached.recording == null ? 0 : cached.recording.bytes()));
  }

  private synchronized void settle(
      CachedFile cached, @Nullable Recording recording, @Nullable String failure) {
    boolean wanted = !cached.bySample.isEmpty();
    boolean streamed = recording != null && recording.isStreamed();
    witness.accept(
        new LoadResult(cached.key.file(), cached.key.stream(), wanted, streamed, failure));
    if (!wanted) {
      return;
    }
    unsettled -= cached.isSettled() ? 0 : 1;
    cached.failure = failure;
    if (recording != null) {
      bytes += recording.bytes() - (cached.recording == null ? 0 : cached.recording.bytes());
      cached.recording = recording;
    }
    cached.bySample.forEach(SampleFiles::settle);
    notifyAll();
  }

  /** Waits until a sample, or with null every file, has loaded or failed; says whether it has. */
  public synchronized boolean await(@Nullable Sample sample, double seconds) {
    long deadline = System.nanoTime() + (long) (Math.min(seconds, 1e6) * 1e9);
    try {
      while (!scripted && (sample == null ? unsettled > 0 : need(sample) == State.LOADING)) {
        long left = deadline - System.nanoTime();
        if (left <= 0) {
          return false;
        }
        TimeUnit.NANOSECONDS.timedWait(this, left);
      }
      return true;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return false;
    }
  }

  public synchronized void setBudget(long value) {
    budget = value;
  }

  public synchronized long bytes() {
    return bytes;
  }

  /** The share of the files that have loaded or failed. */
  public synchronized double progress() {
    return files.isEmpty() ? 1 : 1 - (double) unsettled / files.size();
  }

  public synchronized List<String> failures() {
    return files.values().stream()
        .flatMap(cached -> Stream.ofNullable(cached.failure))
        .distinct()
        .toList();
  }

  /** What is wrong with files that play all the same. */
  public synchronized List<String> warnings() {
    Stream<String> damaged =
        files.values().stream()
            .flatMap(cached -> Stream.ofNullable(cached.recording))
            .filter(recording -> recording.warning != null)
            .map(recording -> recording.file.name() + ": " + recording.warning);
    Stream<String> mismatched =
        bySample.values().stream().flatMap(SampleFiles::mismatches).sorted();
    return Stream.concat(damaged, mismatched).distinct().toList();
  }

  public synchronized void close() {
    List.copyOf(bySample.keySet()).forEach(this::unload);
  }
}
