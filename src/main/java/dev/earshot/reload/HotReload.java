package dev.earshot.reload;

import static dev.earshot.internal.platform.Backports.toImmutableList;

import dev.earshot.Audio;
import dev.earshot.Internals;
import dev.earshot.SoundBank;
import dev.earshot.Subscription;
import dev.earshot.internal.control.engine.BankCommand;
import dev.earshot.internal.control.engine.Engine;
import dev.earshot.internal.control.json.Problem;
import dev.earshot.internal.control.transaction.Transaction;
import dev.earshot.internal.planning.bank.Bank;
import dev.earshot.internal.reload.BankSource;
import dev.earshot.internal.reload.BankWatcher;
import dev.earshot.internal.reload.Reading;
import dev.earshot.internal.threads.Listeners;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;

/**
 * Keeps one of an engine's banks in step with its files: the JSON or the folder, its manifest and
 * its audio. A save applies within a second. Voices that are sounding go on as they began, and a
 * broken save is logged and changes nothing. Every method is safe from any thread.
 *
 * <p>The files are looked at every 150 ms, and a change is taken once a file has kept still from
 * one look to the next. That suits editors that save by renaming or in several writes, symbolic
 * links, and folders that do not exist yet.
 *
 * <ul>
 *   <li>A save of a bank or a manifest reads all the watched files again, and applies only if all
 *       are good. Sounds that were deleted are gone.
 *   <li>An audio file that is added to a watched folder, or taken from it, brings or takes its
 *       sound. Two files with one id count as a broken bank.
 *   <li>A saved audio file is decoded in the background, and the old copy plays until then. If it
 *       is broken or deleted, the old copy plays on, and {@code Loading.failures} has the cause.
 * </ul>
 *
 * <p>Banks that were added apart from each other each take a watcher of their own.
 */
public final class HotReload implements AutoCloseable {
  private final Engine engine;
  private final BankWatcher watcher;
  private final Listeners<Runnable> listeners;
  private final AtomicBoolean savedSinceUpdate = new AtomicBoolean();
  private final Runnable removeUpdateHook;
  private Runnable removeCloseHook = () -> {};
  private volatile SoundBank bank;
  private volatile List<String> problems = List.of();
  private boolean started;
  private boolean closed;

  private HotReload(Engine engine, SoundBank bank, List<BankSource> sources) {
    this.engine = engine;
    this.bank = bank;
    listeners = new Listeners<>("A reload listener", engine.warnings());
    watcher = new BankWatcher(sources);
    removeUpdateHook = engine.onUpdate().add(this::callListeners);
  }

  /**
   * Watches a bank that came from {@code SoundBank.load(first).extend(second)} and so on; each may
   * be a folder of audio files. The files are read at once, so they may also be the sources of a
   * bank that came from the class path.
   *
   * @param bank the bank as the engine was given it; it keeps its place among the others
   * @throws IllegalArgumentException if the engine does not have the bank, or a part of it is left
   *     out
   */
  public static HotReload watch(Audio audio, SoundBank bank, Path... files) {
    return start(audio, bank, Bank.EMPTY, files);
  }

  /**
   * Watches a bank that came from {@code base.extend(first).extend(second)} and so on. The base,
   * such as the shipped banks, stays as it is.
   *
   * @throws IllegalArgumentException if the engine does not have the bank, or a part of it is left
   *     out
   */
  public static HotReload watch(Audio audio, SoundBank bank, SoundBank base, Path... files) {
    return start(audio, bank, Internals.bank(base), files);
  }

  private static HotReload start(Audio audio, SoundBank bank, Bank base, Path[] files) {
    if (files.length == 0) {
      throw new IllegalArgumentException("Name the files that " + bank + " was loaded from");
    }
    Engine engine = Internals.engine(audio);
    Bank given = Internals.bank(bank);
    int unwatched = given.origin().texts().size() - base.origin().texts().size() - files.length;
    if (unwatched > 0) {
      throw new IllegalArgumentException(
          bank
              + " was made from more banks than these files, and reloading would drop the others."
              + " Name all of its files, and pass what lies under them as the base");
    }
    if (!engine.banks().contains(given)) {
      throw new IllegalArgumentException(
          "The engine does not have " + bank + "; pass the bank that it was given");
    }
    List<BankSource> sources = new ArrayList<>(List.of(new BankSource.Fixed(base)));
    Stream.of(files).map(BankSource.File::new).forEach(sources::add);
    HotReload reload = new HotReload(engine, bank, sources);
    reload.watcher.start(reload::apply);
    reload.endWithEngine();
    return reload;
  }

  private synchronized void endWithEngine() {
    removeCloseHook = engine.onClose(this::close);
  }

  private synchronized void apply(Reading reading) {
    if (closed) {
      return;
    }
    List<String> found =
        reading.problems().stream().map(Problem::toString).collect(toImmutableList());
    if (found.isEmpty()) {
      swap(reading.merged());
    } else if (!found.equals(problems)) {
      engine.warnings().report("Kept the last good bank:\n" + String.join("\n", found));
    }
    reading.savedAudio().forEach(engine.samples()::reload);
    problems = found;
    savedSinceUpdate.set(started);
    started = true;
  }

  private void swap(Bank next) {
    Bank before = Internals.bank(bank);
    if (!next.equals(before)) {
      try (Transaction t = engine.transaction()) {
        engine.submit(
            new BankCommand.UseBanks(
                engine.banks().stream()
                    .map(each -> each.equals(before) ? next : each)
                    .collect(toImmutableList())));
      }
      bank = Internals.soundBank(next);
    }
  }

  private void callListeners() {
    if (savedSinceUpdate.getAndSet(false)) {
      listeners.call(Runnable::run);
    }
  }

  /** The last good bank. This is the one to give to {@link Audio#removeBank}. */
  public SoundBank bank() {
    return bank;
  }

  /**
   * What is wrong with the bank's JSON or manifest as last saved, each as {@code file:line: JSON
   * path: cause}; empty when all is well. {@link Audio#loading} tells of audio files.
   */
  public List<String> problems() {
    return problems;
  }

  /** Has {@link Audio#update} call the listener after a save, whether good or broken. */
  public Subscription onSave(Runnable listener) {
    return listeners.add(listener)::run;
  }

  /** Stops watching, as closing the engine does. The engine keeps the last good bank. */
  @Override
  public synchronized void close() {
    closed = true;
    watcher.close();
    removeUpdateHook.run();
    removeCloseHook.run();
  }
}
