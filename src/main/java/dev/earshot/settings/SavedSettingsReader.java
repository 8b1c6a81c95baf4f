package dev.earshot.settings;

import dev.earshot.internal.control.json.InvalidFileException;
import dev.earshot.internal.control.json.JsonWriter;
import dev.earshot.internal.control.json.Node;
import dev.earshot.internal.control.json.Problem;
import dev.earshot.internal.control.json.Problems;
import dev.earshot.internal.control.json.TreeParser;
import dev.earshot.internal.planning.bank.Bounds;
import dev.earshot.internal.text.Causes;
import dev.earshot.internal.text.Names;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads the saved settings, and decides what becomes of those that cannot be read. */
final class SavedSettingsReader {
  private static final List<String> TOP = List.of("version", "buses");
  private static final List<String> BUS = List.of("volume", "muted");

  /** {@code writable} is false when saving would destroy something. */
  record Found(SavedSettings saved, boolean writable, @Nullable String problem) {}

  private final Store store;
  private final List<String> unknown = new ArrayList<>();
  private long version = SavedSettings.VERSION;

  private SavedSettingsReader(Store store) {
    this.store = store;
  }

  static Found read(Store store) {
    return new SavedSettingsReader(store).read();
  }

  private Found read() {
    byte[] json;
    try {
      json = store.read();
    } catch (IOException | RuntimeException e) {
      return untouchable(store + ": cannot be read: " + Causes.of(e));
    }
    try {
      SavedSettings saved = json == null ? SavedSettings.EMPTY : parse(json);
      return new Found(saved, true, unknown.isEmpty() ? null : String.join("\n", unknown));
    } catch (InvalidFileException e) {
      return version > SavedSettings.VERSION
          ? untouchable(store + ": is of version " + version + ", which this release cannot read")
          : setAside(e.problems().get(0).toString());
    }
  }

  private Found setAside(String damage) {
    try {
      String kept = "\nDefaults apply, and the damaged settings are kept as " + store.setAside();
      return new Found(SavedSettings.EMPTY, true, damage + kept);
    } catch (IOException | RuntimeException e) {
      return untouchable(damage + "\nThey could not be set aside: " + Causes.of(e));
    }
  }

  private static Found untouchable(String why) {
    return new Found(
        SavedSettings.EMPTY,
        false,
        why + "\nDefaults apply, and changes will not be saved over it");
  }

  private SavedSettings parse(byte[] json) {
    if (json.length > Store.MOST_BYTES) {
      throw new InvalidFileException(
          store.toString(), "is larger than the limit for settings, 1 MB");
    }
    Problems problems = new Problems(store.toString());
    Node root = TreeParser.parse(json, problems);
    if (!root.isPresent()) {
      root.error("expected an object, but found null");
    }
    version = root.peek("version").whole(Bounds.COUNT, SavedSettings.VERSION);
    Map<String, SavedSettings.Level> buses = new LinkedHashMap<>();
    for (Node bus : root.peek("buses").members()) {
      Node muted = bus.peek("muted");
      buses.put(
          bus.key(),
          new SavedSettings.Level(
              bus.peek("volume").optionalNumber(Bounds.SHARE),
              muted.isPresent() ? muted.flag(false) : null,
              others(bus, BUS)));
    }
    SavedSettings saved = new SavedSettings(version, buses, others(root, TOP));
    problems.throwIfAny();
    return saved;
  }

  private Map<String, String> others(Node object, List<String> known) {
    Map<String, String> others = new LinkedHashMap<>();
    for (Node field : object.members()) {
      String key = field.key();
      if (known.stream().noneMatch(key::equalsIgnoreCase)) {
        others.put(key, json(field));
        if (version == SavedSettings.VERSION && !key.equals("$schema")) {
          String cause =
              "ignored the unknown field " + Names.quote(key) + Names.choices(key, known);
          unknown.add(new Problem(store.toString(), field.line(), field.path(), cause).toString());
        }
      } else if (!object.peek(key).key().equals(key)) {
        field.error("the key " + Names.quote(key) + " is repeated");
      }
    }
    return others;
  }

  private static String json(Node node) {
    if (node.isObject()) {
      return node.members().stream()
          .map(member -> SavedSettings.field(member.key(), json(member)))
          .collect(Collectors.joining(", ", "{", "}"));
    }
    if (node.isArray()) {
      return node.items().stream()
          .map(SavedSettingsReader::json)
          .collect(Collectors.joining(", ", "[", "]"));
    }
    if (node.isText()) {
      return new JsonWriter().value(Objects.requireNonNull(node.text())).toString();
    }
    if (node.isNumber()) {
      return JsonWriter.number(node.number(new Bounds(-Double.MAX_VALUE, Double.MAX_VALUE), 0));
    }
    return node.isBoolean() ? String.valueOf(node.flag(false)) : "null";
  }
}
