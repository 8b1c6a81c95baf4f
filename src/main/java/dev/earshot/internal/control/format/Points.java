package dev.earshot.internal.control.format;

import dev.earshot.internal.control.json.Node;
import dev.earshot.internal.planning.bank.Bounds;
import dev.earshot.internal.planning.spatial.Point;
import java.util.List;

/** Reads a point, as banks, scenes and requests write it. */
public final class Points {
  private Points() {}

  /** Call for a point outside a 2D game, where two numbers could as well mean x and z. */
  public static void requireThree(Node point) {
    if (point.isArray() && point.items().size() == 2) {
      point.error("expected three numbers, [x, y, z]; two will do only with the mode xy");
    }
  }

  /** A 2D game may leave out z. After a mistake it gives a point that is not usable. */
  public static Point read(Node node, double missingZ) {
    List<Node> numbers = node.isArray() ? node.items() : List.of();
    if (numbers.size() < 2 || numbers.size() > 3 || !numbers.stream().allMatch(Node::isPresent)) {
      node.expected("three numbers, [x, y, z], or in 2D two");
      return Point.of(null);
    }
    double[] xyz = numbers.stream().mapToDouble(n -> n.number(Bounds.ANY, Double.NaN)).toArray();
    return new Point(xyz[0], xyz[1], xyz.length == 3 ? xyz[2] : missingZ);
  }
}
