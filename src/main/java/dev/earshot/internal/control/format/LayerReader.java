package dev.earshot.internal.control.format;

import static dev.earshot.internal.platform.Backports.toImmutableList;

import dev.earshot.internal.control.json.Fields;
import dev.earshot.internal.control.json.Node;
import dev.earshot.internal.planning.bank.Asset;
import dev.earshot.internal.planning.bank.BankLimits;
import dev.earshot.internal.planning.bank.Bounds;
import dev.earshot.internal.planning.bank.Curve;
import dev.earshot.internal.planning.bank.EnvelopePoint;
import dev.earshot.internal.planning.bank.Filter;
import dev.earshot.internal.planning.bank.Layer;
import dev.earshot.internal.planning.bank.Modulator;
import dev.earshot.internal.planning.bank.Range;
import dev.earshot.internal.planning.bank.Sample;
import dev.earshot.internal.planning.bank.SourceSpec;
import dev.earshot.internal.planning.bank.Wave;
import java.util.List;
import java.util.Set;

/** Reads one layer of a recipe or a loop. */
final class LayerReader {
  private static final Shape LAYER =
      new Shape("source envelope at duration gain tail repeat wet filters modulators sources note");
  private static final Shape REPEAT = new Shape("count spacing");
  private static final Shape NOISE = new Shape("kind offset offsetScale loop");
  private static final Shape OSC = new Shape("kind wave frequency loop");
  private static final Shape FORMANT_VOICE =
      new Shape("kind wave frequency vibrato formants breath mix loop");
  private static final Shape SAMPLE_SOURCE = new Shape("kind url rate offset loop stream");
  private static final Shape VIBRATO = new Shape("rate depth");
  private static final Shape FORMANT = new Shape("frequency q");
  private static final Shape BREATH = new Shape("frequency q gain");
  private static final Shape FILTERS = new Shape("mode bank");
  private static final Shape FILTER = new Shape("type frequency q gain level");
  private static final Shape MODULATOR = new Shape("target rate depth wave base");
  private static final Shape RELATIVE_DEPTH = new Shape("scaleOf factor");

  private static final Bounds STAGE_GAIN = new Bounds(-16, 16);
  private static final Bounds FACTOR = new Bounds(-100, 100, "(a factor of the frequency)");

  private enum Kind {
    NOISE,
    OSC,
    FORMANT_VOICE,
    SAMPLE
  }

  /** The sound that a layer belongs to, and the bank that its urls are relative to. */
  record Owner(String id, Asset bankFile) {}

  private final RangeReader ranges;
  private final boolean inLoop;

  private LayerReader(Node layer, boolean inLoop) {
    this.ranges = new RangeReader(layer);
    this.inLoop = inLoop;
  }

  static Layer ofRecipe(Node node, double recipeTail, Owner owner) {
    Fields fields = LAYER.of(node);
    List<EnvelopePoint> envelope =
        fields.required("envelope").items(1, BankLimits.ENVELOPE_POINTS, "envelope points").stream()
            .map(LayerReader::point)
            .collect(toImmutableList());
    return new LayerReader(node, false).layer(fields, envelope, recipeTail, owner);
  }

  static Layer ofLoop(Node node, Fields fields, Owner owner) {
    return new LayerReader(node, true).layer(fields, List.of(), 0, owner);
  }

  /** A sample's length is not known, so its sweeps are written as a loop's are. */
  static Sample.Shaping ofSample(Fields fields) {
    return new LayerReader(fields.get("filters"), true).shaping(fields);
  }

  private Sample.Shaping shaping(Fields fields) {
    Node filtersNode = fields.get("filters");
    Fields filters = filtersNode.isArray() ? null : FILTERS.of(filtersNode);
    Filter.Mode mode =
        filters == null ? Filter.Mode.SERIAL : filters.get("mode").keyword(Filter.Mode.SERIAL);
    Node bank = filters == null ? filtersNode : filters.required("bank");
    return new Sample.Shaping(
        filtersNode.isPresent() ? mode : null,
        bank.items(0, BankLimits.FILTERS, "filters").stream()
            .map(this::filter)
            .collect(toImmutableList()),
        fields.get("wet").optionalNumber(Bounds.GAIN),
        ranges.draws());
  }

