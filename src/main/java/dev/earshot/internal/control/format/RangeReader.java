package dev.earshot.internal.control.format;

import dev.earshot.internal.control.json.Fields;
import dev.earshot.internal.control.json.Node;
import dev.earshot.internal.planning.bank.BankLimits;
import dev.earshot.internal.planning.bank.Bounds;
import dev.earshot.internal.planning.bank.Curve;
import dev.earshot.internal.planning.bank.Range;
import dev.earshot.internal.planning.bank.Sweep;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads ranges, times and sweeps, numbering the random ones of a layer in the order written. */
final class RangeReader {
  private static final Shape SWEEP = new Shape("set from to curve over");
  private static final Shape PARAM = new Shape("param scale add points");

  private static final Pattern SHARE =
      Pattern.compile("\\s*([0-9]{1,9}\\.?[0-9]{0,20}|\\.[0-9]{1,20})\\s*[dD]\\s*");

  private enum SweepCurve {
    LINEAR,
    EXP
  }

  private final Map<@Nullable Object, Integer> draws = new HashMap<>();

  /** For ranges that each draw on their own. */
  RangeReader() {}

  /** For the ranges at any depth of one layer. */
  RangeReader(Node layer) {
    number(layer);
  }

  private void number(Node node) {
    if (isPair(node)) {
      draws.put(node.held(), draws.size());
    } else if (node.isArray()) {
      node.items().forEach(this::number);
    } else if (node.isObject()) {
      node.members().stream()
          .filter(member -> !member.key().equalsIgnoreCase("points"))
          .forEach(this::number);
    }
  }

  private static boolean isPair(Node node) {
    return node.isArray()
        && node.items().size() == 2
        && node.items().get(0).isNumber()
        && node.items().get(1).isNumber();
  }

  int draws() {
    return draws.size();
  }

  @Nullable Range optional(Node node, Bounds bounds) {
    return node.isPresent() ? range(node, bounds, Range.ZERO) : null;
  }

  Range range(Node node, Bounds bounds, Range otherwise) {
    if (node.isNumber()) {
      return new Range.Fixed(node.number(bounds, bounds.clamp(1)));
    }
    if (node.isArray() && node.items().size() == 2) {
      return new Range.Between(
          node.items().get(0).written("a number").number(bounds, 1),
          node.items().get(1).written("a number").number(bounds, 1),
          draws.getOrDefault(node.held(), 0));
    }
    if (node.isObject()) {
      return live(node, bounds);
    }
    node.expected("a number, [min, max] or {\"param\": name}");
    return otherwise;
  }

  static Range.Live live(Node node, Bounds bounds) {
    Fields fields = PARAM.of(node);
    String param = fields.required("param").name();
    if (!fields.has("points")) {
      return new Range.Scaled(
          param,
          fields.get("scale").number(Bounds.ANY, 1),
          fields.get("add").number(Bounds.ANY, 0),
          bounds);
    }
    if (fields.has("scale") || fields.has("add")) {
      node.error("\"points\" cannot be combined with \"scale\" or \"add\"");
    }
    return new Range.Mapped(param, knots(fields.get("points"), bounds));
  }

  static List<Range.Knot> knots(Node points, Bounds bounds) {
    List<Range.Knot> knots = new ArrayList<>();
    for (Node point : points.items(1, BankLimits.ENVELOPE_POINTS, "points")) {
      if (!isPair(point)) {
        point.error("expected a point [x, y]");
        continue;
      }
      double x = point.items().get(0).number(Bounds.ANY, 0);
      if (!knots.isEmpty() && x < knots.get(knots.size() - 1).x()) {
        point.error("points must be in rising order of x");
      }
      knots.add(new Range.Knot(x, point.items().get(1).number(bounds, 1)));
    }
    return List.copyOf(knots);
  }

  /** The share of a layer's duration that {@code "duration"} or {@code "0.6d"} stands for. */
  static double share(Node node) {
    Matcher written = SHARE.matcher(Objects.requireNonNullElse(node.text(), ""));
    if (written.matches()) {
      return Double.parseDouble(written.group(1));
    }
    if (!node.is("duration")) {
      node.expected("seconds, \"duration\" or a share of it such as \"0.6d\"");
    }
    return 1;
  }

  Sweep sweep(Node node, boolean inLoop) {
    if (!node.isObject() || node.peek("param").isPresent()) {
      return Sweep.steady(range(node, Bounds.HERTZ, Range.ONE));
    }
    Fields fields = SWEEP.of(node);
    if (fields.has("set") == fields.has("from")) {
      node.error("a frequency needs \"set\" or \"from\", and not both");
    }
    Range from = range(fields.get(fields.has("set") ? "set" : "from"), Bounds.HERTZ, Range.ONE);
    Node toNode = fields.get("to");
    Range to = toNode.is("from") ? from : optional(toNode, Bounds.HERTZ);
    Curve curve = Curve.valueOf(fields.get("curve").keyword(SweepCurve.LINEAR).name());
    if (to != null && fields.has("set") && !fields.has("over")) {
      // Its "to" still takes its draw.
      return Sweep.steady(from);
    }
    if (curve == Curve.EXP && to instanceof Range.Fixed end && end.value() == 0) {
      rejectExpToZero(toNode);
    }
    Node over = fields.get("over");
    if (over.isPresent() && !over.isText()) {
      return new Sweep(from, to, curve, range(over, Bounds.SECONDS, Range.ONE), false);
    }
    if (inLoop && to != null) {
      node.error("a loop or a sample has no duration, so its sweep needs \"over\" in seconds");
    }
    return new Sweep(from, to, curve, new Range.Fixed(share(over)), true);
  }

  static void rejectExpToZero(Node node) {
    node.error("an \"exp\" ramp can never reach 0; write 0.0001, or ramp with \"linear\"");
  }

  /** The most that a range can give without the game's parameters, for limits checked at load. */
  static double knownMost(@Nullable Range range) {
    if (range instanceof Range.Between between) {
      return Math.max(between.min(), between.max());
    }
    return range instanceof Range.Fixed fixed ? fixed.value() : 0;
  }
}
