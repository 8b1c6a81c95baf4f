package dev.earshot.internal.control.format;

import static dev.earshot.internal.platform.Backports.toImmutableList;

import dev.earshot.internal.control.json.Fields;
import dev.earshot.internal.control.json.Node;
import dev.earshot.internal.planning.bank.Bank;
import dev.earshot.internal.planning.bank.Bounds;
import dev.earshot.internal.planning.bank.Operand;
import dev.earshot.internal.planning.bank.Rule;
import dev.earshot.internal.planning.bank.Score;
import dev.earshot.internal.planning.bank.Sound;
import dev.earshot.internal.text.Names;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads a bank's event table. */
final class EventReader {
  private static final Shape RULE =
      new Shape(
          "when play volume set score stopScore stinger on marker fade snapshot weight say speaker text "
              + "queue start steer stop for rate frequency position params pause skip sources note");
  private static final Shape ARGUMENT = new Shape("arg");

  static final int MOST_RULES = 1024;

  /** Fields that mean nothing without one of the others named. */
  private static final Map<String, List<String>> COMPANIONS =
      Map.ofEntries(
          Map.entry("volume", List.of("play", "start", "steer")),
          Map.entry("weight", List.of("snapshot")),
          Map.entry("fade", List.of("score", "stopScore", "snapshot", "start", "steer", "stop")),
          Map.entry("on", List.of("score", "stopScore", "stinger")),
          Map.entry("marker", List.of("score", "stopScore", "stinger")),
          Map.entry("speaker", List.of("say")),
          Map.entry("text", List.of("say")),
          Map.entry("queue", List.of("say")),
          Map.entry("for", List.of("start", "steer", "stop")),
          Map.entry("rate", List.of("start", "steer")),
          Map.entry("frequency", List.of("start", "steer")),
          Map.entry("position", List.of("start", "steer")),
          Map.entry("params", List.of("start", "steer")),
          Map.entry("pause", List.of("steer")),
          Map.entry("skip", List.of("steer")));

  private final Bank visible;
  private final Map<String, Score> scores;
  private final References references;

  EventReader(Bank visible, Map<String, Score> scores, References references) {
    this.visible = visible;
    this.scores = scores;
    this.references = references;
  }

  Map<String, List<Rule>> events(Node table) {
    Map<String, List<Rule>> events = new LinkedHashMap<>();
    table.members().forEach(node -> events.put(node.key(), rules(node)));
    return Collections.unmodifiableMap(events);
  }

  private List<Rule> rules(Node event) {
    List<Node> nodes = event.isArray() ? event.items(0, MOST_RULES, "rules") : List.of(event);
    List<Rule> rules = nodes.stream().map(this::rule).collect(toImmutableList());
    for (int i = 0; i < nodes.size() - 1; i++) {
      boolean wellFormed = nodes.get(i).isText() || nodes.get(i).isObject();
      if (wellFormed && rules.get(i).when().isEmpty()) {
        nodes.get(i).error("a rule with no \"when\" always matches, so it must be the last");
      }
    }
    return rules;
  }

  private Rule rule(Node node) {
    if (node.isText()) {
      return new Rule(
          Map.of(), List.of(new Rule.PlaySound(oneShot(node), new Operand<>(1.0, null))));
    }
    if (!node.isObject()) {
      node.error("expected a sound's id, or a rule such as {\"when\": {...}, \"play\": id}");
      return new Rule(Map.of(), List.of());
    }
    Fields fields = RULE.of(node);
    for (String name : RULE.names()) {
      List<String> needed = COMPANIONS.get(name);
      if (needed != null && fields.has(name) && needed.stream().noneMatch(fields::has)) {
        fields.get(name).error("does nothing without \"" + String.join("\" or \"", needed) + '"');
      }
    }
    return new Rule(ConditionReader.conditions(fields.get("when")), actions(fields));
  }

