package dev.earshot.internal.control.format;

import dev.earshot.internal.control.json.Fields;
import dev.earshot.internal.control.json.Json;
import dev.earshot.internal.control.json.Node;
import dev.earshot.internal.planning.bank.Asset;
import dev.earshot.internal.planning.bank.Bank;
import dev.earshot.internal.planning.bank.BankLimits;
import dev.earshot.internal.planning.bank.Bounds;
import dev.earshot.internal.planning.bank.BusSpec;
import dev.earshot.internal.planning.bank.BusState;
import dev.earshot.internal.planning.bank.Cone;
import dev.earshot.internal.planning.bank.Entry;
import dev.earshot.internal.planning.bank.Falloff;
import dev.earshot.internal.planning.bank.Limits;
import dev.earshot.internal.planning.bank.MixProfile;
import dev.earshot.internal.planning.bank.Range;
import dev.earshot.internal.planning.bank.Routing;
import dev.earshot.internal.planning.plan.Attenuation;
import dev.earshot.internal.text.Names;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads a bank's groups, buses, curves and mixes, and resolves its sounds' references to them. */
final class Definitions {
  private static final Shape NO_FALLOFF = new Shape("model occlusion sources note");
  private static final Shape INVERSE_SQUARE =
      new Shape("model k cutoffK scale minGain occlusion sources note");
  private static final Shape LINEAR = new Shape("model range scale minGain occlusion sources note");
  private static final Shape INVERSE =
      new Shape("model min max cutoffK scale minGain occlusion sources note");
  private static final Shape POINTS =
      new Shape("model points cutoffK scale minGain occlusion sources note");
  private static final Shape CONE = new Shape("innerDegrees outerDegrees gain lowpass");
  private static final Bounds OPENING = new Bounds(0, 360, "degrees");
  private static final Shape OCCLUSION = new Shape("gain cutoff");
  private static final Shape GROUP =
      new Shape("maxConcurrent cooldown maxDistance steal sources note");

  private static final Bounds RANGE = new Bounds(1e-6, 1e12);

  final Map<String, Limits> groups = new LinkedHashMap<>();
  final Map<String, BusSpec> buses;
  final Map<String, Falloff> curves = new LinkedHashMap<>();
  final Map<String, MixProfile> mixes = new LinkedHashMap<>();

  final Map<String, Map<String, BusState>> snapshots = new LinkedHashMap<>();

  private final Map<String, Limits> knownGroups;
  private final Map<String, BusSpec> knownBuses;
  private final Map<String, Falloff> knownCurves;

  /** The bank's own file, which urls are relative to. */
  final Asset file;

  /** The definitions of {@code base} are visible, and are not copied into this bank. */
  Definitions(Fields bank, Bank base, Asset file) {
    this.file = file;
    knownGroups = new LinkedHashMap<>(base.groups());

    knownCurves = new LinkedHashMap<>(base.curves());
    for (Node node : bank.get("groups").members()) {
      groups.put(node.key(), limits(GROUP.of(node)));
    }
    knownGroups.putAll(groups);
    for (Node node : bank.get("curves").members()) {
      Falloff curve = falloff(node, Falloff.NONE);
      curves.put(node.key(), curve);
      knownCurves.put(node.key(), curve);
    }
    readMixes(bank.get("mixes"));
    buses = BusReader.buses(bank.get("buses").members(), base.buses(), file);
    knownBuses = Bank.busesOver(base.buses(), buses);
    for (Node node : bank.get("snapshots").members()) {
      snapshots.put(node.key(), SnapshotReader.snapshot(node, knownBuses));
    }
  }

  /** By name, or as a list in which each has an {@code id}. */
  private void readMixes(Node table) {
    for (Node node : table.isArray() ? table.items() : table.members()) {
      Node id = node.peek("id");
      String name = table.isArray() ? id.name() : node.key();
      if (table.isArray() && node.writtenObject().isObject() && !id.isPresent()) {
        node.error("the field \"id\" is missing");
      } else if (!table.isArray() && id.isPresent() && !id.name().equals(name)) {
        id.error("differs from the name that the mix stands under, " + Names.quote(name));
      }
      if (mixes.put(name, MixReader.mix(node)) != null && !name.isEmpty()) {
        id.error("the id " + Names.quote(name) + " is repeated");
      }
    }
  }

