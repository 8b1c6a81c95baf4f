package dev.earshot.internal.load;

import dev.earshot.internal.recipe.Asset;
import dev.earshot.internal.recipe.Sample;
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
public final class Library {
  private static final long DEFAULT_BUDGET = 256L << 20;

  public enum State {
    LOADING,
    READY,
    FAILED
  }

  private final Executor publisher;
  private final Warnings warnings;
  private final Map<Shelf.Key, Shelf> shelves = new LinkedHashMap<>();
  private final IdentityHashMap<Sample, Loan> loans = new IdentityHashMap<>();

  private final Loader loader = new Loader(this::decode);

  private long budget = Math.min(DEFAULT_BUDGET, Runtime.getRuntime().maxMemory() / 4);
  private long bytes;
  private int unsettled;
  private Consumer<Arrival> witness = arrival -> {};

  /** Whether files come only through {@link #arrive}. */
  private boolean scripted;

  /** What a replay has brought before any sample asked for it. */
  private final Map<Shelf.Key, Shelf> early = new HashMap<>();

  /** {@code publisher} runs each step that makes a file's arrival known, on the loader's thread. */
  public Library(Executor publisher, Warnings warnings) {
    this.publisher = publisher;
    this.warnings = warnings;
  }

  /** Starts to load a sample's files, behind those that are waiting. */
  public synchronized void load(Sample sample) {
    loan(sample);
  }

  /** The state of a sample that is wanted now; its files go to the front of the queue. */
  public synchronized State need(Sample sample) {
    Loan loan = loan(sample);
    if (!loan.hurried) {
      loan.hurried = true;
      loan.shelves.values().forEach(loader::hurry);
    }
    return loan.state;
  }

  private Loan loan(Sample sample) {
    Loan known = loans.get(sample);
    return known != null ? known : lend(sample);
  }

  private Loan lend(Sample sample) {
    Loan loan = new Loan(sample);
    for (Sample.Take take : sample.takes()) {
      Shelf.Key key = Shelf.Key.of(sample, take.file());
      Shelf shelf = shelves.get(key);
      if (shelf == null) {
        shelf = Objects.requireNonNullElseGet(early.remove(key), () -> new Shelf(key));
        shelves.put(key, shelf);
        unsettled += shelf.isSettled() ? 0 : 1;
        bytes += shelf.recording == null ? 0 : shelf.recording.bytes();
        enqueue(shelf);
      }
      shelf.loans.add(loan);
      loan.shelves.put(take.file(), shelf);
    }
    loan.settle();
    loans.put(sample, loan);
    return loan;
  }

  /** Forgets a sample, and frees the files that no other has. Sounding voices keep theirs. */
  public synchronized void unload(Sample sample) {
    Loan loan = loans.remove(sample);
    if (loan == null) {
      return;
    }
    for (Shelf shelf : loan.shelves.values()) {
      shelf.loans.remove(loan);
      if (shelf.loans.isEmpty()) {
        shelves.remove(shelf.key);
        loader.cancel(shelf);
        unsettled -= shelf.isSettled() ? 0 : 1;
        bytes -= shelf.recording == null ? 0 : shelf.recording.bytes();
      }
    }
    notifyAll();
  }

  /** Reads a file again. The old copy plays until the new one is in, and for good if that fails. */
  public synchronized void reload(Asset file) {
    shelves.values().stream().filter(shelf -> shelf.key.file().equals(file)).forEach(this::enqueue);
  }

  /** A take's file, if its sample is ready. */
  public synchronized @Nullable Recording recording(Sample sample, Sample.Take take) {
    Loan loan = loans.get(sample);
    if (loan != null && loan.state != State.READY) {
      return null;
    }
    Shelf shelf = shelf(loan, sample, take);
    return shelf == null ? null : shelf.recording;
  }

  /** With no loan the sample's bank has been replaced, and the new one may hold the same file. */
  private @Nullable Shelf shelf(@Nullable Loan loan, Sample sample, Sample.Take take) {
    return loan != null
        ? loan.shelves.get(take.file())
        : shelves.get(Shelf.Key.of(sample, take.file()));
  }

