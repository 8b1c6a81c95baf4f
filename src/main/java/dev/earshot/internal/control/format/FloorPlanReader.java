package dev.earshot.internal.control.format;

import static dev.earshot.internal.platform.Backports.toImmutableList;

import dev.earshot.internal.control.json.Fields;
import dev.earshot.internal.control.json.Node;
import dev.earshot.internal.planning.bank.Bank;
import dev.earshot.internal.planning.bank.Bounds;
import dev.earshot.internal.planning.bank.FloorPlan;
import dev.earshot.internal.planning.bank.PortalSpec;
import dev.earshot.internal.planning.bank.Range;
import dev.earshot.internal.planning.bank.RoomSpec;
import dev.earshot.internal.planning.spatial.Box;
import dev.earshot.internal.planning.spatial.Point;
import dev.earshot.internal.rendering.effect.EffectType;
import dev.earshot.internal.text.Names;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.ToDoubleFunction;

/** Reads a bank's rooms and portals. */
final class FloorPlanReader {
  private static final Shape ROOM =
      new Shape("box boxes reverb wall environment bed snapshot sources note");
  private static final Shape ROOM_REVERB = new Shape("seconds damping preDelay wet");
  private static final Shape PORTAL = new Shape("between position width open sources note");
  private static final int MOST_BOXES = 1024;
  private static final double USUAL_WALL = 0.8;

  private enum Environment {
    INDOOR,
    OUTDOOR
  }

  private FloorPlanReader() {}

  /** {@code visible} has all that the rooms and portals may name, bar each other. */
  static FloorPlan read(Fields bank, Bank visible, References references) {
    Map<String, RoomSpec> rooms = new LinkedHashMap<>();
    for (Node node : bank.get("rooms").members()) {
      boolean outside = node.key().equalsIgnoreCase(RoomSpec.OUTSIDE);
      rooms.put(
          outside ? RoomSpec.OUTSIDE : node.key(),
          room(node.writtenObject(), outside, visible, references));
    }
    Set<String> known = new LinkedHashSet<>(visible.floorPlan().rooms().keySet());
    known.addAll(rooms.keySet());
    known.add(RoomSpec.OUTSIDE);
    Map<String, PortalSpec> portals = new LinkedHashMap<>();
    for (Node node : bank.get("portals").members()) {
      portals.put(node.key(), portal(node.writtenObject(), known));
    }
    return new FloorPlan(Collections.unmodifiableMap(rooms), Collections.unmodifiableMap(portals));
  }

  private static RoomSpec room(Node node, boolean outside, Bank visible, References references) {
    Fields fields = ROOM.of(node);
    List<Box> boxes = new ArrayList<>();
    if (fields.has("box")) {
      boxes.add(box(fields.get("box")));
    }
    fields.get("boxes").items(1, MOST_BOXES, "boxes").forEach(box -> boxes.add(box(box)));
    if (outside && !boxes.isEmpty()) {
      node.error("\"outside\" is all that lies in no other room, so it cannot have a box");
    } else if (!outside && !fields.has("boxes")) {
      fields.required("box");
    }
    Node bed = fields.get("bed");
    if (bed.isPresent() && !bed.name().isEmpty() && references.isOneShot(references.resolve(bed))) {
      bed.error("a bed must loop, and " + Names.quote(bed.name()) + " does not");
    }
    Environment usual = outside ? Environment.OUTDOOR : Environment.INDOOR;
    return new RoomSpec(
        List.copyOf(boxes),
        fields.has("reverb") ? reverb(fields.get("reverb")) : null,
        fields.get("wall").number(Bounds.SHARE, outside ? 0 : USUAL_WALL),
        fields.get("environment").keyword(usual) == Environment.INDOOR,
        bed.isText() ? bed.name() : null,
        fields.get("snapshot").reference("snapshot", visible.snapshots().keySet()));
  }

  private static RoomSpec.Reverb reverb(Node node) {
    Fields fields = ROOM_REVERB.of(node);
    Map<String, Double> numbers = new HashMap<>();
    for (EffectType.Field field : EffectType.REVERB.fields()) {
      numbers.put(field.name(), fields.get(field.name()).number(field.bounds(), field.byDefault()));
    }
    ToDoubleFunction<String> number = name -> Objects.requireNonNull(numbers.get(name));
    return new RoomSpec.Reverb(
        number.applyAsDouble("seconds"),
        number.applyAsDouble("damping"),
        number.applyAsDouble("preDelay"),
        fields.get("wet").number(Bounds.SHARE, 0.3));
  }

  private static Box box(Node node) {
    List<Node> corners = node.isArray() ? node.items() : List.of();
    if (corners.size() != 2 || !corners.stream().allMatch(Node::isArray)) {
      node.written("a box").expected("two opposite corners, [[x, y, z], [x, y, z]]");
      return new Box(Point.ORIGIN, Point.ORIGIN);
    }
    Point first = Points.read(corners.get(0), -RoomSpec.ALL_DEPTH);
    Point second = Points.read(corners.get(1), RoomSpec.ALL_DEPTH);
    Box box = Box.between(first, second);
    Point size = box.size();
    if (corners.get(0).items().size() != corners.get(1).items().size()) {
      node.error("one corner has more numbers than the other");
    } else if (size.x() == 0 || size.y() == 0 || size.z() == 0) {
      node.error(
          "the box has no size: its corners have the same "
              + (size.x() == 0 ? "x" : size.y() == 0 ? "y" : "z; in 2D, write them as [x, y]"));
    }
    return box;
  }

  private static PortalSpec portal(Node node, Set<String> rooms) {
    Fields fields = PORTAL.of(node);
    Node between = fields.required("between");
    List<String> ends =
        between.items(2, 2, "rooms").stream()
            .map(
                end ->
                    Objects.requireNonNullElse(
                        end.written("a room's name").reference("room", rooms), ""))
            .collect(toImmutableList());
    if (ends.size() == 2 && !ends.get(0).isEmpty() && ends.get(0).equals(ends.get(1))) {
      between.error("a portal joins two rooms, and both of these are " + Names.quote(ends.get(0)));
    }
    Node open = fields.get("open");
    return new PortalSpec(
        ends.isEmpty() ? "" : ends.get(0),
        ends.size() < 2 ? "" : ends.get(1),
        Points.read(fields.required("position"), 0),
        fields.get("width").number(new Bounds(1e-6, Bounds.ANY.max()), Double.NaN),
        open.isObject()
            ? RangeReader.live(open, Bounds.SHARE)
            : new Range.Fixed(
                open.isBoolean() ? (open.flag(true) ? 1 : 0) : open.number(Bounds.SHARE, 1)));
  }
}
