package dev.earshot.internal.control.format;

import static dev.earshot.internal.platform.Backports.toImmutableList;

import dev.earshot.internal.control.json.Fields;
import dev.earshot.internal.control.json.Json;
import dev.earshot.internal.control.json.Node;
import dev.earshot.internal.planning.bank.BankLimits;
import dev.earshot.internal.planning.bank.Bounds;
import dev.earshot.internal.planning.bank.Entry;
import dev.earshot.internal.planning.bank.EnvelopePoint;
import dev.earshot.internal.planning.bank.Falloff;
import dev.earshot.internal.planning.bank.Layer;
import dev.earshot.internal.planning.bank.Loop;
import dev.earshot.internal.planning.bank.OneShot;
import dev.earshot.internal.planning.bank.Order;
import dev.earshot.internal.planning.bank.Range;
import dev.earshot.internal.planning.bank.Sound;
import dev.earshot.internal.planning.bank.SoundSet;
import dev.earshot.internal.planning.bank.Var;
import dev.earshot.internal.platform.Backports;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads recipes and loops. */
final class SynthReader {
  private static final Shape RECIPE =
      new Shape(
          Shape.ENTRY
              + Shape.PLACE
              + "bus layers order vars duration tail priority keepSilent "
              + Shape.LIMITS);
  private static final Shape LOOP =
      new Shape(
          Shape.ENTRY
              + "bus source filters modulators layers order bed smoothing startAbove volume "
              + Shape.PLACE
              + Shape.ENDS
              + "priority");
  private static final Shape LOOP_LAYER =
      new Shape("source filters modulators gain wet sources note");
  private static final Shape SMOOTHING = new Shape("volume frequency");

  private static final double DEFAULT_TAIL = 0.05;
  private static final double HAIR = 1e-6;
  private static final Bounds TIME_CONSTANT = new Bounds(0, 60, "seconds");

  private enum LoopOrder {
    GAME_LOOP,
    CHAIN_LOOP
  }

  private SynthReader() {}

  /** Tells a bare loop from a bare recipe, whose layers have envelopes. */
  static boolean looksLikeLoop(Node node) {
    Node layers = node.peek("layers");
    return !layers.isArray()
        ? node.peek("source").isPresent()
        : !node.peek("duration").isPresent()
            && layers.items().stream()
                .noneMatch(l -> l.peek("envelope").isPresent() || l.peek("duration").isPresent());
  }

  static Sound recipe(Node node, Definitions definitions) {
    if (node.peek("source").isPresent() && !node.peek("layers").isPresent()) {
      node.peek("source")
          .error("a one-shot's source belongs inside \"layers\"; a loop belongs in \"loops\"");
      // An empty set stands in, so that what names this sound is not blamed as well.
      Entry entry = new Entry(node.peek("id").name(), null, null, null, null);
      return new SoundSet(entry, List.of(), List.of(), 1, 1, false, false);
    }
    Fields fields = RECIPE.of(node);
    RangeReader alone = new RangeReader();
    Range duration = alone.optional(fields.get("duration"), Bounds.SECONDS);
    double tail = fields.get("tail").number(Bounds.SECONDS, DEFAULT_TAIL);
    List<Node> varNodes = fields.get("vars").members();
    if (varNodes.size() > BankLimits.VARS) {
      fields.get("vars").error("has " + varNodes.size() + " vars; the limit is " + BankLimits.VARS);
    }

    List<Layer> layers = new ArrayList<>();
    for (Node layerNode : fields.required("layers").items(1, BankLimits.LAYERS, "layers")) {
      Layer layer =
          LayerReader.ofRecipe(layerNode.writtenObject(), tail, owner(fields, definitions));
      checkLength(layerNode, layer, duration);
      checkEnvelope(layerNode, layer, layer.duration() == null ? duration : layer.duration());
      layers.add(layer);
    }
    int total = layers.stream().mapToInt(Layer::repeats).sum();
    if (total > BankLimits.LAYERS) {
      fields
          .get("layers")
          .error("has " + total + " layers after repeats; the limit is " + BankLimits.LAYERS);
    } else {
      checkWork(fields.get("layers"), Layer.work(layers));
    }
    return new OneShot(
        definitions.entry(fields),
        definitions.routing(fields, Falloff.NONE, false),
        fields.get("order").keyword(Order.LAYERED),
        varNodes.stream()
            .map(
                v ->
                    new Var(
                        v.key(),
                        alone.range(v.written("a number or a range"), Bounds.ANY, Range.ZERO)))
            .collect(toImmutableList()),
        duration,
        fields.get("keepSilent").flag(false),
        List.copyOf(layers));
  }

