package dev.earshot.internal.control.format;

import static dev.earshot.internal.platform.Backports.toImmutableList;

import dev.earshot.internal.control.json.Fields;
import dev.earshot.internal.control.json.Node;
import dev.earshot.internal.planning.bank.Bounds;
import dev.earshot.internal.planning.bank.BusSpec;
import dev.earshot.internal.planning.bank.Range;
import dev.earshot.internal.planning.bank.Score;
import dev.earshot.internal.text.Names;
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
  private static final Shape SCORE = new Shape("id bus bpm beatsPerBar stems sources note");
  private static final Shape STEM = new Shape("sound gain sources note");

  private static final Bounds BPM = new Bounds(1, 1000);
  private static final Bounds BEATS = new Bounds(1, 64);
  private static final int MOST_CURVES = 16;

  private ScoreReader() {}

  static Map<String, Score> scores(Node list, Set<String> buses, References references) {
    Map<String, Score> scores = new LinkedHashMap<>();
    Map<String, Node> ids = new HashMap<>();
    for (Node node : list.items()) {
      Score score = score(node.writtenObject(), buses, references);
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
    return Collections.unmodifiableMap(scores);
  }

  private static Score score(Node node, Set<String> buses, References references) {
    Fields fields = SCORE.of(node);
    if (fields.has("beatsPerBar") && !fields.has("bpm")) {
      fields.get("beatsPerBar").error("a score with bars needs \"bpm\" too");
    }
    return new Score(
        fields.required("id").name(),
        Objects.requireNonNullElse(fields.get("bus").reference("bus", buses), BusSpec.MUSIC),
        fields.get("bpm").number(BPM, 0),
        (int) fields.get("beatsPerBar").whole(BEATS, 4),
        fields.required("stems").items(1, Score.MOST_STEMS, "stems").stream()
            .map(stem -> stem(stem.writtenObject(), references))
            .collect(toImmutableList()));
  }

  private static Score.Stem stem(Node node, References references) {
    Fields fields = STEM.of(node);
    Node sound = fields.required("sound");
    String id = sound.name();
    if (!id.isEmpty() && references.isOneShot(references.resolve(sound))) {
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
