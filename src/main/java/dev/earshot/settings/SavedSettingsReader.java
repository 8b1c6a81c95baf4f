package dev.earshot.settings;

import dev.earshot.internal.control.json.InvalidFileException;
import dev.earshot.internal.control.json.Json;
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
import org.jspecify.annotations.Nullable;

/** Reads the saved settings, and decides what becomes of those that cannot be read. */
final class SavedSettingsReader {
  private static final List<String> TOP = List.of("version", "buses");
  private static final List<String> BUS = List.of("volume", "muted");

  /** {@code writable} is false when saving would destroy something. */
  record Found(SavedSettings saved, boolean writable, @Nullable String problem) {}

  private final Store store;

  /** Bad values, each of which is skipped. */
  private final Problems mistakes;

  private final List<String> unknown = new ArrayList<>();
  private long version = SavedSettings.VERSION;

  private SavedSettingsReader(Store store) {
    this.store = store;
    mistakes = new Problems(store.toString());
  }

  static Found read(Store store) {
    return new SavedSettingsReader(store).read();
  }

  private Found read() {
    byte[] json;
    try {
      json = store.read();
    } catch (IOException | RuntimeException e) {
      return readOnly(store + ": cannot be read: " + Causes.of(e));
    }
    try {
      return found(json == null ? SavedSettings.EMPTY : parse(json));
    } catch (InvalidFileException e) {
      return version > SavedSettings.VERSION
          ? readOnly(store + ": is of version " + version + ", which this release cannot read")
          : setAside(e.problems().get(0).toString());
    }
  }

  private Found found(SavedSettings saved) {
    List<String> report = new ArrayList<>(unknown);
    // What is a mistake here may be right in a later version, so that is not saved over.
    boolean writable = mistakes.count() == 0 || version == SavedSettings.VERSION;
    if (mistakes.count() > 0) {
      mistakes.failure().problems().forEach(problem -> report.add(problem.toString()));
      report.add(
          writable
              ? "The other settings apply"
              : "The other settings apply, but changes will not be saved over version " + version);
    }
    return new Found(saved, writable, report.isEmpty() ? null : String.join("\n", report));
  }

  private Found setAside(String damage) {
    try {
      String kept = "\nDefaults apply, and the damaged settings are kept as " + store.setAside();
      return new Found(SavedSettings.EMPTY, true, damage + kept);
    } catch (IOException | RuntimeException e) {
      return readOnly(damage + "\nThey could not be set aside: " + Causes.of(e));
    }
  }

  private static Found readOnly(String why) {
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
    List<Node> values = TreeParser.parseAll(json, mistakes, 0);
    if (values.size() != 1 || !values.get(0).isObject()) {
      throw damage(1, "expected one object, such as {\"buses\": {...}}");
    }
    Node root = values.get(0);
    version = root.peek("version").whole(Bounds.COUNT, SavedSettings.VERSION);
    Node table = root.peek("buses");
    if (table.isPresent() && !table.isObject()) {
      throw damage(table.line(), "\"buses\" must be an object, with a field for each bus");
    }
    Map<String, SavedSettings.Level> buses = new LinkedHashMap<>();
    for (Node bus : table.members()) {
      buses.put(
          bus.key(),
          new SavedSettings.Level(
              volume(bus.peek("volume")), muted(bus.peek("muted")), others(bus, BUS)));
    }
    return new SavedSettings(version, buses, others(root, TOP));
  }

  private InvalidFileException damage(int line, String cause) {
    return new InvalidFileException(List.of(new Problem(store.toString(), line, "", cause)));
  }

  private static @Nullable Double volume(Node node) {
    if (node.held() instanceof Double number && !Bounds.SHARE.holds(number)) {
      double held = Bounds.SHARE.clamp(number);
      node.error("a volume is from 0 to 1, so this one counts as " + Json.number(held));
      return held;
    }
    return node.optionalNumber(Bounds.SHARE);
  }

  /** A word in quotes counts, because a game that should be muted must not sound. */
  private static @Nullable Boolean muted(Node node) {
    if (node.isBoolean() || node.is("true") || node.is("false")) {
      return node.isBoolean() ? node.flag(false) : node.is("true");
    }
    node.expected("true or false");
    return null;
  }

  private Map<String, @Nullable Object> others(Node object, List<String> known) {
    Map<String, @Nullable Object> others = new LinkedHashMap<>();
    for (Node field : object.members()) {
      String key = field.key();
      if (known.stream().noneMatch(key::equalsIgnoreCase)) {
        others.put(key, field.plain());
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
}
