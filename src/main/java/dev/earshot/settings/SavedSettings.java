package dev.earshot.settings;

import dev.earshot.internal.control.json.JsonWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The saved settings, immutable. It keeps every field that it does not understand, as JSON text, so
 * that a later release finds its own again.
 *
 * @param others the top-level fields beside the version and the buses
 */
record SavedSettings(long version, Map<String, Level> buses, Map<String, String> others) {
  static final int VERSION = 1;
  static final SavedSettings EMPTY = new SavedSettings(VERSION, Map.of(), Map.of());

  /** One bus; null is what the player has not chosen. */
  record Level(@Nullable Double volume, @Nullable Boolean muted, Map<String, String> others) {
    static final Level UNTOUCHED = new Level(null, null, Map.of());

    Level withVolume(@Nullable Double value) {
      return new Level(value, muted, others);
    }

    Level withMuted(@Nullable Boolean value) {
      return new Level(volume, value, others);
    }

    private String toJson() {
      List<String> fields = new ArrayList<>();
      if (volume != null) {
        fields.add(field("volume", JsonWriter.number(volume)));
      }
      if (muted != null) {
        fields.add(field("muted", muted.toString()));
      }
      others.forEach((name, json) -> fields.add(field(name, json)));
      return "{" + String.join(", ", fields) + "}";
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
    List<String> fields = new ArrayList<>();
    fields.add(field("version", Long.toString(version)));
    fields.add(
        buses.entrySet().stream()
            .map(bus -> "\n    " + field(bus.getKey(), bus.getValue().toJson()))
            .collect(Collectors.joining(",", "\"buses\": {", "\n  }")));
    others.forEach((name, json) -> fields.add(field(name, json)));
    return "{\n  " + String.join(",\n  ", fields) + "\n}\n";
  }

  static String field(String name, String json) {
    return new JsonWriter().value(name) + ": " + json;
  }
}
