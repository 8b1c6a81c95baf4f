package dev.earshot.internal.record;

import dev.earshot.internal.engine.Handle;
import dev.earshot.internal.engine.PlayRules;
import dev.earshot.internal.mixer.Timeline;
import dev.earshot.internal.plan.Request;
import dev.earshot.internal.recipe.Limits;
import dev.earshot.internal.recipe.Range;
import dev.earshot.internal.recipe.Sample;
import dev.earshot.internal.spatial.Point;
import dev.earshot.internal.voice.Gate;
import java.util.List;
import java.util.Map;

/** Words the options and rules of a play. */
final class PlayWords {
  private final Numbering<Gate<Handle>> gates = new Numbering<>();
  private final Numbering<Timeline> timelines;

  PlayWords(Numbering<Timeline> timelines) {
    this.timelines = timelines;
  }

  static void options(Line line, Request request) {
    Boolean indoor = request.indoor();
    line.put("position", request.position())
        .putUnless(Point.ORIGIN, "velocity", request.velocity())
        .put("distance", request.distance())
        .put("pan", request.pan())
        .put("volume", request.volume())
        .putUnless(1.0, "rate", request.rate())
        .putUnless(0.0, "delay", request.delay())
        .put("seed", request.seed())
        .put("channel", request.channel())
        .put("occlusion", request.occlusion())
        .put("intensity", request.intensity())
        .put("environment", indoor == null ? null : indoor ? "indoor" : "outdoor")
        .put("frequency", request.frequency())
        .putUnless(Map.of(), "params", request.params());
  }

  /** A sample that is in no bank is one file, played as it is. */
  static Line outside(Sample sample, Copies copies) {
    return new Line()
        .put("was", copies.identity(sample.takes().get(0).file()))
        .put("bus", sample.routing().bus())
        .put("priority", sample.routing().priority())
        .putUnless(false, "loop", sample.loops());
  }

  Line rules(PlayRules rules) {
    return new Line()
        .put("bus", rules.bus())
        .putUnless(false, "pinned", rules.pinned())
        .put("gate", rules.gate() == null ? null : gate(rules.gate()))
        .put("timeline", rules.timeline() == null ? null : timelines.of(rules.timeline()))
        .putUnless(0.0, "fadeIn", rules.fadeIn())
        .putUnless(List.of(), "gains", rules.gains().stream().map(PlayWords::gain).toList())
        .putUnless(false, "ducks", rules.ducks())
        .putUnless(false, "forgetful", rules.forgetful())
        .putUnless(false, "uncaptioned", rules.uncaptioned());
  }

  /** Its limits the first time, and then its number. */
  private Object gate(Gate<Handle> gate) {
    if (gates.has(gate)) {
      return gates.of(gate);
    }
    Limits limits = gate.limits();
    return new Line()
        .put("id", gates.of(gate))
        .put("maxConcurrent", limits.maxConcurrent())
        .put("cooldown", limits.cooldown())
        .put("maxDistance", limits.maxDistance())
        .put("steal", limits.steal());
  }

  private static Object gain(Range gain) {
    if (gain instanceof Range.Scaled line) {
      return new Line()
          .put("param", line.param())
          .put("scale", line.scale())
          .put("add", line.add());
    }
    if (gain instanceof Range.Mapped curve) {
      return new Line()
          .put("param", curve.param())
          .put("points", curve.knots().stream().map(knot -> List.of(knot.x(), knot.y())).toList());
    }
    return gain instanceof Range.Fixed fixed ? fixed.value() : 1.0;
  }
}
