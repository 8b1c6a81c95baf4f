package dev.earshot.internal.control.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.earshot.internal.planning.bank.BankLimits;
import dev.earshot.internal.platform.Backports;
import dev.earshot.internal.text.Causes;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Parses JSON as people type it into nodes that know their line and path. */
public final class TreeParser {
  private static final JsonFactory FACTORY =
      JsonFactory.builder()
          .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS)
          .enable(JsonReadFeature.ALLOW_YAML_COMMENTS)
          .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
          .enable(JsonReadFeature.ALLOW_SINGLE_QUOTES)
          .enable(JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES)
          .enable(JsonReadFeature.ALLOW_LEADING_DECIMAL_POINT_FOR_NUMBERS)
          .enable(JsonReadFeature.ALLOW_TRAILING_DECIMAL_POINT_FOR_NUMBERS)
          .enable(JsonReadFeature.ALLOW_LEADING_PLUS_SIGN_FOR_NUMBERS)
          .enable(JsonReadFeature.ALLOW_LEADING_ZEROS_FOR_NUMBERS)
          .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
          .build();

  private static final int MOST_SHARED = 1 << 16;

  private final Map<Object, Object> shared = new HashMap<>();
  private final JsonParser parser;
  private final Problems problems;
  private final int linesBefore;
  private @Nullable Node current;

  private TreeParser(JsonParser parser, Problems problems, int linesBefore) {
    this.parser = parser;
    this.problems = problems;
    this.linesBefore = linesBefore;
  }

  /**
   * Parses a file that holds one value.
   *
   * @throws InvalidFileException if the syntax is broken; lesser mistakes go to {@code problems}
   */
  public static Node parse(byte[] json, Problems problems) {
    List<Node> values = parseAll(json, problems, 0);
    if (values.isEmpty()) {
      problems.add(1, "", "the file is empty");
      throw problems.failure();
    }
    if (values.size() > 1) {
      values
          .get(1)
          .error("more follows the end of the first value; is a bracket closed too early?");
    }
    return values.get(0);
  }

  /** Parses any number of values that follow each other, as in a file of JSON lines. */
  public static List<Node> parseAll(byte[] json, Problems problems, int linesBefore) {
    try (JsonParser parser = FACTORY.createParser(json)) {
      return new TreeParser(parser, problems, linesBefore).values(json);
    } catch (IOException e) {
      problems.add(linesBefore + 1, "", "not readable as text: " + Causes.of(e));
      throw problems.failure();
    }
  }

  private List<Node> values(byte[] json) throws IOException {
    try {
      List<Node> values = new ArrayList<>();
      while (parser.nextToken() != null) {
        values.add(value(null, null, 0, 1));
      }
      return values;
    } catch (JsonProcessingException e) {
      JsonLocation at = Objects.requireNonNullElse(e.getLocation(), parser.currentLocation());
      problems.add(
          linesBefore + at.getLineNr(), current == null ? "" : current.path(), cause(e, json, at));
      throw problems.failure();
    }
  }

  private String cause(JsonProcessingException failure, byte[] json, JsonLocation at)
      throws IOException {
    String line =
        Backports.lines(new String(json, StandardCharsets.UTF_8))
            .skip(Math.max(0, at.getLineNr() - 1))
            .findFirst()
            .orElse("");
    // Jackson takes a no-break space before a key for the end of the file.
    if (failure instanceof JsonEOFException
        && current != null
        && !SyntaxErrors.hasLookAlike(line)) {
      return "the file ends inside what begins on line " + current.line();
    }
    return String.format(
        Locale.ROOT,
        "not valid JSON near column %d: %s",
        at.getColumnNr(),
        SyntaxErrors.explain(failure.getOriginalMessage(), line, parser.currentName()));
  }

  private Node value(@Nullable Node parent, @Nullable String key, int index, int depth)
      throws IOException {
    Node node =
        new Node(
            problems, parent, key, index, linesBefore + parser.currentTokenLocation().getLineNr());
    JsonToken token = parser.currentToken();
    if (token.isStructStart() && depth > BankLimits.NESTING) {
      node.error("nested more than " + BankLimits.NESTING + " deep");
      throw problems.failure();
    }
    switch (token) {
      case START_OBJECT -> node.hold(members(node, depth));
      case START_ARRAY -> node.hold(items(node, depth));
      case VALUE_STRING -> node.hold(share(parser.getText()));
      case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> node.hold(share(parser.getDoubleValue()));
      case VALUE_TRUE, VALUE_FALSE -> node.hold(token == JsonToken.VALUE_TRUE);
      default -> {}
    }
    current = parent;
    return node;
  }

  /** One copy of a word or a number, which a large file repeats many times over. */
  private Object share(Object value) {
    return shared.size() < MOST_SHARED
        ? shared.computeIfAbsent(value, first -> first)
        : shared.getOrDefault(value, value);
  }

  private Children members(Node object, int depth) throws IOException {
    current = object;
    Map<String, Node> members = new LinkedHashMap<>();
    while (parser.nextToken() == JsonToken.FIELD_NAME) {
      String name = parser.currentName();
      parser.nextToken();
      Node member = value(object, name, 0, depth + 1);
      Node earlier = members.putIfAbsent(name, member);
      if (earlier != null) {
        member.repeats(earlier);
      }
    }
    return Children.ofObject(object, List.copyOf(members.values()));
  }

  private Children items(Node array, int depth) throws IOException {
    current = array;
    List<Node> items = new ArrayList<>();
    while (parser.nextToken() != JsonToken.END_ARRAY) {
      if (items.size() == BankLimits.LIST_ITEMS) {
        array.error("has more than " + BankLimits.LIST_ITEMS + " items, the limit for any list");
        throw problems.failure();
      }
      items.add(value(array, null, items.size(), depth + 1));
    }
    return Children.ofList(array, items);
  }
}