  boolean hasBus(String name) {
    return knownBuses.containsKey(name);
  }

  private static Limits limits(Fields fields) {
    return new Limits(
        (int) fields.get("maxConcurrent").whole(Bounds.COUNT, Limits.NONE.maxConcurrent()),
        fields.get("cooldown").number(new Bounds(0, 86_400, "seconds"), 0),
        fields.get("maxDistance").number(Bounds.POSITIVE, Limits.NONE.maxDistance()),
        fields.get("steal").flag(false));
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
        fields.get("note").isText() ? fields.get("note").text() : null,
        SequenceReader.ends(fields));
  }

  Routing routing(Fields fields, Falloff defaultFalloff, boolean defaultPan) {
    return routing(fields, null, defaultFalloff, defaultPan);
  }

  /** With no {@code defaultBus}, the bus has to be written. */
  Routing routing(
      Fields fields, @Nullable String defaultBus, Falloff defaultFalloff, boolean defaultPan) {
    Node written = defaultBus == null ? fields.required("bus") : fields.get("bus");
    String bus =
        Objects.requireNonNullElse(
            written.reference("bus", knownBuses.keySet()),
            Objects.requireNonNullElse(defaultBus, BusSpec.MASTER));
    double busPriority = Objects.requireNonNull(knownBuses.get(bus)).priority();
    return new Routing(
        bus,
        fields.get("priority").number(Bounds.PRIORITY, busPriority),
        falloff(fields.get("falloff"), defaultFalloff),
        fields.get("pan").flag(defaultPan),
        fields.has("cone") ? cone(fields.get("cone")) : null,
        fields.get("radius").number(Bounds.POSITIVE, 0));
  }

  private static Cone cone(Node node) {
    Fields fields = CONE.of(node);
    double inner = fields.get("innerDegrees").number(OPENING, 0);
    double outer = fields.get("outerDegrees").number(OPENING, 360);
    if (outer < inner) {
      fields.get("outerDegrees").error("cannot be less than \"innerDegrees\"");
    }
    return new Cone(
        inner,
        outer,
        fields.get("gain").number(Bounds.SHARE, 0.25),
        fields
            .get("lowpass")
            .number(new Bounds(20, Attenuation.OPEN_CUTOFF, "Hz"), Attenuation.OPEN_CUTOFF));
  }

  Falloff falloff(Node node, Falloff otherwise) {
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
        node.error(
            "the field \"model\" is missing: none, inverse, inverse_square, linear or points");
      }
      return otherwise;
    }
    Fields fields =
        switch (model) {
          case NONE -> NO_FALLOFF.of(node);
          case INVERSE_SQUARE -> INVERSE_SQUARE.of(node);
          case LINEAR -> LINEAR.of(node);
          case INVERSE -> INVERSE.of(node);
          case POINTS -> POINTS.of(node);
        };
    Fields wall = OCCLUSION.of(fields.get("occlusion"));
    Falloff.Occlusion occlusion =
        new Falloff.Occlusion(
            wall.get("gain").number(Bounds.SHARE, Falloff.Occlusion.DEFAULT.gain()),
            wall.get("cutoff").number(Bounds.SHARE, Falloff.Occlusion.DEFAULT.cutoff()));
    boolean inverse = model == Falloff.Model.INVERSE;
    double min = fields.get("min").number(RANGE, inverse ? Falloff.INVERSE.min() : 0);
    double max = fields.get("max").number(RANGE, inverse ? Falloff.INVERSE.range() : 0);
    if (inverse && max <= min) {
      node.error(
          String.format(
              Locale.ROOT, "\"max\" is %s, and must be more than \"min\"", Json.number(max)));
    }
    return new Falloff(
        model,
        model == Falloff.Model.INVERSE_SQUARE ? fields.required("k").number(Bounds.POSITIVE, 0) : 0,
        fields.get("cutoffK").number(Bounds.POSITIVE, 0),
        model == Falloff.Model.LINEAR ? fields.required("range").number(RANGE, 1) : max,
        fields.get("scale").number(Bounds.GAIN, 1),
        fields.get("minGain").number(Bounds.GAIN, 0),
        fields.has("occlusion") ? occlusion : null,
        min,
        model == Falloff.Model.POINTS
            ? new Range.Mapped("", RangeReader.knots(fields.required("points"), Bounds.GAIN))
            : null);
  }
}
