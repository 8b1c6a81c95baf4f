package dev.earshot.internal.planning.plan;

import dev.earshot.internal.planning.bank.BankLimits;
import dev.earshot.internal.planning.bank.EnvelopePoint;
import dev.earshot.internal.planning.bank.Filter;
import dev.earshot.internal.planning.bank.Layer;
import dev.earshot.internal.planning.bank.Loop;
import dev.earshot.internal.planning.bank.Modulator;
import dev.earshot.internal.planning.bank.OneShot;
import dev.earshot.internal.planning.bank.Order;
import dev.earshot.internal.planning.bank.Range;
import dev.earshot.internal.planning.bank.Sample;
import dev.earshot.internal.planning.bank.Sound;
import dev.earshot.internal.planning.bank.SourceSpec;
import dev.earshot.internal.planning.bank.Sweep;
import dev.earshot.internal.planning.bank.Var;
import dev.earshot.internal.planning.plan.PlannedLayer.PlannedFilter;
import dev.earshot.internal.planning.plan.PlannedLayer.PlannedModulator;
import dev.earshot.internal.planning.plan.PlannedLayer.PlannedNoise;
import dev.earshot.internal.planning.plan.PlannedLayer.PlannedOsc;
import dev.earshot.internal.planning.plan.PlannedLayer.PlannedPoint;
import dev.earshot.internal.planning.plan.PlannedLayer.PlannedSource;
import dev.earshot.internal.planning.plan.PlannedLayer.PlannedSweep;
import dev.earshot.internal.planning.plan.PlannedLayer.PlannedVoice;
import dev.earshot.internal.text.Names;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Decides every number of a recipe or a loop. It is reused, so a plan is all that it allocates. */
final class SynthPlanner {
  /** For an oscillator that leaves its frequency to a game that gives none. */
  private static final double DEFAULT_HERTZ = 440;

  private static final double[] NO_VALUES = {};

  private final Planning play;
  private String soundId = "";
  private boolean loops;
  private double rate;
  private double level;
  private double brightness;
  private List<Var> vars = List.of();
  private double[] varValues = NO_VALUES;
  private int knownVars;

  SynthPlanner(Planning play) {
    this.play = play;
  }

  @SuppressWarnings("ReferenceEquality") // Only to spare a write barrier.
  private void begin(Sound.Single sound, double playRate) {
    if (soundId != sound.id()) {
      soundId = sound.id();
    }
    loops = sound.loops();
    rate = playRate;
    knownVars = 0;
    boolean steered = play.isSteered(sound);
    this.level = steered ? 1 : play.level(sound);
    this.brightness =
        steered ? 1 : Attenuation.brightness(sound, play.distance(sound), play.occlusion);
  }

  @Nullable SynthPlan plan(OneShot recipe, double playRate) {
    begin(recipe, playRate);
    if (level <= recipe.routing().falloff().minGain() && !play.isAudible(recipe)) {
      return recipe.keepSilent() ? finish(recipe, List.of(), 0) : null;
    }
    drawVars(recipe.vars());
    double duration = recipe.duration() == null ? 0 : drawAlone(recipe.duration());
    List<PlannedLayer> layers = layers(recipe.layers(), duration, recipe.order() != Order.LAYERED);
    double length = 0;
    for (int i = 0; i < layers.size(); i++) {
      length = Math.max(length, layers.get(i).end());
    }
    if (length > BankLimits.ONE_SHOT_SECONDS) {
      throw tooLong(length);
    }
    return finish(recipe, layers, length);
  }

  /** A sample's own filters. Distance dulls it through another, and leaves these as they are. */
  List<PlannedFilter> filters(Sample sample, double playRate) {
    begin(sample, playRate);
    loops = play.options.loops(sample);
    brightness = 1;
    List<PlannedFilter> filters = filters(sample.shaping().filters(), 0);
    play.random.skip(sample.shaping().draws());
    return filters;
  }

  private PlanException tooLong(double length) {
    return new PlanException(
        soundId,
        String.format(
            Locale.ROOT,
            "would last %d s; the limit for a one-shot is %d s",
            (long) Math.ceil(length),
            BankLimits.ONE_SHOT_SECONDS));
  }

