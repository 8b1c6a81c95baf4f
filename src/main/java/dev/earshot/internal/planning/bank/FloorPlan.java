package dev.earshot.internal.planning.bank;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/** A bank's rooms and portals, by name. */
public record FloorPlan(Map<String, RoomSpec> rooms, Map<String, PortalSpec> portals) {
  public static final FloorPlan EMPTY = new FloorPlan(Map.of(), Map.of());

  FloorPlan withoutBeds() {
    Map<String, RoomSpec> quiet = new LinkedHashMap<>(rooms);
    quiet.replaceAll((name, room) -> room.withoutBed());
    return new FloorPlan(Collections.unmodifiableMap(quiet), portals);
  }

  /** This one with a later one over it; itself if that adds nothing. */
  FloorPlan with(FloorPlan later) {
    return later.equals(EMPTY)
        ? this
        : new FloorPlan(Bank.over(rooms, later.rooms), Bank.over(portals, later.portals));
  }
}