  /** A sample's state, without loading it; one whose files have been let go has failed. */
  public synchronized State peek(Sample sample) {
    Loan loan = loans.get(sample);
    State state = State.READY;
    for (Sample.Take take : sample.takes()) {
      Shelf shelf = shelf(loan, sample, take);
      if (shelf == null || (shelf.isSettled() && shelf.recording == null)) {
        return State.FAILED;
      }
      state = shelf.isSettled() ? state : State.LOADING;
    }
    return state;
  }

  /** Tells of each file that loads or fails, before any play can see it. */
  public synchronized void onArrival(Consumer<Arrival> listener) {
    witness = listener;
  }

  /** From now on it reads no file by itself, and nobody waits for one. */
  public synchronized void followScript() {
    scripted = true;
  }

  /** Repeats an arrival, from a copy of the file; with no copy the file fails. */
  public synchronized void arrive(Arrival arrival, @Nullable Asset copy) {
    Recording recording = null;
    String failure = arrival.failure();
    try {
      recording = copy == null ? null : Decoding.read(copy, arrival.streamed(), Long.MAX_VALUE);
    } catch (IOException | RuntimeException | LinkageError e) {
      failure = Objects.requireNonNull(copy).name() + ": " + Causes.of(e);
    }
    if (failure != null) {
      warnings.once("Could not load " + failure);
    }
    Shelf.Key key = new Shelf.Key(arrival.file(), arrival.stream());
    Shelf shelf = shelves.get(key);
    if (shelf != null) {
      settle(shelf, recording, failure);
    } else {
      shelf = new Shelf(key);
      shelf.recording = recording;
      shelf.failure = failure;
      early.put(key, shelf);
    }
  }

  private void enqueue(Shelf shelf) {
    if (!scripted) {
      loader.add(shelf);
    }
  }

  private void decode(Shelf shelf) {
    Asset file = shelf.key.file();
    try {
      Recording recording = Decoding.read(file, shelf.key.stream(), room(shelf));
      if (recording.warning != null) {
        warnings.once(file.name() + ": " + recording.warning);
      }
      publisher.execute(() -> settle(shelf, recording, null));
    } catch (Throwable e) {
      // Whatever the host's source or a codec throws, the other files must still load.
      String failure = file.name() + ": " + Causes.of(e);
      warnings.once("Could not load " + failure);
      publisher.execute(() -> settle(shelf, null, failure));
    }
  }

  private synchronized long room(Shelf shelf) {
    return Math.max(0, budget - bytes + (shelf.recording == null ? 0 : shelf.recording.bytes()));
  }

  private synchronized void settle(
      Shelf shelf, @Nullable Recording recording, @Nullable String failure) {
    boolean wanted = !shelf.loans.isEmpty();
    boolean streamed = recording != null && recording.isStreamed();
    witness.accept(new Arrival(shelf.key.file(), shelf.key.stream(), wanted, streamed, failure));
    if (!wanted) {
      return;
    }
    unsettled -= shelf.isSettled() ? 0 : 1;
    shelf.failure = failure;
    if (recording != null) {
      bytes += recording.bytes() - (shelf.recording == null ? 0 : shelf.recording.bytes());
      shelf.recording = recording;
    }
    shelf.loans.forEach(Loan::settle);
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
    return shelves.isEmpty() ? 1 : 1 - (double) unsettled / shelves.size();
  }

  public synchronized List<String> failures() {
    return shelves.values().stream()
        .flatMap(shelf -> Stream.ofNullable(shelf.failure))
        .distinct()
        .toList();
  }

  /** What is wrong with files that play all the same. */
  public synchronized List<String> warnings() {
    Stream<String> damaged =
        shelves.values().stream()
            .flatMap(shelf -> Stream.ofNullable(shelf.recording))
            .filter(recording -> recording.warning != null)
            .map(recording -> recording.file.name() + ": " + recording.warning);
    Stream<String> mismatched = loans.values().stream().flatMap(Loan::mismatches).sorted();
    return Stream.concat(damaged, mismatched).distinct().toList();
  }

  public synchronized void close() {
    List.copyOf(loans.keySet()).forEach(this::unload);
  }
}
