package dev.earshot.internal.planning.propagation;

import dev.earshot.internal.planning.bank.Bounds;
import dev.earshot.internal.planning.spatial.Listener;
import dev.earshot.internal.planning.spatial.Metric;
import dev.earshot.internal.planning.spatial.Point;
import java.util.List;

/** One listener in a level, and how a place sounds to it. All is in the engine's coordinates. */
public final class Ears {
  private final int index;
  private final boolean threeD;
  private Listener pose = Listener.AT_ORIGIN;
  private Point up = new Point(0, 1, 0);

  /** Where distances count from: the pose's position, or a character's that the camera follows. */
  private Point body = Point.ORIGIN;

  private Level level;
  private Ways ways;
  private int room;

  Ears(int index, Metric metric, Level level) {
    this.index = index;
    threeD = metric.threeD();
    this.level = level;
    ways = new Ways(level);
    findWays();
  }

  public Listener pose() {
    return pose;
  }

  public Point body() {
    return body;
  }

  public int room() {
    return room;
  }

  void move(Listener nextPose, Point nextBody) {
    boolean walks = !nextBody.equals(body);
    pose = nextPose;
    up = pose.right().cross(pose.forward());
    body = nextBody;
    if (walks) {
      room = level.roomAt(body.x(), body.y(), body.z());
      ways.follow(body, room);
    }
  }

  void enter(Level next) {
    level = next;
    ways = new Ways(next);
    findWays();
  }

  void findWays() {
    room = level.roomAt(body.x(), body.y(), body.z());
    ways.restart(body, room);
  }

  void hear(double x, double y, double z, Arrival heard) {
    heard.listener = index;
    if (!level.equals(heard.level) || x != heard.x || y != heard.y || z != heard.z) {
      heard.room = level.roomAt(x, y, z);
      heard.level = level;
    }
    heard.x = x;
    heard.y = y;
    heard.z = z;
    heard.straight = level.distance(body, x, y, z);
    heard.distance = heard.straight;
    heard.spread = 0;
    heard.bend = 0;
    heard.wall =
        heard.room == room ? 0 : Math.max(level.room(room).wall(), level.room(heard.room).wall());
    heard.outX = body.x() - x;
    heard.outY = body.y() - y;
    heard.outZ = body.z() - z;
    int last = heard.room == room ? Ways.NONE : ways.to(heard.room, x, y, z);
    if (last == Ways.NONE) {
      seemsAt(x, y, z, heard);
    } else {
      hearThrough(last, heard);
    }
  }

  /**
   * A portal that the listener or the source stands in is no corner, so that walking through it
   * changes nothing at once. As portals close, the way through them gives place to the one through
   * the wall.
   */
  private void hearThrough(int last, Arrival heard) {
    double x = heard.x;
    double y = heard.y;
    double z = heard.z;
    int first = ways.first[last];
    Point entrance = ways.position(first);
    Point exit = ways.position(last);
    Point beforeExit = first == last ? body : ways.position(ways.previous[last]);
    double toEntrance = ways.length(first);
    double fromExit = level.distance(exit, x, y, z);
    double atEntrance = cornerness(first, toEntrance);
    double atExit = cornerness(last, fromExit);

    boolean single = first == last;
    Point second = ways.position(ways.second[last]);
    double nextX = single ? x : second.x();
    double nextY = single ? y : second.y();
    double nextZ = single ? z : second.z();
    if (single) {
      atEntrance = Math.min(atEntrance, atExit);
      atExit = atEntrance;
    }
    double toNext = level.distance(body, nextX, nextY, nextZ);
    double length =
        ways.length(last)
            + fromExit
            - (1 - atEntrance)
                * (toEntrance + level.distance(entrance, nextX, nextY, nextZ) - toNext);
    double bend = ways.bend[last] + atEntrance * level.bend(body, entrance, nextX, nextY, nextZ);
    if (!single) {
      length -=
          (1 - atExit)
              * (level.distance(beforeExit, exit) + fromExit - level.distance(beforeExit, x, y, z));
      bend += atExit * level.bend(beforeExit, exit, x, y, z);
    }

    double open = ways.through[last];
    heard.distance = Math.max(heard.straight, heard.straight + open * (length - heard.straight));
    heard.wall *= 1 - open;
    heard.bend = open * bend;

    // Three directions, each by its share over its length: the entrance, what follows it, the wall.
    double a = open * atEntrance / Math.max(1e-9, toEntrance);
    double b = open * (1 - atEntrance) / Math.max(1e-9, toNext);
    double c = (1 - open) / Math.max(1e-9, heard.straight);
    double reach = heard.distance;
    seemsAt(
        body.x()
            + reach * (a * (entrance.x() - body.x()) + b * (nextX - body.x()) + c * (x - body.x())),
        body.y()
            + reach * (a * (entrance.y() - body.y()) + b * (nextY - body.y()) + c * (y - body.y())),
        body.z()
            + reach * (a * (entrance.z() - body.z()) + b * (nextZ - body.z()) + c * (z - body.z())),
        heard);
    heard.outX += open * (beforeExit.x() + atExit * (exit.x() - beforeExit.x()) - body.x());
    heard.outY += open * (beforeExit.y() + atExit * (exit.y() - beforeExit.y()) - body.y());
    heard.outZ += open * (beforeExit.z() + atExit * (exit.z() - beforeExit.z()) - body.z());
  }