  @Nullable SynthPlan plan(Loop loop, double playRate) {
    begin(loop, playRate);
    if (!play.isSteered(loop) && !play.isAudible(loop)) {
      return null;
    }
    double forever = Double.POSITIVE_INFINITY;
    return finish(loop, layers(loop.layers(), forever, false), forever);
  }

  private SynthPlan finish(Sound.Single sound, List<PlannedLayer> layers, double length) {
    double pan = play.pan(sound);
    return new SynthPlan(sound, level, play.distance(sound), pan, brightness, rate, length, layers);
  }

  private void drawVars(List<Var> written) {
    if (written.isEmpty()) {
      return;
    }
    vars = written;
    varValues = varValues.length < written.size() ? new double[written.size()] : varValues;
    for (; knownVars < written.size(); knownVars++) {
      Var variable = written.get(knownVars);
      Double given = play.options.params().get(variable.name());
      varValues[knownVars] = given != null ? given : drawAlone(variable.range());
    }
  }

  private double drawAlone(Range range) {
    double value = value(range);
    play.random.skip(range instanceof Range.Between ? 1 : 0);
    return value;
  }

  private double value(Range range) {
    if (range instanceof Range.Fixed fixed) {
      return fixed.value();
    }
    if (range instanceof Range.Between between) {
      return between.min() + play.random.peek(between.draw()) * (between.max() - between.min());
    }
    Range.Live live = (Range.Live) range;
    return live.at(parameter(live.param()));
  }

  private double valueOr(@Nullable Range range, double unwritten) {
    return range == null ? unwritten : value(range);
  }

  private double parameter(String name) {
    for (int i = 0; i < knownVars; i++) {
      if (vars.get(i).name().equals(name)) {
        return varValues[i];
      }
    }
    Double given = play.options.params().get(name);
    if (given != null) {
      return given;
    }
    double shared = play.surroundings.parameter(name);
    if (!Double.isNaN(shared)) {
      return shared;
    }
    if (loops) {
      return 0;
    }
    throw new PlanException(
        soundId, "needs the parameter " + Names.quote(name) + ", which nobody gave");
  }

  private List<PlannedLayer> layers(List<Layer> written, double duration, boolean levelInEnvelope) {
    int count = 0;
    for (int i = 0; i < written.size(); i++) {
      count += written.get(i).repeats();
    }
    if (count == 1) {
      return List.of(layer(written.get(0), duration, levelInEnvelope));
    }
    PlannedLayer[] layers = new PlannedLayer[count];
    int next = 0;
    for (int i = 0; i < written.size(); i++) {
      Layer layer = written.get(i);
      PlannedLayer planned = layer(layer, duration, levelInEnvelope);
      layers[next++] = planned;
      for (int copy = 1; copy < layer.repeats(); copy++) {
        layers[next++] = planned.startingAt(planned.at() + copy * layer.spacing() / rate);
      }
    }
    return FrozenList.of(layers);
  }

  private PlannedLayer layer(Layer layer, double recipeDuration, boolean levelInEnvelope) {
    double duration = valueOr(layer.duration(), recipeDuration) / rate;
    double layerLevel = value(layer.gain()) * level;
    PlannedSource source = source(layer, duration);
    PlannedLayer planned =
        new PlannedLayer(
            layer,
            value(layer.at()) / rate,
            duration,
            layer.tail() / rate,
            layerLevel,
            source,
            filters(layer.filters(), duration),
            modulators(layer.modulators(), startFrequency(source)),
            envelope(layer.envelope(), duration, levelInEnvelope ? layerLevel : 1));
    play.random.skip(layer.draws() + (drawsOffset(layer.source()) ? 1 : 0));
    return planned;
  }

  private static boolean drawsOffset(SourceSpec source) {
    return source instanceof SourceSpec.FormantVoice
        || (source instanceof SourceSpec.Noise noise
            && noise.offset() != SourceSpec.Offset.SECONDS);
  }

