package dev.earshot.internal.control.format;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** Walks a bank along the JSON Schema, and pairs each value with the rule that it falls under. */
final class SchemaPlaces {
  static final JsonNode SCHEMA = read("recipes/bank.schema.json");

  /**
   * One value.
   *
   * @param field the definition and the property that hold it, such as {@code layer.gain}
   * @param declared its schema as written there
   * @param rule the same, with references followed and the fitting alternative chosen
   */
  record Place(JsonPointer pointer, String path, String field, JsonNode declared, JsonNode rule) {}

  final List<Place> places = new ArrayList<>();
  private final JsonNode bank;

  SchemaPlaces(String file) {
    bank = read(file);
    walk(JsonPointer.empty(), "$", "", SCHEMA);
  }

  private static JsonNode read(String file) {
    try {
      return new ObjectMapper().readTree(Path.of(file).toFile());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The bank with one value replaced; null takes a field away. */
  String with(Place place, Object value) {
    JsonNode copy = bank.deepCopy();
    JsonNode parent = copy.at(place.pointer().head());
    JsonPointer last = place.pointer().last();
    if (parent instanceof ArrayNode list) {
      list.setPOJO(last.getMatchingIndex(), value);
    } else {
      ((ObjectNode) parent).putPOJO(last.getMatchingProperty(), value);
    }
    return copy.toString();
  }

  private void walk(JsonPointer pointer, String path, String field, JsonNode declared) {
    JsonNode value = bank.at(pointer);
    JsonNode rule =
        fitting(declared, value)
            .findFirst()
            .orElseThrow(() -> new AssertionError("The schema does not allow " + path));
    places.add(new Place(pointer, path, field, declared, rule));
    for (int i = 0; value.isArray() && i < value.size(); i++) {
      JsonNode items = rule.get("items");
      walk(
          pointer.appendIndex(i),
          path + "[" + i + "]",
          items.isArray() ? field + i : field,
          items.isArray() ? items.get(i) : items);
    }
    for (Map.Entry<String, JsonNode> member : value.properties()) {
      String key = member.getKey();
      boolean fixed = rule.path("properties").has(key);
      walk(
          pointer.appendProperty(key),
          path + "." + key,
          fixed ? nameOf(rule) + "." + key : field + ".*",
          fixed ? rule.get("properties").get(key) : rule.get("additionalProperties"));
    }
  }

  static String nameOf(JsonNode rule) {
    return SCHEMA.get("definitions").properties().stream()
        .filter(definition -> definition.getValue().equals(rule))
        .map(Map.Entry::getKey)
        .findFirst()
        .orElseThrow();
  }

  private static Stream<JsonNode> fitting(JsonNode schema, JsonNode value) {
    if (schema.has("$ref")) {
      return fitting(SCHEMA.requiredAt(schema.get("$ref").asText().substring(1)), value);
    }
    if (schema.has("anyOf")) {
      return schema.get("anyOf").valueStream().flatMap(choice -> fitting(choice, value));
    }
    return fits(schema, value) ? Stream.of(schema) : Stream.empty();
  }

  static boolean isKeyword(JsonNode rule) {
    return rule.has("const") || rule.has("enum");
  }

  private static boolean fits(JsonNode rule, JsonNode value) {
    if (rule.has("const")) {
      return rule.get("const").equals(value);
    }
    if (rule.has("enum")) {
      return rule.get("enum").valueStream().anyMatch(value::equals);
    }
    if (rule.has("pattern")) {
      return value.isTextual() && value.asText().matches(rule.get("pattern").asText());
    }
    JsonNode known = rule.get("properties");
    boolean fieldsFit =
        known == null
            || value.properties().stream()
                .allMatch(
                    member ->
                        known.has(member.getKey())
                            ? !isKeyword(known.get(member.getKey()))
                                || fits(known.get(member.getKey()), member.getValue())
                            : rule.path("additionalProperties").isObject());
    String type = value.getNodeType().name().toLowerCase(Locale.ROOT);
    return fieldsFit && rule.get("type").toString().replace("integer", "number").contains(type);
  }
}
