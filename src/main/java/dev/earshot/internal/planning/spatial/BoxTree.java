package dev.earshot.internal.planning.spatial;

import static dev.earshot.internal.platform.Backports.toImmutableList;

import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** Finds the boxes that hold a point, in a time that hardly grows with their number. */
public final class BoxTree {
  /** A box with a number; of several that hold a point, the lowest wins. */
  public record Leaf(Box box, int rank) {}

  private final Box bounds;
  private final int lowestRank;
  private final @Nullable BoxTree first;
  private final @Nullable BoxTree second;

  /** There is at least one leaf. */
  public BoxTree(List<Leaf> leaves) {
    bounds = leaves.stream().map(Leaf::box).reduce(Box::around).get();
    lowestRank = leaves.stream().mapToInt(Leaf::rank).min().getAsInt();
    List<Leaf> sorted = sortedAlongWidestSpread(leaves);
    int half = leaves.size() / 2;
    first = half == 0 ? null : new BoxTree(sorted.subList(0, half));
    second = half == 0 ? null : new BoxTree(sorted.subList(half, sorted.size()));
  }

  private static List<Leaf> sortedAlongWidestSpread(List<Leaf> leaves) {
    Point spread =
        leaves.stream()
            .map(leaf -> new Box(leaf.box.low(), leaf.box.low()))
            .reduce(Box::around)
            .get()
            .size();
    ToDoubleFunction<Point> axis =
        spread.x() >= Math.max(spread.y(), spread.z())
            ? Point::x
            : spread.y() >= spread.z() ? Point::y : Point::z;
    return leaves.stream()
        .sorted(Comparator.comparingDouble(leaf -> axis.applyAsDouble(leaf.box.low())))
        .collect(toImmutableList());
  }

  /** The lowest rank at a point, or {@code otherwise} if none is lower than that. */
  public int lowestAt(double x, double y, double z, int otherwise) {
    if (lowestRank >= otherwise || !bounds.holds(x, y, z)) {
      return otherwise;
    }
    return first == null || second == null
        ? lowestRank
        : second.lowestAt(x, y, z, first.lowestAt(x, y, z, otherwise));
  }
}