  private PlannedSource source(Layer layer, double duration) {
    if (layer.source() instanceof SourceSpec.Osc osc) {
      return new PlannedOsc(
          osc, osc.frequency() == null ? gameFrequency() : sweep(osc.frequency(), duration, rate));
    }
    if (layer.source() instanceof SourceSpec.Recorded recorded) {
      return new PlannedLayer.PlannedRecording(recorded, value(recorded.rate()) * rate);
    }
    double lastDraw = play.random.peek(layer.draws());
    if (layer.source() instanceof SourceSpec.Noise noise) {
      return new PlannedNoise(
          noise,
          switch (noise.offset()) {
            case SECONDS -> noise.amount();
            case RANDOM -> lastDraw * noise.amount();
            case FIT -> lastDraw * Math.max(0, play.surroundings.noiseSeconds() - duration);
          });
    }
    return voice((SourceSpec.FormantVoice) layer.source(), duration, lastDraw);
  }

  private PlannedSweep gameFrequency() {
    double given = play.options.get(PlayOption.FREQUENCY);
    return PlannedSweep.steady((Double.isNaN(given) ? DEFAULT_HERTZ : given) * rate);
  }

  private PlannedVoice voice(SourceSpec.FormantVoice voice, double duration, double breathOffset) {
    PlannedSweep frequency = sweep(voice.frequency(), duration, rate);
    Double[] formants = new Double[voice.formants().size()];
    for (int i = 0; i < formants.length; i++) {
      formants[i] = value(voice.formants().get(i).frequency()) * rate;
    }
    return new PlannedVoice(
        voice,
        frequency,
        value(voice.vibrato().rate()) * rate,
        voice.vibrato().depth() * frequency.from(),
        FrozenList.of(formants),
        value(voice.breath().frequency()) * rate,
        value(voice.breath().gain()),
        breathOffset);
  }

  private static double startFrequency(PlannedSource source) {
    if (source instanceof PlannedOsc osc) {
      return osc.frequency().from();
    }
    if (source instanceof PlannedLayer.PlannedRecording recording) {
      return recording.rate();
    }
    return source instanceof PlannedVoice voice ? voice.frequency().from() : 0;
  }

  private PlannedSweep sweep(Sweep sweep, double duration, double factor) {
    double from = value(sweep.from()) * factor;
    if (sweep.to() == null) {
      return PlannedSweep.steady(from);
    }
    double over = value(sweep.over());
    return new PlannedSweep(
        from,
        value(sweep.to()) * factor,
        sweep.curve(),
        sweep.overIsShare() ? over * duration : over / rate);
  }

  private List<PlannedFilter> filters(List<Filter> written, double duration) {
    if (written.size() <= 1) {
      return written.isEmpty() ? List.of() : List.of(filter(written.get(0), duration));
    }
    PlannedFilter[] filters = new PlannedFilter[written.size()];
    for (int i = 0; i < filters.length; i++) {
      filters[i] = filter(written.get(i), duration);
    }
    return FrozenList.of(filters);
  }

  private PlannedFilter filter(Filter filter, double duration) {
    double factor = filter.type() == Filter.Type.LOWPASS ? rate * brightness : rate;
    return new PlannedFilter(
        filter,
        sweep(filter.frequency(), duration, factor),
        valueOr(filter.q(), 1),
        valueOr(filter.gain(), 0),
        valueOr(filter.level(), 1));
  }

  private List<PlannedModulator> modulators(List<Modulator> written, double startFrequency) {
    if (written.size() <= 1) {
      return written.isEmpty() ? List.of() : List.of(modulator(written.get(0), startFrequency));
    }
    PlannedModulator[] modulators = new PlannedModulator[written.size()];
    for (int i = 0; i < modulators.length; i++) {
      modulators[i] = modulator(written.get(i), startFrequency);
    }
    return FrozenList.of(modulators);
  }

  private PlannedModulator modulator(Modulator modulator, double startFrequency) {
    double unit = modulator.target() == Modulator.Target.FREQUENCY ? rate : 1;
    double depth = value(modulator.depth()) * (modulator.relative() ? startFrequency : unit);
    return new PlannedModulator(modulator, value(modulator.rate()) * rate, depth);
  }

  private List<PlannedPoint> envelope(List<EnvelopePoint> written, double duration, double scale) {
    PlannedPoint[] points = new PlannedPoint[written.size()];
    for (int i = 0; i < points.length; i++) {
      EnvelopePoint point = written.get(i);
      points[i] =
          new PlannedPoint(
              point.timeIsShare() ? point.time() * duration : point.time() / rate,
              point.fixed() ? point.value() : point.value() * scale,
              point.curve());
    }
    return FrozenList.of(points);
  }
}
