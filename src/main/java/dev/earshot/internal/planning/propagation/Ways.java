package dev.earshot.internal.planning.propagation;

import dev.earshot.internal.planning.spatial.Point;

/**
 * The shortest ways from one listener through the open portals, by Dijkstra's search. It goes only
 * as far as the sounds that are asked about, and allocates nothing. Within a room, sound goes
 * straight.
 */
final class Ways {
  static final int NONE = -1;

  /** A portal that is half open counts as this many metres more, so a wide detour may win. */
  private static final double HALF_OPEN_METRES = 20;

  /** The metres that a listener walks before the ways are chosen anew. */
  private static final double STRIDE = 1;

  /** For each doorway: the metres of the way to it, its bends, and the share that gets through. */
  private final double[] length;

  final double[] bend;
  final double[] through;

  /** The doorway before it, and the first and second of its way; or {@link #NONE}. */
  final int[] previous;

  final int[] first;
  final int[] second;

  private final Level level;
  private final double[] cost;

  /** The search in which each doorway, and each room, was last reached. */
  private final int[] doorwayReached;

  private final int[] roomReached;

  /** Each room's settled doorways in, as a list from the nearest on. */
  private final int[] nearestEntry;

  private final int[] nextEntry;
  private final IndexHeap unsettled;

  private Point origin = Point.ORIGIN;
  private Point listener = Point.ORIGIN;
  private int originRoom;
  private int search;

  Ways(Level level) {
    this.level = level;
    int doorways = level.into.length;
    length = new double[doorways];
    bend = new double[doorways];
    through = new double[doorways];
    cost = new double[doorways];
    previous = new int[doorways];
    first = new int[doorways];
    second = new int[doorways];
    doorwayReached = new int[doorways];
    nextEntry = new int[doorways];
    roomReached = new int[level.exits.length];
    nearestEntry = new int[level.exits.length];
    unsettled = new IndexHeap(cost);
  }

  /** Call when the listener has moved. The ways are kept for a few steps; their lengths follow. */
  void follow(Point to, int room) {
    listener = to;
    if (room != originRoom || level.distance(origin, to) > STRIDE) {
      restart(to, room);
    }
  }

  /** The metres from the listener to a doorway, along its way. */
  double length(int doorway) {
    int entrance = first[doorway];
    return length[doorway] - length[entrance] + level.distance(listener, position(entrance));
  }

  /** Call when a portal has moved. */
  void restart(Point from, int room) {
    origin = from;
    listener = from;
    originRoom = room;
    search++;
    unsettled.clear();
    leave(room, NONE);
  }

  Point position(int doorway) {
    return doorway == NONE ? origin : level.positions[doorway / 2];
  }

  /** The last doorway of the best way to a point in another room, or {@link #NONE}. */
  int to(int room, double x, double y, double z) {
    int best = NONE;
    double least = Double.POSITIVE_INFINITY;
    int entry = roomReached[room] == search ? nearestEntry[room] : settleInto(room, least);
    while (entry != NONE) {
      double total = cost[entry] + level.distance(position(entry), x, y, z);
      if (total < least) {
        least = total;
        best = entry;
      }
      entry = nextEntry[entry] != NONE ? nextEntry[entry] : settleInto(room, least);
    }
    return best;
  }

  /** The nearest doorway into another room, or {@link #NONE}. */
  int into(int room) {
    return roomReached[room] == search
        ? nearestEntry[room]
        : settleInto(room, Double.POSITIVE_INFINITY);
  }

  /** Searches on until a doorway into the room is settled, or all that are left cost too much. */
  private int settleInto(int room, double limit) {
    while (!unsettled.isEmpty() && cost[unsettled.peek()] < limit) {
      int doorway = unsettled.poll();
      if (enter(doorway) && level.into[doorway] == room) {
        return doorway;
      }
    }
    return NONE;
  }

  /** Goes on through a doorway, unless an earlier one into that room is as good everywhere. */
  private boolean enter(int doorway) {
    int room = level.into[doorway];
    nextEntry[doorway] = NONE;
    if (roomReached[room] != search) {
      roomReached[room] = search;
      nearestEntry[room] = doorway;
    } else {
      int last = NONE;
      for (int entry = nearestEntry[room]; entry != NONE; entry = nextEntry[entry]) {
        if (cost[entry] + level.distance(position(entry), position(doorway)) <= cost[doorway]) {
          return false;
        }
        last = entry;
      }
      nextEntry[last] = doorway;
    }
    leave(room, doorway);
    return true;
  }

  private void leave(int room, int from) {
    for (int exit : level.exits[room]) {
      double open = level.open[exit / 2];
      if (open == 0 || level.into[exit] == originRoom || exit == (from ^ 1)) {
        continue;
      }
      double step = level.distance(position(from), position(exit));
      double total = (from == NONE ? 0 : cost[from]) + step + HALF_OPEN_METRES * (1 / open - 1);
      if (doorwayReached[exit] != search || total < cost[exit]) {
        doorwayReached[exit] = search;
        cost[exit] = total;
        extend(from, exit, step, open);
        unsettled.offer(exit);
      }
    }
  }

  private void extend(int from, int exit, double step, double open) {
    boolean begins = from == NONE;
    Point at = position(exit);
    previous[exit] = from;
    first[exit] = begins ? exit : first[from];
    second[exit] = begins ? NONE : second[from] == NONE ? exit : second[from];
    length[exit] = (begins ? 0 : length[from]) + step;
    through[exit] = (begins ? 1 : through[from]) * open;
    // The bend at the first doorway is left out: it depends on how near the listener stands.
    bend[exit] =
        begins || previous[from] == NONE
            ? 0
            : bend[from]
                + level.bend(position(previous[from]), position(from), at.x(), at.y(), at.z());
  }
}
