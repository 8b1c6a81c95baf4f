package dev.earshot.settings;

import dev.earshot.internal.control.engine.Engine;
import dev.earshot.internal.planning.bank.Bounds;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.prefs.Preferences;

/** Says what the settings start from and where they are kept. */
public final class AudioSettingsBuilder {
  private final Engine engine;
  private final Map<String, Double> defaults = new LinkedHashMap<>();

  AudioSettingsBuilder(Engine engine) {
    this.engine = engine;
  }

  /**
   * A bus's volume until the player chooses one; otherwise 1.
   *
   * @throws IllegalArgumentException unless the gain is from 0 to 1
   */
  public AudioSettingsBuilder defaultVolume(String bus, double gain) {
    if (!Bounds.SHARE.holds(gain)) {
      throw new IllegalArgumentException("A default volume must be from 0 to 1, not " + gain);
    }
    defaults.put(Objects.requireNonNull(bus, "bus"), gain);
    return this;
  }

  /**
   * Reads and applies the settings in a file of their own. The file and its folders are made at the
   * first change. Trouble with it never throws: see {@link AudioSettings#problem}.
   */
  public AudioSettings open(Path file) {
    return open(new FileStore(file));
  }

  /**
   * As {@link #open(Path)}, under one key of a preferences node.
   *
   * @throws IllegalArgumentException unless the key has 1 to 64 characters
   */
  public AudioSettings open(Preferences node, String key) {
    return open(new PreferencesStore(node, key));
  }

  AudioSettings open(Store store) {
    return new AudioSettings(engine, Map.copyOf(defaults), store);
  }
}
