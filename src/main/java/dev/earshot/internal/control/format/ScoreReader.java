package dev.earshot.internal.control.format;

import static dev.earshot.internal.platform.Backports.toImmutableList;

import dev.earshot.internal.control.json.Fields;
import dev.earshot.internal.control.json.Node;
import dev.earshot.internal.planning.bank.Bank;
import dev.earshot.internal.planning.bank.Bounds;
import dev.earshot.internal.planning.bank.BusSpec;
import dev.earshot.internal.planning.bank.Range;
import dev.earshot.internal.planning.bank.Score;
import dev.earshot.internal.text.Names;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Reads a bank's scores. */
final class ScoreReader {
  private static final Shape SCORE =
      new Shape(
          "id bus bpm beatsPerBar stems intro outro transitions bars seconds markers resume sources note");
  private static final Shape STEM = new Shape("sound gain sources note");

  private static final Bounds BPM = new Bounds(1, 1000);
  private static final Bounds BEATS = new Bounds(1, 64);
  private static final int MOST_CURVES = 16;

  private ScoreReader() {}

  static Map<String, Score> scores(Node list, Bank visible, References references) {
    Map<Score, List<Node>> targets = new LinkedHashMap<>();
    Map<String, Score> scores = new LinkedHashMap<>();
    Map<String, Node> ids = new HashMap<>();
    for (Node node : list.items()) {
      List<Node> named = new ArrayList<>();
      Score score = score(node.writtenObject(), visible.buses().keySet(), references, named);
      targets.put(score, named);
      Node earlier = ids.putIfAbsent(score.id(), node.peek("id"));
      if (earlier != null && !score.id().isEmpty()) {
        node.peek("id")
            .error(
                String.format(
                    Locale.ROOT,
                    "the id %s is repeated; it is also on line %d",
                    Names.quote(score.id()),
                    earlier.line()));
      }
      scores.put(score.id(), score);
    }
    Map<String, Score> known = new LinkedHashMap<>(visible.scores());
    known.putAll(scores);
    targets.forEach((score, named) -> named.forEach(to -> checkTarget(score, to, known)));
    return Collections.unmodifiableMap(scores);
  }

  private static void checkTarget(Score score, Node to, Map<String, Score> known) {
    Score next = known.get(to.name());
    if (next == null) {
      to.unknown("score", to.name(), known.keySet());
    } else if (next.id().equals(score.id())) {
      to.error("a score cannot lead to itself");
    } else if (!next.bus().equals(score.bus())) {
      to.error(
          String.format(
              Locale.ROOT,
              "%s plays on the bus %s, so it never takes this score's place",
              Names.quote(next.id()),
              Names.quote(next.bus())));
    }
  }

  private static Score score(
      Node node, Set<String> buses, References references, List<Node> targets) {
    Fields fields = SCORE.of(node);
    if (fields.has("beatsPerBar") && !fields.has("bpm")) {
      fields.get("beatsPerBar").error("a score with bars needs \"bpm\" too");
    }
    double bpm = fields.get("bpm").number(BPM, 0);
    int beatsPerBar = (int) fields.get("beatsPerBar").whole(BEATS, 4);
    FormReader form = new FormReader(bpm, beatsPerBar, references);
    double length = form.length(fields);
    List<Score.Marker> markers = form.markers(fields.get("markers"), length);
    return new Score(
        fields.required("id").name(),
        Objects.requireNonNullElse(fields.get("bus").reference("bus", buses), BusSpec.MUSIC),
        bpm,
        beatsPerBar,
        fields.required("stems").items(1, Score.MOST_STEMS, "stems").stream()
            .map(stem -> stem(stem.writtenObject(), references))
            .collect(toImmutableList()),
        form.piece(fields.get("intro")),
        form.piece(fields.get("outro")),
        form.transitions(fields.get("transitions"), markers, targets),
        length,
        markers,
        fields.get("resume").flag(false));
  }

  private static Score.Stem stem(Node node, References references) {
    Fields fields = STEM.of(node);
    Node sound = fields.required("sound");
    String id = sound.name();
    if (!id.isEmpty() && references.isOneShot(references.resolvePlain(sound))) {
      sound.error(
          String.format(
              Locale.ROOT,
              "a stem must loop, and %s does not; name a loop, or a sample with \"loop\": true",
              Names.quote(id)));
    }
    return new Score.Stem(id, gains(fields.get("gain")));
  }

  private static List<Range> gains(Node node) {
    List<Node> factors = node.isArray() ? node.items(0, MOST_CURVES, "curves") : List.of(node);
    if (factors.stream().filter(Node::isNumber).count() > 1) {
      node.error("a stem's gain is never random; write one number, curves, or both in a list");
    }
    return factors.stream()
        .filter(Node::isPresent)
        .map(ScoreReader::gain)
        .collect(toImmutableList());
  }

  private static Range gain(Node node) {
    if (node.isObject()) {
      return RangeReader.live(node, Bounds.GAIN);
    }
    if (node.isNumber()) {
      return new Range.Fixed(node.number(Bounds.GAIN, 1));
    }
    node.expected("a number, or {\"param\": name, \"points\": [...]}");
    return Range.ONE;
  }
}