  private List<Rule.Action> actions(Fields fields) {
    List<Rule.Action> actions = new ArrayList<>();
    Score.Change given = ChangeReader.given(fields);
    Score.Change change = given != null ? given : Score.Change.CUT;
    checkMarker(fields.get("marker"), change.on().marker());
    for (Node parameter : fields.get("set").members()) {
      actions.add(new Rule.SetParameter(parameter.key(), number(parameter, Bounds.ANY, null)));
    }
    String snapshot = fields.get("snapshot").reference("snapshot", visible.snapshots().keySet());
    if (snapshot != null) {
      actions.add(
          new Rule.Snapshot(
              snapshot, number(fields.get("weight"), Bounds.SHARE, 1.0), change.fade()));
    }
    String bus = fields.get("stopScore").reference("bus", visible.buses().keySet());
    if (bus != null) {
      actions.add(new Rule.StopScore(bus, change));
    }
    String score = fields.get("score").reference("score", scores.keySet());
    if (score != null) {
      actions.add(new Rule.StartScore(score, given));
    }
    if (fields.has("stinger")) {
      actions.add(new Rule.Stinger(oneShot(fields.get("stinger")), change.on()));
    }
    if (fields.has("play")) {
      Operand<Double> volume = number(fields.get("volume"), Bounds.GAIN, 1.0);
      actions.add(new Rule.PlaySound(oneShot(fields.get("play")), volume));
    }
    for (Rule.Verb verb : List.of(Rule.Verb.STOP, Rule.Verb.START, Rule.Verb.STEER)) {
      Node sound = fields.get(Names.keyword(verb));
      if (sound.isPresent()) {
        actions.add(
            new Rule.Control(
                verb,
                runningOn(sound),
                fields.has("for") ? text(fields.get("for")) : null,
                steering(fields),
                fields.has("fade") ? change.fade() : null));
      }
    }
    if (fields.has("say")) {
      actions.add(
          new Rule.Say(
              text(fields.get("say")),
              text(fields.get("speaker")),
              text(fields.required("text")),
              fields.get("queue").flag(false)));
    }
    return List.copyOf(actions);
  }

  private void checkMarker(Node node, @Nullable String name) {
    if (name != null && !name.isEmpty()) {
      List<String> known =
          scores.values().stream()
              .flatMap(s -> s.markerNames().stream())
              .distinct()
              .collect(toImmutableList());
      if (!known.contains(name)) {
        node.unknown("marker", name, known);
      }
    }
  }

  private String oneShot(Node node) {
    String id = node.name();
    Sound sound = id.isEmpty() ? null : references.resolve(node);
    if (sound instanceof Sound.Sequence sequence ? sequence.loops() : references.isLoop(sound)) {
      node.error(Names.quote(id) + " loops, and nothing would stop it; use \"start\" and \"stop\"");
    }
    return id;
  }

  private String runningOn(Node node) {
    String id = node.name();
    if (!id.isEmpty()) {
      references.resolve(node);
    }
    return id;
  }

  private static Rule.Steering steering(Fields fields) {
    Node position = fields.get("position");
    if (position.isPresent() && !(position.isArray() && position.items().size() == 3)) {
      position.expected("[x, y, z]");
    }
    Map<String, Operand<Double>> params = new LinkedHashMap<>();
    fields
        .get("params")
        .members()
        .forEach(node -> params.put(node.key(), number(node, Bounds.ANY, null)));
    return new Rule.Steering(
        number(fields.get("volume"), Bounds.GAIN, null),
        number(fields.get("rate"), Bounds.RATE, null),
        number(fields.get("frequency"), Bounds.HERTZ, null),
        position.isArray()
            ? position.items().stream()
                .map(axis -> number(axis.written("a number"), Bounds.ANY, null))
                .collect(toImmutableList())
            : List.of(),
        Collections.unmodifiableMap(params),
        fields.has("pause") ? fields.get("pause").flag(false) : null,
        fields.get("skip").flag(false));
  }

  private static Operand<Double> number(Node node, Bounds bounds, @Nullable Double otherwise) {
    Double written = node.isObject() ? null : node.optionalNumber(bounds);
    return new Operand<>(written != null ? written : otherwise, argument(node));
  }

  private static Operand<String> text(Node node) {
    return new Operand<>(node.isObject() ? null : node.text(), argument(node));
  }

  private static @Nullable String argument(Node node) {
    return node.isObject() ? ARGUMENT.of(node).required("arg").name() : null;
  }
}