  private static LayerReader.Owner owner(Fields sound, Definitions definitions) {
    return new LayerReader.Owner(
        sound.get("id").held() instanceof String id ? Backports.strip(id) : "", definitions.file);
  }

  private static void checkWork(Node node, int work) {
    if (work > BankLimits.WORK) {
      node.warn(tooMuchWork(work));
    }
  }

  static String tooMuchWork(int work) {
    return "runs "
        + work
        + " sources, filters and modulators in all; more than "
        + BankLimits.WORK
        + " at once cannot play in real time";
  }

  /** Warns of the first point that no play can reach. A game's parameter may give any duration. */
  private static void checkEnvelope(Node node, Layer layer, @Nullable Range duration) {
    if (duration == null || duration instanceof Range.Live) {
      return;
    }
    double longest = RangeReader.knownMost(duration);
    double shortest =
        duration instanceof Range.Between range ? Math.min(range.min(), range.max()) : longest;
    for (int i = 0; i < layer.envelope().size(); i++) {
      EnvelopePoint point = layer.envelope().get(i);
      double seconds = point.timeIsShare() ? shortest : longest;
      double time = point.timeIsShare() ? point.time() * seconds : point.time();
      double end = seconds + layer.tail();
      if (time > end + HAIR) {
        node.peek("envelope")
            .items()
            .get(i)
            .warn(
                String.format(
                    Locale.ROOT,
                    "this point, at %s s, is past its layer's end at %s s, so the layer is cut off before it",
                    rounded(time),
                    rounded(end)));
        return;
      }
    }
  }

  private static String rounded(double seconds) {
    return Json.number(Math.rint(seconds * 1e6) / 1e6);
  }

  private static void checkLength(Node node, Layer layer, @Nullable Range recipeDuration) {
    Range duration = layer.duration() == null ? recipeDuration : layer.duration();
    if (duration == null && node.isObject()) {
      node.error("has no \"duration\", and neither has its recipe");
    }
    double end =
        RangeReader.knownMost(layer.at())
            + (layer.repeats() - 1) * layer.spacing()
            + RangeReader.knownMost(duration)
            + layer.tail();
    if (end > BankLimits.ONE_SHOT_SECONDS) {
      node.error(
          String.format(
              Locale.ROOT,
              "can end at %s s with its tail; the limit for a one-shot is %d s",
              Json.number(end),
              BankLimits.ONE_SHOT_SECONDS));
    }
  }

  static Loop loop(Node node, Definitions definitions) {
    Fields fields = LOOP.of(node);
    fields.get("order").keyword(LoopOrder.class);
    List<Layer> layers;
    if (fields.has("layers")) {
      Stream.of("source", "filters", "modulators")
          .filter(fields::has)
          .forEach(
              name -> fields.get(name).error("belongs inside a layer when there are \"layers\""));
      layers =
          fields.get("layers").items(1, BankLimits.LAYERS, "layers").stream()
              .map(
                  layer ->
                      LayerReader.ofLoop(
                          layer, LOOP_LAYER.of(layer.writtenObject()), owner(fields, definitions)))
              .collect(toImmutableList());
    } else {
      layers = List.of(LayerReader.ofLoop(node, fields, owner(fields, definitions)));
    }
    Fields smoothing = SMOOTHING.of(fields.get("smoothing"));
    Loop loop =
        new Loop(
            definitions.entry(fields),
            definitions.routing(fields, Falloff.NONE, false),
            layers,
            fields.get("volume").number(Bounds.GAIN, 1),
            fields.get("startAbove").number(Bounds.GAIN, Loop.DEFAULT_START_ABOVE),
            smoothing.get("volume").number(TIME_CONSTANT, 0.15),
            smoothing.get("frequency").number(TIME_CONSTANT, Loop.DEFAULT_FREQUENCY_SMOOTHING),
            fields.get("bed").flag(false));
    checkWork(fields.get("layers"), loop.work());
    return loop;
  }
}
