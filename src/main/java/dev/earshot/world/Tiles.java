package dev.earshot.world;

import dev.earshot.internal.planning.spatial.Listener;
import dev.earshot.internal.planning.spatial.Point;

/** How an offset on the grid is heard. East and south are positive. */
final class Tiles {
  private static final Listener FACING_NORTH = Listener.facing(new Point(0, 0, 0), 0);

  private Tiles() {}

  static int distance(int x, int y) {
    return Math.max(Math.abs(x), Math.abs(y));
  }

  static double gain(int volume, int range, int x, int y) {
    return volume / 100.0 * Math.max(0, 1 - distance(x, y) / (range + 1.0));
  }

  /** As the engine pans for a listener who faces north, with a tile for a metre. */
  static double pan(int x, int y) {
    return FACING_NORTH.panOf(x, 0, y);
  }

  /** 0 on the listener's own tile, then 1 for north and clockwise to 8, each 45 degrees wide. */
  static int sector(int x, int y) {
    // Within 22.5 degrees of an axis, |across| < (sqrt(2) - 1) |along|; squared, this is exact.
    int sum = Math.abs(x) + Math.abs(y);
    if (sum == 0) {
      return 0;
    }
    if (sum * sum < 2 * x * x) {
      return x > 0 ? 3 : 7;
    }
    if (sum * sum < 2 * y * y) {
      return y > 0 ? 5 : 1;
    }
    if (x > 0) {
      return y > 0 ? 4 : 2;
    }
    return y > 0 ? 6 : 8;
  }
}
