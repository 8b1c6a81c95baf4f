package dev.earshot.settings;

import dev.earshot.Audio;
import dev.earshot.Internals;
import dev.earshot.internal.control.engine.Engine;
import dev.earshot.internal.control.engine.MixCommand;
import dev.earshot.internal.planning.bank.Bounds;
import dev.earshot.internal.text.Names;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The player's volume and mute for each bus, {@code master} among them. They multiply the game's
 * own bus volumes. A change is heard at once and saved soon after, on another thread. Every method
 * is safe from any thread and none throws; only {@link #flush} and {@link #close} wait for the
 * disk.
 *
 * <p>The latest values are written up to five times a second, and at a normal exit of the JVM. Only
 * what the player chose is stored. A file is written under another name, forced to disk and
 * renamed; a symbolic link stays a link, and comments are dropped.
 */
public final class AudioSettings implements AutoCloseable {
  private final Engine engine;
  private final Map<String, Double> defaults;
  private final Saver saver;
  private final boolean writable;
  private final @Nullable String loadProblem;
  private volatile @Nullable String saveProblem;
  private volatile SavedSettings saved;

  AudioSettings(Engine engine, Map<String, Double> defaults, Store store) {
    this.engine = engine;
    this.defaults = defaults;
    SavedSettingsReader.Found found = SavedSettingsReader.read(store);
    saved = found.saved();
    writable = found.writable();
    loadProblem = found.problem() != null ? found.problem() : misspeltBus(store);
    if (loadProblem != null) {
      engine.warnings().report(loadProblem);
    }
    saver = new Saver(store, this::reportSave);
    // Every bus, in case the settings of another player were applied before.
    Stream.of(engine.busNames(), defaults.keySet(), saved.buses().keySet())
        .flatMap(Collection::stream)
        .distinct()
        .forEach(this::apply);
  }

  /** Begins to set up the settings of an engine. */
  public static AudioSettingsBuilder builder(Audio audio) {
    return new AudioSettingsBuilder(Internals.engine(audio));
  }

  /** A bus's volume as a linear gain from 0 to 1, whether or not it is muted. */
  public double volume(String bus) {
    Double chosen = saved.level(bus).volume();
    return chosen != null ? chosen : defaults.getOrDefault(bus, 1.0);
  }

  /** Sets a bus's volume, held to 0 to 1. For a slider, see {@link #slider(String, double)}. */
  public AudioSettings volume(String bus, double gain) {
    if (engine.warnings().finite("settings volume", gain)) {
      choose(bus, level -> level.withVolume(Bounds.SHARE.clamp(gain)));
    }
    return this;
  }

  /** Where a bus's slider stands, from 0 to 1. Each halving is 10 dB, about half the loudness. */
  public double slider(String bus) {
    return VolumeCurve.position(volume(bus));
  }

  /** Sets a bus's volume from its slider. */
  public AudioSettings slider(String bus, double position) {
    return volume(bus, Double.isFinite(position) ? VolumeCurve.gain(position) : position);
  }

  /** Whether the player has muted this bus itself. */
  public boolean isMuted(String bus) {
    return Boolean.TRUE.equals(saved.level(bus).muted());
  }

  /** Silences a bus, or brings it back at its volume. */
  public AudioSettings mute(String bus, boolean muted) {
    choose(bus, level -> level.withMuted(muted));
    return this;
  }

  /** Puts every bus back to its default volume, unmuted. */
  public synchronized void reset() {
    for (String bus : saved.buses().keySet()) {
      change(bus, saved.level(bus).withVolume(null).withMuted(null));
    }
  }

  /**
   * Why the latest save failed, or else what was wrong with the settings when they were read. It
   * names the place and the cause, and is logged too.
   *
   * <ul>
   *   <li>A volume under 0 or over 1 counts as 0 or 1. A value of the wrong kind and a repeated key
   *       are ignored, and an unknown field is kept. The rest applies.
   *   <li>Broken JSON, or more than 1 MB, is kept aside as {@code NAME.damaged}, then {@code
   *       NAME.damaged-2} and so on. The defaults apply.
   *   <li>A bus that this run lacks is kept, and applied if a later bank brings it. That is
   *       reported only if it differs from a bus in letter case alone.
   *   <li>Of a later version the known fields apply, and the others are written back. One of
   *       another shape, or a file that cannot be read, is left alone, and changes last only for
   *       this run.
   *   <li>After a failed write the old settings stay, and the next change or {@link #flush} tries
   *       again.
   * </ul>
   */
  public Optional<String> problem() {
    return Optional.ofNullable(saveProblem != null ? saveProblem : loadProblem);
  }

  /** Waits, for up to ten seconds, until every change so far is saved, and says whether it is. */
  public boolean flush() {
    return writable && saver.flush();
  }

  /** Flushes. The volumes stay applied. */
  @Override
  public void close() {
    flush();
  }

  private synchronized void choose(String bus, UnaryOperator<SavedSettings.Level> choice) {
    // This reports a mistyped name. The choice is kept, as the bus's bank may come later.
    String name = engine.bus(bus).name();
    change(name, choice.apply(saved.level(name)));
  }

  private void change(String bus, SavedSettings.Level level) {
    if (!level.equals(saved.level(bus))) {
      SavedSettings next = saved.with(bus, level);
      saved = next;
      apply(bus);
      if (writable) {
        saver.save(next::toJson);
      }
    }
  }

  private void apply(String bus) {
    engine.submit(new MixCommand.SetPlayerGain(bus, isMuted(bus) ? 0 : volume(bus)));
  }

  private void reportSave(@Nullable String failure) {
    saveProblem = failure;
    if (failure != null) {
      engine.warnings().once("settings", failure);
    }
  }

  /** An unknown bus may come with a later bank, but one that differs only in case will not. */
  private @Nullable String misspeltBus(Store store) {
    Collection<String> known = engine.busNames();
    for (String name : saved.buses().keySet()) {
      if (!known.contains(name) && known.stream().anyMatch(name::equalsIgnoreCase)) {
        return store + ": there is no bus " + Names.quote(name) + Names.suggestion(name, known);
      }
    }
    return null;
  }
}
