package dev.earshot.internal.json;

import dev.earshot.internal.recipe.Bank;
import dev.earshot.internal.recipe.BankLimits;
import dev.earshot.internal.recipe.Bounds;
import dev.earshot.internal.recipe.BusSpec;
import dev.earshot.internal.recipe.BusState;
import dev.earshot.internal.recipe.Entry;
import dev.earshot.internal.recipe.Falloff;
import dev.earshot.internal.recipe.Limits;
import dev.earshot.internal.recipe.MixProfile;
import dev.earshot.internal.recipe.Routing;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Reads a bank's groups, buses, curves and mixes, and resolves its sounds' references to them. */
final class Definitions {
  private static final Bounds RANGE = new Bounds(1e-6, 1e12);

  final Map<String, Limits> groups = new LinkedHashMap<>();
  final Map<String, BusSpec> buses = new LinkedHashMap<>();
  final Map<String, Falloff> curves = new LinkedHashMap<>();
  final Map<String, MixProfile> mixes = new LinkedHashMap<>();

  final Map<String, Map<String, BusState>> snapshots = new LinkedHashMap<>();

  private final Map<String, Limits> knownGroups;
  private final Map<String, BusSpec> knownBuses;
  private final Map<String, Falloff> knownCurves;

  /** The definitions of {@code base} are visible, and are not copied into this bank. */
  Definitions(Fields bank, Bank base) {
    knownGroups = new LinkedHashMap<>(base.groups());
    knownBuses = new LinkedHashMap<>(base.buses());
    knownCurves = new LinkedHashMap<>(base.curves());
    for (Node node : bank.get("groups").members()) {
      groups.put(node.key(), limits(Shape.GROUP.of(node)));
    }
    knownGroups.putAll(groups);
    for (Node node : bank.get("curves").members()) {
      Falloff curve = falloff(node, Falloff.NONE);
      curves.put(node.key(), curve);
      knownCurves.put(node.key(), curve);
    }
    for (Node node : bank.get("mixes").members()) {
      mixes.put(node.key(), mix(Shape.MIX.of(node)));
    }
    readBuses(bank.get("buses").members(), base.buses());
    for (Node node : bank.get("snapshots").members()) {
      snapshots.put(node.key(), snapshot(node));
    }
  }

  private Map<String, BusState> snapshot(Node node) {
    Map<String, BusState> states = new LinkedHashMap<>();
    for (Node bus : node.members()) {
      Fields fields = Shape.BUS_STATE.of(bus);
      String name = bus.keyReference("bus", knownBuses.keySet());
      states.put(
          Objects.requireNonNullElse(name, bus.key()),
          new BusState(
              fields.get("volume").number(Bounds.GAIN, 1),
              fields
                  .get("lowpass")
                  .number(new Bounds(10, 200_000, "Hz"), Double.POSITIVE_INFINITY)));
    }
    return Collections.unmodifiableMap(states);
  }

  private void readBuses(List<Node> nodes, Map<String, BusSpec> earlier) {
    Set<String> names = new LinkedHashSet<>(earlier.keySet());
    nodes.forEach(node -> names.add(node.key()));
    for (Node node : nodes) {
      Fields fields = Shape.BUS.of(node);
      BusSpec before = earlier.get(node.key());
      String parent = fields.get("parent").reference("bus", names);
      if (before != null) {
        if (parent != null && !parent.equals(before.parent())) {
          fields.get("parent").error("the bus already exists, and cannot move to another parent");
        }
        parent = before.parent();
      } else if (parent == null && !node.key().equals(BusSpec.MASTER)) {
        parent = BusSpec.MASTER;
      }
      double priority = before == null ? Double.NaN : before.priority();
      knownBuses.put(
          node.key(),
          new BusSpec(parent, fields.get("priority").number(Bounds.PRIORITY, priority)));
    }
    nodes.forEach(node -> buses.put(node.key(), inherit(node)));
    knownBuses.putAll(buses);
  }

  /** A bus with no priority takes that of its nearest ancestor. */
  private BusSpec inherit(Node node) {
    BusSpec own = Objects.requireNonNull(knownBuses.get(node.key()));
    double priority = own.priority();
    BusSpec at = own;
    for (int depth = 0; at != null && at.parent() != null; depth++) {
      if (depth == BankLimits.NESTING) {
        node.error("its parents form a circle, or are more than " + depth + " deep");
        break;
      }
      at = knownBuses.get(at.parent());
      priority = Double.isNaN(priority) && at != null ? at.priority() : priority;
    }
    return new BusSpec(own.parent(), Double.isNaN(priority) ? 1 : priority);
  }

