package dev.earshot.internal.control.format;

import static dev.earshot.internal.platform.Backports.toImmutableList;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.earshot.internal.control.json.Json;
import dev.earshot.internal.planning.bank.Curve;
import dev.earshot.internal.planning.bank.Filter;
import dev.earshot.internal.planning.bank.Loop;
import dev.earshot.internal.planning.bank.OneShot;
import dev.earshot.internal.planning.bank.Order;
import dev.earshot.internal.planning.bank.Sample;
import dev.earshot.internal.planning.bank.Sound;
import dev.earshot.internal.planning.bank.SourceSpec;
import dev.earshot.internal.planning.plan.Plan;
import dev.earshot.internal.planning.plan.PlannedLayer;
import dev.earshot.internal.planning.plan.PlannedLayer.PlannedFilter;
import dev.earshot.internal.planning.plan.PlannedLayer.PlannedModulator;
import dev.earshot.internal.planning.plan.PlannedLayer.PlannedNoise;
import dev.earshot.internal.planning.plan.PlannedLayer.PlannedOsc;
import dev.earshot.internal.planning.plan.PlannedLayer.PlannedSource;
import dev.earshot.internal.planning.plan.PlannedLayer.PlannedSweep;
import dev.earshot.internal.planning.plan.PlannedLayer.PlannedVoice;
import dev.earshot.internal.planning.plan.SamplePlan;
import dev.earshot.internal.planning.plan.SynthPlan;
import dev.earshot.internal.text.Names;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A plan's canonical JSON. Users store it, so keys never change their order, and a new key appears
 * only in plans that use it.
 */
public final class PlanWriter {
  private final JsonGenerator json;

  private PlanWriter(JsonGenerator json) {
    this.json = json;
  }

  public static String write(Plan plan) {
    return Json.stream(json -> new PlanWriter(json).plan(plan));
  }

  private void plan(Plan plan) throws IOException {
    json.writeStartObject();
    if (plan instanceof SynthPlan synth) {
      synth(synth);
    } else if (plan instanceof SamplePlan sample) {
      sample(sample);
    } else {
      field("kind", "all");
      field("id", plan.id());
      json.writeArrayFieldStart("parts");
      for (Plan part : plan.parts()) {
        plan(part);
      }
      json.writeEndArray();
    }
    json.writeEndObject();
  }

  private void head(Plan.Single plan, @Nullable String kind, @Nullable Order order)
      throws IOException {
    Sound.Single sound = plan.sound();
    field("kind", kind);
    field("id", sound.id());
    field("bus", sound.routing().bus());
    field("order", order);
    field("group", sound.entry().group());
    field("priority", sound.routing().priority());
    field("level", plan.level());
    field("distance", plan.distance());
    field("pan", plan.pan());
  }

  private void synth(SynthPlan plan) throws IOException {
    if (plan.sound() instanceof OneShot recipe) {
      head(plan, null, recipe.order());
      field("silent", plan.silent());
      field("length", plan.length());
    } else if (plan.sound() instanceof Loop loop) {
      head(plan, "loop", null);
      field("startAbove", loop.startAbove());
      json.writeObjectFieldStart("smoothing");
      field("volume", loop.volumeSmoothing());
      field("frequency", loop.frequencySmoothing());
      json.writeEndObject();
    }
    objects("layers", plan.layers(), layer -> layer(layer, plan.sound().loops()));
  }

  private void layer(PlannedLayer layer, boolean inLoop) throws IOException {
    if (!inLoop) {
      field("at", layer.at());
      field("duration", layer.duration());
      field("tail", layer.tail());
    }
    field("level", layer.level());
    field("wet", layer.spec().wet());
    source(layer.source());
    filters(layer.spec().filterMode(), layer.filters());
    objects("modulators", layer.modulators(), this::modulator);
    if (!inLoop) {
      objects("envelope", layer.envelope(), this::point);
    }
  }

