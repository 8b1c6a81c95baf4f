package dev.earshot.internal.planning.bank;

import java.util.Map;

/** A bank's rooms and portals, by name. */
public record FloorPlan(Map<String, RoomSpec> rooms, Map<String, PortalSpec> portals) {
  public static final FloorPlan EMPTY = new FloorPlan(Map.of(), Map.of());

  /** This one with a later one over it; itself if that adds nothing. */
  FloorPlan with(FloorPlan later) {
    return later.equals(EMPTY)
        ? this
        : new FloorPlan(Bank.over(rooms, later.rooms), Bank.over(portals, later.portals));
  }
}
