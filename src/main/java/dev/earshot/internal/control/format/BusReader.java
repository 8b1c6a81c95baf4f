package dev.earshot.internal.control.format;

import static dev.earshot.internal.platform.Backports.toImmutableList;

import dev.earshot.internal.control.json.Fields;
import dev.earshot.internal.control.json.Node;
import dev.earshot.internal.planning.bank.Asset;
import dev.earshot.internal.planning.bank.BankLimits;
import dev.earshot.internal.planning.bank.Bounds;
import dev.earshot.internal.planning.bank.BusSpec;
import dev.earshot.internal.planning.bank.DuckSpec;
import dev.earshot.internal.planning.bank.Range;
import dev.earshot.internal.platform.Backports;
import dev.earshot.internal.text.Names;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads buses. Scenes write a bus's sends and side-chains in the same way. */
public final class BusReader {
  private static final Shape BUS =
      new Shape("parent priority volume effects sends duck sources note");
  private static final Shape DUCK = new Shape("by gain threshold attack release sources note");

  private final Map<String, BusSpec> known;
  private final Set<String> names;
  private final Asset file;

  private BusReader(List<Node> nodes, Map<String, BusSpec> earlier, Asset file) {
    this.file = file;
    known = new LinkedHashMap<>(earlier);
    names = new LinkedHashSet<>(earlier.keySet());
    nodes.forEach(node -> names.add(node.key()));
  }

  /** The buses that these nodes define, which may refer to each other and to earlier ones. */
  static Map<String, BusSpec> buses(List<Node> nodes, Map<String, BusSpec> earlier, Asset file) {
    BusReader reader = new BusReader(nodes, earlier, file);
    Map<String, BusSpec> own = new LinkedHashMap<>();
    for (Node node : nodes) {
      BusSpec bus = reader.bus(node, earlier.get(node.key()));
      own.put(node.key(), bus);
      reader.known.merge(node.key(), bus, BusSpec::with);
    }
    for (Node node : nodes) {
      BusSpec bus = Objects.requireNonNull(own.get(node.key()));
      own.put(node.key(), bus.placed(bus.parent(), reader.priority(node, bus)));
      reader.checkSends(node, bus);
    }
    return own;
  }

  private BusSpec bus(Node node, @Nullable BusSpec before) {
    Fields fields = BUS.of(node);
    String parent = fields.get("parent").reference("bus", names);
    if (before != null) {
      if (parent != null && !parent.equals(before.parent())) {
        fields.get("parent").error("the bus already exists, and cannot move to another parent");
      }
      parent = before.parent();
    } else if (parent == null && !node.key().equals(BusSpec.MASTER)) {
      parent = BusSpec.MASTER;
    }
    return new BusSpec(
        parent,
        fields
            .get("priority")
            .number(Bounds.PRIORITY, before == null ? Double.NaN : before.priority()),
        fields.has("volume")
            ? EffectReader.number(fields.get("volume"), Bounds.GAIN, Range.ONE)
            : null,
        fields.has("effects") ? EffectReader.effects(fields.get("effects"), file::sibling) : null,
        fields.has("sends") ? sends(fields.get("sends"), names) : null,
        fields.has("duck") ? ducks(fields.get("duck"), node.key(), names) : null);
  }

  /** Levels by their buses' names; with {@code buses} null, any name will do. */
  public static Map<String, Range> sends(Node node, @Nullable Set<String> buses) {
    List<Node> members = node.members();
    if (members.size() > BankLimits.SENDS) {
      node.error("has " + members.size() + " sends; the limit is " + BankLimits.SENDS);
      return Map.of();
    }
    Map<String, Range> sends = new LinkedHashMap<>();
    for (Node send : members) {
      String target = buses == null ? send.key() : send.keyReference("bus", buses);
      Range level = EffectReader.number(send.written("a number"), Bounds.GAIN, Range.ZERO);
      if (target != null && sends.put(target, level) != null) {
        send.error("the send to " + Names.quote(target) + " is repeated");
      }
    }
    return Collections.unmodifiableMap(sends);
  }

  /** The side-chains of a bus, one or a list; with {@code buses} null, any name will do. */
  public static List<DuckSpec> ducks(Node node, String bus, @Nullable Set<String> buses) {
    Map<String, DuckSpec> ducks = new LinkedHashMap<>();
    for (Node item :
        node.isObject() ? List.of(node) : node.items(0, BankLimits.DUCKS, "side-chains")) {
      Fields fields = DUCK.of(item.writtenObject());
      String by =
          buses == null
              ? fields.required("by").name()
              : fields.required("by").reference("bus", buses);
      DuckSpec duck =
          new DuckSpec(
              Objects.requireNonNullElse(by, ""),
              EffectReader.number(fields.get("gain"), Bounds.SHARE, DuckSpec.DEFAULT_GAIN),
              EffectReader.number(
                  fields.get("threshold"), DuckSpec.THRESHOLD, DuckSpec.DEFAULT_THRESHOLD),
              EffectReader.number(fields.get("attack"), Bounds.SECONDS, DuckSpec.DEFAULT_ATTACK),
              EffectReader.number(fields.get("release"), Bounds.SECONDS, DuckSpec.DEFAULT_RELEASE));
      if (bus.equals(by)) {
        fields.get("by").error("a bus cannot duck under itself; use a compressor");
      } else if (by != null && ducks.put(by, duck) != null) {
        fields.get("by").error("the bus already ducks under " + Names.quote(by));
      }
    }
    return List.copyOf(ducks.values());
  }

  /** A bus with no priority takes that of its nearest ancestor. */
  private double priority(Node node, BusSpec own) {
    double priority = own.priority();
    BusSpec at = own;
    for (int depth = 0; at != null && at.parent() != null; depth++) {
      if (depth == BankLimits.NESTING) {
        node.error("its parents form a circle, or are more than " + depth + " deep");
        break;
      }
      at = known.get(at.parent());
      priority = Double.isNaN(priority) && at != null ? at.priority() : priority;
    }
    return Double.isNaN(priority) ? 1 : priority;
  }

  private void checkSends(Node node, BusSpec bus) {
    for (String target : bus.sendsOrNone().keySet()) {
      List<String> way = BusSpec.way(target, node.key(), this::outputs);
      if (!way.isEmpty()) {
        node.peek("sends")
            .peek(target)
            .error("this send makes a cycle: " + node.key() + " -> " + String.join(" -> ", way));
      }
    }
  }

  private List<String> outputs(String name) {
    BusSpec bus = known.get(name);
    return bus == null
        ? List.of()
        : Stream.concat(
                bus.sendsOrNone().keySet().stream(), Backports.streamOfNullable(bus.parent()))
            .collect(toImmutableList());
  }
}