  private void source(PlannedSource source) throws IOException {
    json.writeObjectFieldStart("source");
    if (source instanceof PlannedNoise noise) {
      field("kind", "noise");
      field("offset", noise.offset());
      field("loop", noise.spec().loop());
    } else if (source instanceof PlannedOsc osc) {
      field("kind", "osc");
      field("wave", osc.spec().wave());
      frequency(osc.frequency());
    } else if (source instanceof PlannedVoice voice) {
      voice(voice);
    } else if (source instanceof PlannedLayer.PlannedRecording recording) {
      Sample.LoopRegion loop = recording.spec().file().loop();
      field("kind", "sample");
      field("url", recording.spec().take().url());
      field("rate", recording.rate());
      field("offset", recording.spec().take().offset());
      field("loop", loop != null);
      if (loop != null) {
        field("loopStart", loop.isFromFile() ? null : (Double) (double) loop.start());
        field("loopEnd", loop.end() < 0 ? null : (Double) (double) loop.end());
      }
    }
    json.writeEndObject();
  }

  private void voice(PlannedVoice voice) throws IOException {
    SourceSpec.FormantVoice spec = voice.spec();
    field("kind", "formant_voice");
    field("wave", spec.wave());
    frequency(voice.frequency());
    json.writeObjectFieldStart("vibrato");
    field("rate", voice.vibratoRate());
    field("depth", voice.vibratoDepth());
    json.writeEndObject();
    objects(
        "formants",
        IntStream.range(0, spec.formants().size()).boxed().collect(toImmutableList()),
        i -> {
          field("frequency", voice.formants().get(i));
          field("q", spec.formants().get(i).q());
        });
    json.writeObjectFieldStart("breath");
    field("frequency", voice.breathFrequency());
    field("q", spec.breath().q());
    field("gain", voice.breathGain());
    field("offset", voice.breathOffset());
    json.writeEndObject();
    field("mix", spec.mix());
  }

  private void frequency(PlannedSweep sweep) throws IOException {
    json.writeObjectFieldStart("frequency");
    if (sweep.curve() == Curve.SET) {
      field("value", sweep.from());
    } else {
      field("from", sweep.from());
      field("to", sweep.to());
      field("curve", sweep.curve());
      field("at", sweep.seconds());
    }
    json.writeEndObject();
  }

  private void filters(Filter.@Nullable Mode mode, List<PlannedFilter> bank) throws IOException {
    if (mode != null) {
      json.writeObjectFieldStart("filters");
      field("mode", mode);
      objects("bank", bank, this::filter);
      json.writeEndObject();
    }
  }

  private void filter(PlannedFilter filter) throws IOException {
    Filter spec = filter.spec();
    field("type", spec.type());
    frequency(filter.frequency());
    field("q", spec.q() == null ? null : filter.q());
    field("gain", spec.gain() == null ? null : filter.gain());
    field("level", spec.level() == null ? null : filter.level());
  }

  private void modulator(PlannedModulator modulator) throws IOException {
    field("target", modulator.spec().target());
    field("wave", modulator.spec().wave());
    field("rate", modulator.rate());
    field("depth", modulator.depth());
    field("base", modulator.spec().base());
  }

  private void point(PlannedLayer.PlannedPoint point) throws IOException {
    field("time", point.time());
    field("value", point.value());
    field("curve", point.curve());
  }

  private void sample(SamplePlan plan) throws IOException {
    head(plan, "sample", null);
    field("cutoff", plan.cutoff());
    field("rate", plan.rate());
    field("environment", plan.indoor() ? "indoor" : "outdoor");
    field("farMix", plan.farMix());
    field("tier", plan.tier());
    field("wet", plan.sound().shaping().wet());
    filters(plan.sound().shaping().filterMode(), plan.filters());
    objects("layers", plan.layers(), layer -> take(layer, plan.rate()));
  }

  private void take(SamplePlan.PlannedTake layer, double rate) throws IOException {
    field("role", layer.role());
    field("url", layer.take().url());
    field("take", layer.index());
    field("gain", layer.gain());
    field("rate", rate);
    field("at", layer.at());
    field("offset", layer.take().offset());
    field("duration", layer.take().duration());
  }

  /** A null, and a number that is not finite, are left out. */
  private void field(String name, @Nullable Object value) throws IOException {
    if (value instanceof Double number) {
      if (Double.isFinite(number)) {
        json.writeNumberField(name, number);
      }
    } else if (value != null) {
      json.writePOJOField(name, value instanceof Enum<?> word ? Names.keyword(word) : value);
    }
  }

  private interface Body<T> {
    void write(T item) throws IOException;
  }

  private <T> void objects(String name, List<T> items, Body<T> body) throws IOException {
    json.writeArrayFieldStart(name);
    for (T item : items) {
      json.writeStartObject();
      body.write(item);
      json.writeEndObject();
    }
    json.writeEndArray();
  }
}