  /** 0 for a point within the opening, rising to 1 at a width from its middle. */
  private double cornerness(int doorway, double metres) {
    return Bounds.SHARE.clamp(2 * metres / level.widths[doorway / 2] - 1);
  }

  private void seemsAt(double x, double y, double z, Arrival heard) {
    heard.across = pose.along(pose.right(), x, y, z);
    heard.above = pose.along(up, x, y, z);
    heard.ahead = pose.along(pose.forward(), x, y, z);
    heard.plannedPan = pose.panOf(x, y, z);
    heard.pan = threeD ? heard.plannedPan * pose.narrowingOf(x, y, z) : heard.plannedPan;
  }

  /**
   * A line is as far as its nearest point. It comes from the mean direction of its near stretches,
   * so that it does not jump from one to another.
   */
  void hear(List<Point> line, Arrival heard, Arrival stretch) {
    double weights = 0;
    double most = 0;
    double nearest = Double.POSITIVE_INFINITY;
    for (int i = 1; i < line.size(); i++) {
      hearNearest(line.get(i - 1), line.get(i), i == 1 ? heard : stretch);
      Arrival each = i == 1 ? heard : stretch;
      double weight = Propagation.weight(each, 2);
      nearest = Math.min(nearest, each.distance);
      weights += weight;
      heard.blend(each, weight / weights);
      if (weight > most) {
        most = weight;
        heard.follow(each);
      }
    }
    double mean =
        Math.sqrt(
            heard.across * heard.across
                + (threeD ? heard.above * heard.above : 0)
                + heard.ahead * heard.ahead);
    heard.spread = Bounds.SHARE.clamp(1 - mean / Math.max(1e-9, heard.distance));
    heard.distance = nearest;
  }

  private void hearNearest(Point from, Point to, Arrival heard) {
    double dx = to.x() - from.x();
    double dy = to.y() - from.y();
    double dz = to.z() - from.z();
    double rise = threeD ? dy : 0;
    double square = dx * dx + rise * rise + dz * dz;
    double along =
        (body.x() - from.x()) * dx + (body.y() - from.y()) * rise + (body.z() - from.z()) * dz;
    double share = square == 0 ? 0 : Bounds.SHARE.clamp(along / square);
    hear(from.x() + share * dx, from.y() + share * dy, from.z() + share * dz, heard);
  }

  /** Says where a room's reverb comes from, and gives the share of it that arrives. */
  double hearReverb(int of, Arrival heard) {
    int last = of == room ? Ways.NONE : ways.into(of);
    Point entrance = last == Ways.NONE ? body : ways.position(ways.first[last]);
    seemsAt(entrance.x(), entrance.y(), entrance.z(), heard);
    if (last == Ways.NONE) {
      heard.spread = 1;
      return shareOfReverb(of);
    }
    double near = level.widths[ways.first[last] / 2];
    heard.spread = Math.min(1, near / (near / 2 + ways.length(ways.first[last])));
    return shareOfReverb(of);
  }

  double shareOfReverb(int of) {
    int last = of == room ? Ways.NONE : ways.into(of);
    if (last == Ways.NONE) {
      return of == room ? 1 : 0;
    }
    double far = level.widths[last / 2];
    return ways.through[last] * Math.sqrt(Math.min(1, far / (far / 2 + ways.length(last))));
  }
}
