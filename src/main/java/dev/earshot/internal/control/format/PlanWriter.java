package dev.earshot.internal.control.format;

import dev.earshot.internal.control.json.JsonWriter;
import dev.earshot.internal.planning.bank.Curve;
import dev.earshot.internal.planning.bank.Filter;
import dev.earshot.internal.planning.bank.Loop;
import dev.earshot.internal.planning.bank.OneShot;
import dev.earshot.internal.planning.bank.Order;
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
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A plan's canonical JSON. Users store it, so keys never change their order, and a new key appears
 * only in plans that use it.
 */
public final class PlanWriter {
  private final JsonWriter json = new JsonWriter();

  private PlanWriter() {}

  public static String write(Plan plan) {
    PlanWriter writer = new PlanWriter();
    writer.plan(plan);
    return writer.json.toString();
  }

  private void plan(Plan plan) {
    json.beginObject();
    if (plan instanceof SynthPlan synth) {
      synth(synth);
    } else if (plan instanceof SamplePlan sample) {
      sample(sample);
    } else {
      json.field("kind", "all").field("id", plan.id()).array("parts", plan.parts(), this::plan);
    }
    json.endObject();
  }

  private void head(Plan.Single plan, @Nullable String kind, @Nullable Order order) {
    Sound.Single sound = plan.sound();
    json.field("kind", kind)
        .field("id", sound.id())
        .field("bus", sound.routing().bus())
        .field("order", order)
        .field("group", sound.entry().group())
        .field("priority", sound.routing().priority())
        .field("level", plan.level())
        .field("distance", plan.distance())
        .field("pan", plan.pan());
  }

  private void synth(SynthPlan plan) {
    if (plan.sound() instanceof OneShot recipe) {
      head(plan, null, recipe.order());
      json.field("silent", plan.silent()).field("length", plan.length());
    } else if (plan.sound() instanceof Loop loop) {
      head(plan, "loop", null);
      json.field("startAbove", loop.startAbove()).key("smoothing").beginObject();
      json.field("volume", loop.volumeSmoothing()).field("frequency", loop.frequencySmoothing());
      json.endObject();
    }
    json.array("layers", plan.layers(), layer -> layer(layer, plan.sound().loops()));
  }

  private void layer(PlannedLayer layer, boolean inLoop) {
    json.beginObject();
    if (!inLoop) {
      json.field("at", layer.at()).field("duration", layer.duration()).field("tail", layer.tail());
    }
    json.field("level", layer.level()).field("wet", layer.spec().wet());
    source(layer.source());
    if (layer.spec().filterMode() != null) {
      json.key("filters").beginObject().field("mode", layer.spec().filterMode());
      json.array("bank", layer.filters(), this::filter).endObject();
    }
    json.array("modulators", layer.modulators(), this::modulator);
    if (!inLoop) {
      json.array(
          "envelope",
          layer.envelope(),
          point ->
              json.beginObject()
                  .field("time", point.time())
                  .field("value", point.value())
                  .field("curve", point.curve())
                  .endObject());
    }
    json.endObject();
  }

  private void source(PlannedSource source) {
    json.key("source").beginObject();
    if (source instanceof PlannedNoise noise) {
      json.field("kind", "noise")
          .field("offset", noise.offset())
          .field("loop", noise.spec().loop());
    } else if (source instanceof PlannedOsc osc) {
      json.field("kind", "osc").field("wave", osc.spec().wave());
      frequency(osc.frequency());
    } else if (source instanceof PlannedVoice voice) {
      voice(voice);
    }
    json.endObject();
  }

  private void voice(PlannedVoice voice) {
    SourceSpec.FormantVoice spec = voice.spec();
    json.field("kind", "formant_voice").field("wave", spec.wave());
    frequency(voice.frequency());
    json.key("vibrato").beginObject();
    json.field("rate", voice.vibratoRate()).field("depth", voice.vibratoDepth()).endObject();
    json.array(
        "formants",
        IntStream.range(0, spec.formants().size()).boxed().toList(),
        i ->
            json.beginObject()
                .field("frequency", voice.formants().get(i))
                .field("q", spec.formants().get(i).q())
                .endObject());
    json.key("breath")
        .beginObject()
        .field("frequency", voice.breathFrequency())
        .field("q", spec.breath().q())
        .field("gain", voice.breathGain())
        .field("offset", voice.breathOffset())
        .endObject();
    json.field("mix", spec.mix());
  }

  private void frequency(PlannedSweep sweep) {
    json.key("frequency").beginObject();
    if (sweep.curve() == Curve.SET) {
      json.field("value", sweep.from());
    } else {
      json.field("from", sweep.from()).field("to", sweep.to());
      json.field("curve", sweep.curve()).field("at", sweep.seconds());
    }
    json.endObject();
  }

  private void filter(PlannedFilter filter) {
    Filter spec = filter.spec();
    json.beginObject().field("type", spec.type());
    frequency(filter.frequency());
    json.field("q", spec.q() == null ? Double.NaN : filter.q())
        .field("gain", spec.gain() == null ? Double.NaN : filter.gain())
        .field("level", spec.level() == null ? Double.NaN : filter.level())
        .endObject();
  }

  private void modulator(PlannedModulator modulator) {
    json.beginObject()
        .field("target", modulator.spec().target())
        .field("wave", modulator.spec().wave())
        .field("rate", modulator.rate())
        .field("depth", modulator.depth())
        .field("base", modulator.spec().base())
        .endObject();
  }

  private void sample(SamplePlan plan) {
    head(plan, "sample", null);
    json.field("cutoff", plan.cutoff())
        .field("rate", plan.rate())
        .field("environment", plan.indoor() ? "indoor" : "outdoor")
        .field("farMix", plan.farMix())
        .field("tier", plan.tier())
        .array(
            "layers",
            plan.layers(),
            layer ->
                json.beginObject()
                    .field("role", layer.role())
                    .field("url", layer.take().url())
                    .field("take", layer.index())
                    .field("gain", layer.gain())
                    .field("rate", plan.rate())
                    .field("at", layer.at())
                    .field("offset", layer.take().offset())
                    .field("duration", layer.take().duration())
                    .endObject());
  }
}
