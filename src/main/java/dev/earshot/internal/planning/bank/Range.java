package dev.earshot.internal.planning.bank;

import java.util.List;

/** A number that a recipe leaves open until it is planned. */
public sealed interface Range {
  Range ZERO = new Fixed(0);
  Range ONE = new Fixed(1);

  record Fixed(double value) implements Range {}

  /** A random number; {@code draw} is its place among its layer's draws, in the order written. */
  record Between(double min, double max, int draw) implements Range {}

  /** A function of a named parameter. */
  sealed interface Live extends Range {
    String param();

    double at(double value);
  }

  /** Held within its field's bounds, because the game's value cannot be checked at load. */
  record Scaled(String param, double scale, double add, Bounds bounds) implements Live {
    @Override
    public double at(double value) {
      return bounds.clamp(value * scale + add);
    }
  }

  /** Straight lines through points in rising x, flat beyond the ends. */
  record Mapped(String param, List<Knot> knots) implements Live {
    @Override
    public double at(double value) {
      Knot before = knots.get(0);
      if (value <= before.x()) {
        return before.y();
      }
      // By halves, because a loop asks in every block.
      int low = 0;
      int high = knots.size();
      while (high - low > 1) {
        int middle = (low + high) >>> 1;
        if (value < knots.get(middle).x()) {
          high = middle;
        } else {
          low = middle;
        }
      }
      before = knots.get(low);
      if (high == knots.size()) {
        return before.y();
      }
      Knot after = knots.get(high);
      double share = (value - before.x()) / (after.x() - before.x());
      return before.y() + share * (after.y() - before.y());
    }
  }

  record Knot(double x, double y) {}
}
