package dev.earshot.internal.scene;

import dev.earshot.Voice;
import dev.earshot.internal.bridge.Bridge;
import dev.earshot.internal.engine.Handle;
import dev.earshot.internal.engine.Outcome;
import dev.earshot.internal.engine.PlayRules;
import dev.earshot.internal.json.Fields;
import dev.earshot.internal.json.Node;
import dev.earshot.internal.plan.Request;
import dev.earshot.internal.recipe.Asset;
import dev.earshot.internal.recipe.BankLimits;
import dev.earshot.internal.recipe.Bounds;
import dev.earshot.internal.recipe.Entry;
import dev.earshot.internal.recipe.Falloff;
import dev.earshot.internal.recipe.Limits;
import dev.earshot.internal.recipe.Range;
import dev.earshot.internal.recipe.Routing;
import dev.earshot.internal.recipe.Sample;
import dev.earshot.internal.voice.Gate;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;

/** A recording's plays and stops, with the gates and timelines that its features gave them. */
final class RecordedPlays {
  private static final List<String> RULES =
      List.of(
          "bus",
          "pinned",
          "gate",
          "timeline",
          "fadeIn",
          "gains",
          "ducks",
          "forgetful",
          "uncaptioned");
  private static final List<String> GATE =
      List.of("id", "maxConcurrent", "cooldown", "maxDistance", "steal");

  private final Archive archive;
  private final Map<Long, Limits> gates = new HashMap<>();
  private final Set<Long> timelines = new HashSet<>();

  /** The library knows a sample by its identity. */
  private final Map<Sample, Sample> samples = new HashMap<>();

  RecordedPlays(Archive archive) {
    this.archive = archive;
  }

  Consumer<Cast> play(Fields fields, Script script) {
    String id = RecordedSteps.verbatim(fields.get("play"));
    Request request = request(fields);
    Function<Cast, PlayRules> rules = rules(fields.get("rules").fields(RULES));
    Sample outside =
        fields.has("outside") && archive.isUsed() ? outside(id, fields.get("outside")) : null;
    String name = fields.get("as").text();
    if (name != null) {
      script.voices.add(name);
    }
    return cast -> {
      Outcome outcome =
          outside == null
              ? cast.engine().play(id, request, rules.apply(cast))
              : cast.engine().play(outside, request, rules.apply(cast));
      if (name != null) {
        cast.name(name, Bridge.facade(outcome, Voice.class));
      }
    };
  }

  private static Request request(Fields fields) {
    Request request = PlayFields.read(fields, Request.DEFAULT);
    String channel = fields.get("channel").text();
    request = channel == null ? request : request.withChannel(channel);
    return fields.has("seed")
        ? request.withSeed(fields.get("seed").whole(PlayFields.SEED, 1))
        : request;
  }

  private Function<Cast, PlayRules> rules(Fields fields) {
    String bus = fields.get("bus").text();
    boolean pinned = fields.get("pinned").flag(false);
    long gate = gate(fields.get("gate"));
    Limits limits = gates.get(gate);
    long timeline = known(fields.get("timeline"), timelines, "timeline");
    double fadeIn = fields.get("fadeIn").number(Bounds.POSITIVE, 0);
    List<Range> gains = fields.get("gains").items().stream().map(RecordedPlays::gain).toList();
    boolean ducks = fields.get("ducks").flag(false);
    boolean forgetful = fields.get("forgetful").flag(false);
    boolean uncaptioned = fields.get("uncaptioned").flag(false);
    return cast ->
        new PlayRules(
            bus,
            pinned,
            limits == null ? null : cast.gates.computeIfAbsent(gate, first -> new Gate<>(limits)),
            cast.timelines.get(timeline),
            fadeIn,
            gains,
            ducks,
            forgetful,
            uncaptioned);
  }

  private long gate(Node node) {
    if (!node.isObject()) {
      return known(node, gates.keySet(), "gate");
    }
    Fields fields = node.fields(GATE);
    long id = fields.required("id").whole(Bounds.COUNT, 1);
    gates.put(
        id,
        new Limits(
            (int) fields.required("maxConcurrent").whole(new Bounds(1, Integer.MAX_VALUE), 1),
            fields.get("cooldown").number(Bounds.POSITIVE, 0),
            fields.get("maxDistance").number(Bounds.POSITIVE, Double.POSITIVE_INFINITY),
            fields.get("steal").flag(false)));
    return id;
  }

  /** The number of something that an earlier step made; -1 if the field is absent. */
  private static long known(Node node, Set<Long> made, String kind) {
    long number = node.whole(Bounds.POSITIVE, -1);
    if (number >= 0 && !made.contains(number)) {
      node.error("no earlier step made the " + kind + " " + number);
    }
    return number;
  }

  private static Range gain(Node node) {
    if (!node.isObject()) {
      return new Range.Fixed(node.number(Bounds.GAIN, 1));
    }
    Fields fields = node.fields(List.of("param", "scale", "add", "points"));
    String param = RecordedSteps.verbatim(fields.required("param"));
    if (!fields.has("points")) {
      double scale = fields.get("scale").number(Bounds.ANY, 1);
      return new Range.Scaled(param, scale, fields.get("add").number(Bounds.ANY, 0), Bounds.GAIN);
    }
    return new Range.Mapped(
        param,
        fields.get("points").items(1, BankLimits.ENVELOPE_POINTS, "points").stream()
            .map(point -> point.items(2, 2, "numbers"))
            .filter(xy -> xy.size() == 2)
            .map(
                xy ->
                    new Range.Knot(
                        xy.get(0).number(Bounds.ANY, 0), xy.get(1).number(Bounds.GAIN, 1)))
            .toList());
  }

  private Sample outside(String id, Node node) {
    Fields fields = node.fields(List.of("was", "bus", "priority", "loop"));
    Asset file = Archive.identity(fields.required("was"), null);
    double priority = fields.get("priority").number(Bounds.PRIORITY, 1);
    Routing routing = new Routing(fields.required("bus").name(), priority, Falloff.NONE, true);
    List<Sample.Take> take = List.of(new Sample.Take(file.name(), file, 1, null, null));
    Sample.LoopRegion loop = fields.get("loop").flag(false) ? Sample.LoopRegion.FROM_FILE : null;
    Entry entry = new Entry(id, null, null, null, null);
    Sample sample =
        new Sample(
            entry,
            routing,
            take,
            List.of(),
            0,
            0,
            List.of(),
            Sample.Tail.NONE,
            0,
            1,
            0,
            null,
            null,
            loop,
            null);
    return samples.computeIfAbsent(sample, first -> first);
  }

  Consumer<Cast> stop(Fields fields, Script script) {
    double fade = fields.get("fade").number(Bounds.POSITIVE, 0);
    long on = known(fields.get("on"), timelines, "timeline");
    String name =
        Objects.requireNonNullElse(fields.get("stop").reference("voice", script.voices), "");
    return cast -> {
      Handle handle = RecordedSteps.handle(cast.voice(name));
      if (handle != null) {
        handle.stopOn(cast.timelines.get(on), fade);
      }
    };
  }

  Consumer<Cast> timeline(Fields fields, Script script) {
    long grid = known(fields.get("grid"), timelines, "timeline");
    long id = RecordedSteps.number(fields.get("timeline"));
    timelines.add(id);
    String bus = RecordedSteps.verbatim(fields.required("bus"));
    double period =
        fields.required("period").number(grid < 0 ? Bounds.POSITIVE : new Bounds(1, 1e12), 1);
    return cast ->
        cast.timelines.put(id, cast.engine().bus(bus).timeline(cast.timelines.get(grid), period));
  }
}
