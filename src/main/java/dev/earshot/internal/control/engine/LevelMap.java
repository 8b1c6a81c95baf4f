package dev.earshot.internal.control.engine;

import dev.earshot.internal.planning.bank.FloorPlan;
import dev.earshot.internal.planning.bank.Range;
import dev.earshot.internal.planning.propagation.Ears;
import dev.earshot.internal.planning.propagation.Propagation;
import dev.earshot.internal.planning.spatial.Box;
import dev.earshot.internal.planning.spatial.Metric;
import dev.earshot.internal.planning.spatial.Point;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The listeners, rooms and portals for an attached room's map, as values to write. All is in the
 * engine's coordinates, so a 2D game is drawn like any other.
 */
final class LevelMap {
  private LevelMap() {}

  static Object place(Point point) {
    return Map.of("x", point.x(), "y", point.y(), "z", point.z());
  }

  /** Call within a transaction. */
  static List<Object> listeners(Propagation propagation) {
    List<Object> listeners = new ArrayList<>();
    for (int index = 0; index < Propagation.MOST_LISTENERS; index++) {
      Ears ears = propagation.listener(index);
      if (ears != null) {
        listeners.add(
            Map.of(
                "index", index,
                "at", place(ears.body()),
                "ears", place(ears.pose().position()),
                "right", place(ears.pose().right()),
                "room", propagation.level().name(ears.room())));
      }
    }
    return listeners;
  }

  static Object of(FloorPlan plan, Metric metric, String stamp) {
    List<Object> boxes = new ArrayList<>();
    plan.rooms()
        .forEach(
            (name, room) -> {
              for (Box box : room.boxes()) {
                Box placed = Box.between(metric.toEngine(box.low()), metric.toEngine(box.high()));
                boxes.add(
                    Map.of("room", name, "low", place(placed.low()), "high", place(placed.high())));
              }
            });
    List<Object> portals = new ArrayList<>();
    plan.portals()
        .forEach(
            (name, portal) ->
                portals.add(
                    Map.of(
                        "name",
                        name,
                        "at",
                        place(metric.toEngine(portal.position())),
                        "width",
                        Double.isNaN(portal.width()) ? 1 : metric.x(portal.width()),
                        "open",
                        portal.open() instanceof Range.Fixed open ? open.value() : 0)));
    return Map.of(
        "stamp", stamp,
        "mode", metric.mode().word,
        "unitsPerMetre", metric.unitsPerMetre(),
        "boxes", boxes,
        "portals", portals);
  }

  /** How far each portal that follows a parameter is open. */
  static Map<String, Double> openings(FloorPlan plan, Map<String, Double> parameters) {
    Map<String, Double> openings = new HashMap<>();
    plan.portals()
        .forEach(
            (name, portal) -> {
              if (portal.open() instanceof Range.Live live) {
                openings.put(name, live.at(parameters.getOrDefault(live.param(), 0.0)));
              }
            });
    return openings;
  }
}
