package dev.earshot.internal.planning.propagation;

import dev.earshot.internal.planning.bank.FloorPlan;
import dev.earshot.internal.planning.bank.PortalSpec;
import dev.earshot.internal.planning.bank.Range;
import dev.earshot.internal.planning.bank.RoomSpec;
import dev.earshot.internal.planning.spatial.Box;
import dev.earshot.internal.planning.spatial.BoxTree;
import dev.earshot.internal.planning.spatial.Metric;
import dev.earshot.internal.planning.spatial.Point;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * A floor plan as numbers, in the engine's coordinates. Rooms are numbered from the smallest to the
 * outside. Each portal is two doorways, one for each way through it: {@code 2p} and {@code 2p + 1}.
 */
public final class Level {
  public final int outside;
  final Point[] positions;
  final double[] widths;

  /** How far each portal is open. */
  final double[] open;

  /** The room that each doorway leads into. */
  final int[] into;

  /** The doorways that lead out of each room. */
  final int[][] exits;

  private final FloorPlan plan;
  private final Metric metric;
  private final List<String> names = new ArrayList<>();
  private final RoomSpec[] rooms;
  private final List<PortalSpec> portals = new ArrayList<>();
  private final Map<String, List<Integer>> followers = new HashMap<>();
  private final @Nullable BoxTree boxes;

  /** {@code parameters} gives NaN for one that has not been set. */
  public Level(FloorPlan plan, Metric metric, ToDoubleFunction<String> parameters) {
    this.plan = plan;
    this.metric = metric;
    names.addAll(plan.rooms().keySet());
    names.remove(RoomSpec.OUTSIDE);
    if (names.size() > 1) {
      names.sort(
          Comparator.comparingDouble(
              name -> size(plan.rooms().getOrDefault(name, RoomSpec.OPEN_AIR))));
    }
    outside = names.size();
    names.add(RoomSpec.OUTSIDE);
    rooms = new RoomSpec[names.size()];
    Map<String, Integer> numbers = new HashMap<>();
    List<BoxTree.Leaf> leaves = new ArrayList<>();
    for (int room = 0; room < rooms.length; room++) {
      rooms[room] = plan.rooms().getOrDefault(names.get(room), RoomSpec.OPEN_AIR);
      numbers.put(names.get(room), room);
      for (Box box : rooms[room].boxes()) {
        leaves.add(
            new BoxTree.Leaf(
                Box.between(metric.toEngine(box.low()), metric.toEngine(box.high())), room));
      }
    }
    boxes = leaves.isEmpty() ? null : new BoxTree(leaves);

    // A portal outlives its room if that came from a bank that is gone.
    for (PortalSpec portal : plan.portals().values()) {
      if (numbers.containsKey(portal.first()) && numbers.containsKey(portal.second())) {
        portals.add(portal);
      }
    }
    positions = new Point[portals.size()];
    widths = new double[portals.size()];
    into = new int[2 * portals.size()];
    open = new double[portals.size()];
    for (int p = 0; p < open.length; p++) {
      PortalSpec portal = portals.get(p);
      positions[p] = metric.toEngine(portal.position());
      widths[p] = Double.isNaN(portal.width()) ? 1 : metric.x(portal.width());
      into[2 * p] = Objects.requireNonNull(numbers.get(portal.first()));
      into[2 * p + 1] = Objects.requireNonNull(numbers.get(portal.second()));
      if (portal.open() instanceof Range.Live live) {
        followers.computeIfAbsent(live.param(), first -> new ArrayList<>()).add(p);
      } else {
        open[p] = ((Range.Fixed) portal.open()).value();
      }
    }
    exits = exits();
    for (String name : followers.keySet()) {
      follow(name, parameters.applyAsDouble(name));
    }
  }

  private double size(RoomSpec room) {
    double sum = 0;
    for (Box box : room.boxes()) {
      Point size = box.size();
      sum += size.x() * size.y() * (metric.mode() == Metric.Mode.XY ? 1 : size.z());
    }
    return sum;
  }

  private int[][] exits() {
    int[] counts = new int[rooms.length];
    for (int room : into) {
      counts[room]++;
    }
    int[][] byRoom = new int[rooms.length][];
    for (int room = 0; room < rooms.length; room++) {
      byRoom[room] = new int[counts[room]];
    }
    for (int doorway = into.length - 1; doorway >= 0; doorway--) {
      int from = into[doorway ^ 1];
      byRoom[from][--counts[from]] = doorway;
    }
    return byRoom;
  }

  public FloorPlan plan() {
    return plan;
  }

  public boolean isEmpty() {
    return plan.rooms().isEmpty();
  }

  public RoomSpec room(int number) {
    return rooms[number];
  }

  public String name(int number) {
    return names.get(number);
  }

  /** A room's number, or -1. */
  public int find(String name) {
    return names.indexOf(name);
  }

  int roomAt(double x, double y, double z) {
    return boxes == null ? outside : boxes.lowestAt(x, y, z, outside);
  }

  /** Moves the portals that follow a parameter, and says whether any moved. */
  boolean follow(String parameter, double value) {
    boolean moved = false;
    for (int p : followers.getOrDefault(parameter, List.of())) {
      double next = ((Range.Live) portals.get(p).open()).at(Double.isNaN(value) ? 0 : value);
      moved |= next != open[p];
      open[p] = next;
    }
    return moved;
  }

  /** The metres between two points, as the game measures them. */
  double distance(Point from, double x, double y, double z) {
    double dx = x - from.x();
    double dy = metric.threeD() ? y - from.y() : 0;
    double dz = z - from.z();
    return Math.sqrt(dx * dx + dy * dy + dz * dz);
  }

  double distance(Point from, Point to) {
    return distance(from, to.x(), to.y(), to.z());
  }

  /** How sharply the way from one point through another to a third turns: 1 for a right angle. */
  double bend(Point from, Point at, double x, double y, double z) {
    double lengths = distance(from, at) * distance(at, x, y, z);
    double along =
        (at.x() - from.x()) * (x - at.x())
            + (metric.threeD() ? (at.y() - from.y()) * (y - at.y()) : 0)
            + (at.z() - from.z()) * (z - at.z());
    return lengths < 1e-9 ? 0 : Math.max(0, 1 - along / lengths);
  }
}
