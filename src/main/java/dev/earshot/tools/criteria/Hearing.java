package dev.earshot.tools.criteria;

import dev.earshot.Refusal;
import dev.earshot.internal.measure.Loudness;
import dev.earshot.internal.measure.Spectrum;
import dev.earshot.internal.measure.Waveform;
import dev.earshot.internal.planning.plan.Plan;
import dev.earshot.internal.planning.plan.SamplePlan;
import dev.earshot.internal.planning.plan.SamplePlan.PlannedTake;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One play: what the engine chose, and the sound from the moment of the request. */
record Hearing(List<Plan.Single> parts, @Nullable Refusal refusal, Waveform sound) {
  boolean sounded() {
    return !parts.isEmpty();
  }

  double loudness() {
    return new Loudness(sound).momentaryMax();
  }

  double centroid() {
    return new Spectrum(sound).centroid();
  }

  List<SamplePlan> recorded() {
    return parts.stream().filter(SamplePlan.class::isInstance).map(SamplePlan.class::cast).toList();
  }

  /** Names the takes that are not tails. One file may hold several takes. */
  List<String> takes() {
    return recorded().stream()
        .flatMap(plan -> plan.layers().stream())
        .filter(layer -> layer.role() != SamplePlan.Role.TAIL)
        .map(PlannedTake::take)
        .map(take -> take.file().name() + " from " + Objects.requireNonNullElse(take.offset(), 0.0))
        .toList();
  }
}