  private Layer layer(Fields fields, List<EnvelopePoint> envelope, double recipeTail, Owner owner) {
    SourceSpec source = source(fields.required("source"), owner);
    Sample.Shaping shaping = shaping(fields);
    Fields repeat = REPEAT.of(fields.get("repeat"));
    return new Layer(
        source,
        shaping.filterMode(),
        shaping.filters(),
        fields.get("modulators").items(0, BankLimits.MODULATORS, "modulators").stream()
            .map(this::modulator)
            .collect(toImmutableList()),
        envelope,
        ranges.range(fields.get("at"), Bounds.SECONDS, Range.ZERO),
        ranges.optional(fields.get("duration"), Bounds.SECONDS),
        ranges.range(fields.get("gain"), Bounds.GAIN, Range.ONE),
        fields.get("tail").number(Bounds.SECONDS, recipeTail),
        (int) repeat.required("count").whole(new Bounds(1, BankLimits.LAYERS), 1),
        repeat.required("spacing").number(Bounds.SECONDS, 0),
        shaping.wet(),
        ranges.draws());
  }

  private SourceSpec source(Node node, Owner owner) {
    Node kindNode = node.peek("kind");
    Kind kind = kindNode.keyword(Kind.class);
    if (kind == null) {
      if (!node.isObject()) {
        node.expected("an object with a \"kind\"");
      } else if (!kindNode.isPresent()) {
        node.error("the field \"kind\" is missing: noise, osc, formant_voice or sample");
      }
      return new SourceSpec.Noise(SourceSpec.Offset.SECONDS, 0, false);
    }
    Fields fields =
        switch (kind) {
          case NOISE -> NOISE.of(node);
          case OSC -> OSC.of(node);
          case FORMANT_VOICE -> FORMANT_VOICE.of(node);
          case SAMPLE -> SAMPLE_SOURCE.of(node);
        };
    boolean loop = kind != Kind.SAMPLE && fields.get("loop").flag(false);
    return switch (kind) {
      case NOISE -> noise(fields, loop);
      case OSC -> osc(fields);
      case FORMANT_VOICE -> voice(fields);
      case SAMPLE -> recorded(fields, owner);
    };
  }

  private SourceSpec recorded(Fields fields, Owner owner) {
    String url = SampleReader.url(fields.required("url"));
    Sample.Take take =
        new Sample.Take(
            url,
            owner.bankFile().sibling(url),
            1,
            fields.get("offset").optionalNumber(Bounds.POSITIVE),
            null);
    Sample.LoopRegion loop =
        inLoop && !fields.has("loop")
            ? Sample.LoopRegion.FROM_FILE
            : SampleReader.loop(fields.get("loop"));
    Boolean stream = fields.has("stream") ? fields.get("stream").flag(false) : null;
    if (!inLoop && Boolean.TRUE.equals(stream)) {
      fields
          .get("stream")
          .error(
              "a recipe may play its layers many times over, so only a loop or a sample can stream");
    }
    return new SourceSpec.Recorded(
        Sample.ofLayer(owner.id(), take, loop, inLoop ? stream : Boolean.FALSE),
        ranges.range(fields.get("rate"), Bounds.RATE, Range.ONE));
  }

  private static SourceSpec noise(Fields fields, boolean loop) {
    Node offset = fields.get("offset");
    double scale = fields.get("offsetScale").number(Bounds.SECONDS, 1);
    if (offset.is("random")) {
      return new SourceSpec.Noise(SourceSpec.Offset.RANDOM, scale, loop);
    }
    if (offset.is("fit")) {
      return new SourceSpec.Noise(SourceSpec.Offset.FIT, 0, loop);
    }
    if (!offset.isNumber()) {
      offset.expected("seconds, \"random\" or \"fit\"");
      return new SourceSpec.Noise(SourceSpec.Offset.SECONDS, 0, loop);
    }
    return new SourceSpec.Noise(SourceSpec.Offset.SECONDS, offset.number(Bounds.SECONDS, 0), loop);
  }

  private SourceSpec osc(Fields fields) {
    Node frequency = inLoop ? fields.get("frequency") : fields.required("frequency");
    return new SourceSpec.Osc(
        fields.get("wave").keyword(Wave.SINE),
        frequency.isPresent() ? ranges.sweep(frequency, inLoop) : null);
  }

