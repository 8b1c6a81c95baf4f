package dev.earshot.internal.control.format;

import static dev.earshot.internal.platform.Backports.toImmutableList;

import dev.earshot.internal.control.json.Fields;
import dev.earshot.internal.control.json.Node;
import dev.earshot.internal.planning.bank.Bounds;
import dev.earshot.internal.planning.bank.Condition;
import dev.earshot.internal.platform.Backports;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Reads the {@code when} of a rule. */
final class ConditionReader {
  private static final Shape INTERVAL = new Shape("atLeast below");

  private ConditionReader() {}

  static Map<String, Condition> conditions(Node when) {
    Map<String, Condition> conditions = new LinkedHashMap<>();
    when.members().forEach(node -> conditions.put(node.key(), condition(node)));
    return Collections.unmodifiableMap(conditions);
  }

  private static Condition condition(Node node) {
    if (!node.isObject()) {
      List<Node> values =
          node.isArray() ? node.items(1, EventReader.MOST_RULES, "values") : List.of(node);
      return new Condition.OneOf(
          values.stream().map(ConditionReader::value).collect(toImmutableList()));
    }
    Fields fields = INTERVAL.of(node);
    double atLeast = fields.get("atLeast").number(Bounds.ANY, Double.NEGATIVE_INFINITY);
    double below = fields.get("below").number(Bounds.ANY, Double.POSITIVE_INFINITY);
    if (node.members().stream().noneMatch(Node::isPresent)) {
      node.error("needs \"below\", \"atLeast\" or both");
    } else if (atLeast >= below) {
      node.error("can never match: \"atLeast\" must be less than \"below\"");
    }
    return new Condition.Within(atLeast, below);
  }

  private static Object value(Node node) {
    if (node.isNumber()) {
      return node.number(Bounds.ANY, 0);
    }
    if (node.isBoolean()) {
      return node.flag(false);
    }
    if (node.isText()) {
      return Backports.strip(Objects.requireNonNull(node.text()));
    }
    node.error("expected text, a number, true or false");
    return "";
  }
}