  private static Limits limits(Fields fields) {
    return new Limits(
        (int) fields.get("maxConcurrent").whole(Bounds.COUNT, Limits.NONE.maxConcurrent()),
        fields.get("cooldown").number(new Bounds(0, 86_400, "seconds"), 0),
        fields.get("maxDistance").number(Bounds.POSITIVE, Limits.NONE.maxDistance()),
        fields.get("steal").flag(false));
  }

  private static MixProfile mix(Fields fields) {
    Fields noise = Shape.MIX_NOISE.of(fields.get("noise"));
    Fields compressor = Shape.COMPRESSOR.of(fields.get("compressor"));
    Fields reverb = Shape.REVERB.of(fields.get("reverb"));
    MixProfile.Compression compression =
        new MixProfile.Compression(
            compressor.required("threshold").number(new Bounds(-100, 0, "dB"), 0),
            compressor.required("ratio").number(new Bounds(1, 20), 1));
    MixProfile.Room room =
        new MixProfile.Room(
            reverb.required("seconds").number(new Bounds(0.1, 20), 1),
            reverb.required("decay").number(new Bounds(0, 20), 1),
            reverb.required("wet").number(Bounds.GAIN, 0));
    return new MixProfile(
        fields.get("master").number(Bounds.GAIN, 1),
        noise.get("seconds").number(new Bounds(0.1, 60), MixProfile.DEFAULT_NOISE_SECONDS),
        fields.has("compressor") ? compression : null,
        fields.has("reverb") ? room : null,
        fields.get("limiter").flag(true));
  }

  boolean isMastered(String bus) {
    return BusSpec.isMastered(knownBuses, bus);
  }

  Entry entry(Fields fields) {
    Limits own = limits(fields);
    fields
        .get("version")
        .whole(new Bounds(1, BankLimits.VERSION, "(a later version needs a later Earshot)"), 1);
    return new Entry(
        fields.required("id").name(),
        fields.get("group").reference("group", knownGroups.keySet()),
        own.equals(Limits.NONE) ? null : own,
        fields.get("caption").text(),
        fields.get("note").isText() ? fields.get("note").text() : null);
  }

  Routing routing(Fields fields, Falloff defaultFalloff, boolean defaultPan) {
    String bus =
        Objects.requireNonNullElse(
            fields.required("bus").reference("bus", knownBuses.keySet()), BusSpec.MASTER);
    double busPriority = Objects.requireNonNull(knownBuses.get(bus)).priority();
    return new Routing(
        bus,
        fields.get("priority").number(Bounds.PRIORITY, busPriority),
        falloff(fields.get("falloff"), defaultFalloff),
        fields.get("pan").flag(defaultPan));
  }

  private Falloff falloff(Node node, Falloff otherwise) {
    if (node.is("none") && !knownCurves.containsKey(node.name())) {
      return Falloff.NONE;
    }
    if (node.isText()) {
      return knownCurves.getOrDefault(node.reference("curve", knownCurves.keySet()), otherwise);
    }
    Falloff.Model model = node.peek("model").keyword(Falloff.Model.class);
    if (model == null) {
      if (!node.isObject()) {
        node.expected("a curve's name, or an object with a \"model\"");
      } else if (!node.peek("model").isPresent()) {
        node.error("the field \"model\" is missing: none, inverse_square or linear");
      }
      return otherwise;
    }
    Fields fields =
        (model == Falloff.Model.NONE ? Shape.NO_FALLOFF : Shape.valueOf(model.name())).of(node);
    Fields wall = Shape.OCCLUSION.of(fields.get("occlusion"));
    Falloff.Occlusion occlusion =
        new Falloff.Occlusion(
            wall.get("gain").number(Bounds.SHARE, Falloff.Occlusion.DEFAULT.gain()),
            wall.get("cutoff").number(Bounds.SHARE, Falloff.Occlusion.DEFAULT.cutoff()));
    return new Falloff(
        model,
        model == Falloff.Model.INVERSE_SQUARE ? fields.required("k").number(Bounds.POSITIVE, 0) : 0,
        fields.get("cutoffK").number(Bounds.POSITIVE, 0),
        model == Falloff.Model.LINEAR ? fields.required("range").number(RANGE, 1) : 0,
        fields.get("scale").number(Bounds.GAIN, 1),
        fields.get("minGain").number(Bounds.GAIN, 0),
        fields.has("occlusion") ? occlusion : null);
  }
}
