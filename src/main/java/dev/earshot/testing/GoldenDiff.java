package dev.earshot.testing;

import static dev.earshot.internal.platform.Backports.toImmutableList;

import dev.earshot.internal.control.json.Json;
import dev.earshot.internal.control.json.Node;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Says what moved between two golden files, value by value. */
final class GoldenDiff {
  /** One changed draw can move every later number of a plan; the first few show the cause. */
  private static final int MOST_A_CASE = 6;

  private GoldenDiff() {}

  static List<String> between(GoldenFile recorded, GoldenFile current) {
    List<String> lines = new ArrayList<>();
    for (String sound : union(recorded.plans().keySet(), current.plans().keySet())) {
      Map<String, Node> before = recorded.plans().get(sound);
      Map<String, Node> after = current.plans().get(sound);
      if (before == null || after == null) {
        lines.add(
            sound
                + (before == null
                    ? ": new, not recorded yet"
                    : ": recorded, but not among the sounds checked"));
        continue;
      }
      for (String name : union(before.keySet(), after.keySet())) {
        changes(before.get(name), after.get(name))
            .forEach(change -> lines.add(sound + " (" + name + "): " + change));
      }
    }
    return lines;
  }

  private static List<String> changes(@Nullable Node before, @Nullable Node after) {
    if (before == null || after == null) {
      return List.of(before == null ? "new, not recorded yet" : "no longer planned");
    }
    if (before.isPresent() != after.isPresent()) {
      return List.of(before.isPresent() ? "audible -> inaudible" : "inaudible -> audible");
    }
    List<String> changes = new ArrayList<>();
    compare("", before, after, changes);
    if (changes.size() <= MOST_A_CASE) {
      return changes;
    }
    String rest = "and " + (changes.size() - MOST_A_CASE) + " more";
    return Stream.concat(changes.stream().limit(MOST_A_CASE), Stream.of(rest))
        .collect(toImmutableList());
  }

  private static void compare(String path, Node before, Node after, List<String> changes) {
    if (before.isObject() && after.isObject()) {
      for (String key : union(keys(before), keys(after))) {
        compare(
            path.isEmpty() ? key : path + "." + key, before.peek(key), after.peek(key), changes);
      }
      return;
    }
    if (!show(before).equals(show(after))) {
      changes.add(path + ": " + show(before) + " -> " + show(after));
    }
    if (before.isArray() && after.isArray()) {
      for (int i = 0; i < Math.min(before.items().size(), after.items().size()); i++) {
        compare(path + "[" + i + "]", before.items().get(i), after.items().get(i), changes);
      }
    }
  }

  private static String show(Node node) {
    if (node.isArray()) {
      return "a list of " + node.items().size();
    }
    Object value = node.held();
    return value == null ? "nothing" : node.isObject() ? "an object" : Json.write(value);
  }

  private static List<String> keys(Node object) {
    return object.members().stream().map(Node::key).collect(toImmutableList());
  }

  private static List<String> union(Collection<String> first, Collection<String> second) {
    return Stream.concat(first.stream(), second.stream()).distinct().collect(toImmutableList());
  }
}
