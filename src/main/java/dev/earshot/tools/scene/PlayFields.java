package dev.earshot.tools.scene;

import dev.earshot.DistanceMode;
import dev.earshot.Environment;
import dev.earshot.internal.control.json.Fields;
import dev.earshot.internal.control.json.Node;
import dev.earshot.internal.planning.bank.Bounds;
import dev.earshot.internal.planning.plan.PlayOption;
import dev.earshot.internal.planning.plan.PlayOptions;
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
          .collect(Collectors.joining(" ", "", " position environment params"));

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
    if (!node.isArray()
        || node.items().size() != 3
        || !node.items().stream().allMatch(Node::isPresent)) {
      node.expected("three numbers, [x, y, z]");
      return otherwise;
    }
    double[] xyz = node.items().stream().mapToDouble(n -> n.number(Bounds.ANY, 0)).toArray();
    return new Point(xyz[0], xyz[1], xyz[2]);
  }

  public static DistanceMode mode(Node node, DistanceMode otherwise) {
    if (node.is("xz")) {
      return DistanceMode.GROUND;
    }
    if (node.is("3d")) {
      return DistanceMode.THREE_D;
    }
    node.expected("\"xz\" or \"3d\"");
    return otherwise;
  }
}
