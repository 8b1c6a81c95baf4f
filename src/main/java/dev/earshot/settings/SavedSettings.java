package dev.earshot.settings;

import dev.earshot.internal.control.json.Json;
import dev.earshot.internal.control.json.Layout;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The saved settings, immutable. It keeps every field that it does not understand, so that a later
 * release finds its own again.
 *
 * @param others the top-level fields beside the version and the buses
 */
record SavedSettings(long version, Map<String, Level> buses, Map<String, @Nullable Object> others) {
  static final int VERSION = 1;
  static final SavedSettings EMPTY = new SavedSettings(VERSION, Map.of(), Map.of());

  /** One bus; null is what the player has not chosen. */
  record Level(
      @Nullable Double volume, @Nullable Boolean muted, Map<String, @Nullable Object> others) {
    static final Level UNTOUCHED = new Level(null, null, Map.of());

    Level withVolume(@Nullable Double value) {
      return new Level(value, muted, others);
    }

    Level withMuted(@Nullable Boolean value) {
      return new Level(volume, value, others);
    }

    private Object fields() {
      return Json.joined(
          volume == null ? null : Map.of("volume", volume),
          muted == null ? null : Map.of("muted", muted),
          others);
    }
  }

  Level level(String bus) {
    return buses.getOrDefault(bus, Level.UNTOUCHED);
  }

  SavedSettings with(String bus, Level level) {
    Map<String, Level> next = new LinkedHashMap<>(buses);
    next.put(bus, level);
    next.values().remove(Level.UNTOUCHED);
    return new SavedSettings(version, next, others);
  }

  String toJson() {
    Map<String, Object> levels = new LinkedHashMap<>();
    buses.forEach((bus, level) -> levels.put(bus, level.fields()));
    return Json.write(
        Json.joined(Map.of("version", version), Map.of("buses", levels), others),
        new Layout("/buses", /* spaced= */ true));
  }
}
