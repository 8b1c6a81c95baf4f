package dev.earshot.tools.scene;

import dev.earshot.DistanceMode;
import dev.earshot.Environment;
import dev.earshot.internal.control.format.Points;
import dev.earshot.internal.control.json.Fields;
import dev.earshot.internal.control.json.Node;
import dev.earshot.internal.planning.bank.Bounds;
import dev.earshot.internal.planning.plan.PlayOption;
import dev.earshot.internal.planning.plan.PlayOptions;
import dev.earshot.internal.planning.spatial.Metric;
import dev.earshot.internal.planning.spatial.Point;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The options of a play as scenes and requests write them. Numbers stay doubles throughout. */
public final class PlayFields {
  /** Every whole number that JSON carries exactly. */
  public static final Bounds SEED = new Bounds(-0x1p53, 0x1p53);

  /** A time in a scene: up to a day. */
  public static final Bounds TIME = new Bounds(0, 86_400);

  /** The options that scenes and requests share, but for the seed. */
  public static final String NAMES =
      Stream.of(PlayOption.values())
          .filter(option -> option != PlayOption.DELAY && option != PlayOption.CHANNEL)
          .map(option -> option.key)
          .collect(Collectors.joining(" ", "", " position facing environment params"));

  private PlayFields() {}

  /** The request with the fields' options laid over it. */
  public static PlayOptions read(Fields fields, PlayOptions base) {
    return read(fields, base, Node::name);
  }

  static PlayOptions read(Fields fields, PlayOptions base, Function<Node, String> names) {
    PlayOptions play = base;
    for (PlayOption option : PlayOption.values()) {
      play = fields.has(option.key) ? with(play, option, fields.get(option.key), names) : play;
    }
    if (fields.has("position")) {
      play = play.withPosition(point(fields.get("position"), Point.ORIGIN));
    }
    if (fields.has("velocity")) {
      play = play.withVelocity(point(fields.get("velocity"), Point.ORIGIN));
    }
    if (fields.has("facing")) {
      play = play.withFacing(point(fields.get("facing"), Point.ORIGIN));
    }
    if (fields.has("line")) {
      if (fields.has("position")) {
        fields.get("line").error("give either a position or a line");
      }
      play =
          play.withLine(
              fields.get("line").items(1, PlayOptions.MOST_POINTS, "points").stream()
                  .map(node -> point(node.written("a point"), Point.ORIGIN))
                  .toList());
    }
    if (fields.has("environment")) {
      Environment environment = fields.get("environment").keyword(Environment.OUTDOOR);
      play = play.withIndoor(environment == Environment.INDOOR);
    }
    for (Node param : fields.get("params").members()) {
      Double number = param.optionalNumber(Bounds.ANY);
      play = number == null ? play : play.withParam(param.key(), number);
    }
    return play;
  }

  private static PlayOptions with(
      PlayOptions play, PlayOption option, Node value, Function<Node, String> names) {
    return switch (option.kind) {
      case NUMBER -> play.with(option, value.number(option.bounds, Double.NaN));
      case FLAG -> play.with(option, value.flag(false) ? 1 : 0);
      case NAME -> play.with(option, names.apply(value));
    };
  }

  public static Point point(Node node, Point otherwise) {
    Point point = Points.read(node, 0);
    return point.isUsable() ? point : otherwise;
  }

  public static DistanceMode mode(Node node, DistanceMode otherwise) {
    for (Metric.Mode mode : Metric.Mode.values()) {
      if (node.is(mode.word)) {
        return DistanceMode.valueOf(mode.name());
      }
    }
    node.expected("\"xz\", \"3d\" or \"xy\"");
    return otherwise;
  }
}