  private SourceSpec voice(Fields fields) {
    Fields vibrato = VIBRATO.of(fields.get("vibrato"));
    Fields breath = BREATH.of(fields.get("breath"));
    return new SourceSpec.FormantVoice(
        fields.get("wave").keyword(Wave.SAWTOOTH),
        ranges.sweep(fields.required("frequency"), inLoop),
        new SourceSpec.Vibrato(
            hertz(vibrato.required("rate")), vibrato.required("depth").number(FACTOR, 0)),
        fields.required("formants").items(1, BankLimits.FILTERS, "formants").stream()
            .map(FORMANT::of)
            .map(
                formant ->
                    new SourceSpec.Formant(
                        hertz(formant.required("frequency")), formant.get("q").number(Bounds.Q, 1)))
            .collect(toImmutableList()),
        new SourceSpec.Breath(
            hertz(breath.required("frequency")),
            breath.get("q").number(Bounds.Q, 1),
            ranges.range(breath.required("gain"), Bounds.GAIN, Range.ZERO)),
        fields.get("mix").number(Bounds.GAIN, 1));
  }

  private Range hertz(Node node) {
    return ranges.range(node, Bounds.HERTZ, Range.ZERO);
  }

  private Filter filter(Node node) {
    Fields fields = FILTER.of(node.writtenObject());
    Filter.Type type = fields.required("type").keyword(Filter.Type.LOWPASS);
    boolean qInDecibels = type == Filter.Type.LOWPASS || type == Filter.Type.HIGHPASS;
    return new Filter(
        type,
        ranges.sweep(fields.required("frequency"), inLoop),
        ranges.optional(fields.get("q"), qInDecibels ? Bounds.DECIBELS : Bounds.Q),
        ranges.optional(fields.get("gain"), Bounds.DECIBELS),
        ranges.optional(fields.get("level"), Bounds.SIGNED_GAIN));
  }

  private Modulator modulator(Node node) {
    Fields fields = MODULATOR.of(node.writtenObject());
    Modulator.Target target = fields.required("target").keyword(Modulator.Target.FREQUENCY);
    boolean onGain = target == Modulator.Target.GAIN;
    Node depthNode = fields.required("depth");
    boolean relative = depthNode.peek("scaleOf").isPresent();
    Range depth;
    if (relative) {
      Fields scaled = RELATIVE_DEPTH.of(depthNode);
      scaled.get("scaleOf").reference("quantity", Set.of("frequency"));
      if (onGain) {
        depthNode.error("\"scaleOf\" gives hertz, so it needs the target \"frequency\"");
      }
      depth = new Range.Fixed(scaled.required("factor").number(FACTOR, 0));
    } else {
      depth = ranges.range(depthNode, onGain ? STAGE_GAIN : Bounds.HERTZ_DEPTH, Range.ZERO);
    }
    return new Modulator(
        target,
        fields.get("wave").keyword(Wave.class),
        hertz(fields.required("rate")),
        depth,
        relative,
        fields.get("base").optionalNumber(onGain ? STAGE_GAIN : Bounds.HERTZ));
  }

  private static EnvelopePoint point(Node node) {
    List<Node> items = node.isArray() ? node.items() : List.of();
    if (items.size() < 3 || items.size() > 4 || !items.stream().allMatch(Node::isPresent)) {
      node.error("expected a point such as [0.1, 0.5, \"linear\"]: a time, a value and a curve");
      return new EnvelopePoint(0, false, 0, Curve.SET, false);
    }
    Node time = items.get(0);
    double value = items.get(1).number(Bounds.SIGNED_GAIN, 1);
    Curve curve = items.get(2).keyword(Curve.SET);
    if (curve == Curve.EXP && value == 0) {
      RangeReader.rejectExpToZero(items.get(1));
    }
    boolean fixed = items.size() == 4;
    if (fixed && !items.get(3).is("fixed")) {
      items.get(3).expected("\"fixed\"");
    }
    double amount = time.isText() ? RangeReader.share(time) : time.number(Bounds.SECONDS, 0);
    return new EnvelopePoint(amount, time.isText(), value, curve, fixed);
  }
}
