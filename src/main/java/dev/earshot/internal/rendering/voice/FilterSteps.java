package dev.earshot.internal.rendering.voice;

import dev.earshot.internal.planning.bank.Filter;
import dev.earshot.internal.planning.bank.Sweep;
import dev.earshot.internal.planning.plan.PlannedLayer.PlannedFilter;
import dev.earshot.internal.planning.plan.PlannedLayer.PlannedSweep;
import dev.earshot.internal.rendering.source.Sweeper;
import dev.earshot.internal.rendering.voice.FilterStep.Wiring;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Builds planned filters and sweeps, and ties a loop's to their parameters.
 *
 * @param live null unless the sound loops
 * @param rate the plan's, which moves every frequency that follows a parameter
 */
record FilterSteps(@Nullable LiveValues live, double rate, int sampleRate) {
  /** Puts the filters into {@code steps}, from {@code first} on. */
  void fill(
      Filter.@Nullable Mode mode, List<PlannedFilter> filters, FilterStep[] steps, int first) {
    for (int i = 0; i < filters.size(); i++) {
      Wiring wiring =
          mode == Filter.Mode.PARALLEL ? Wiring.inParallel(i, filters.size()) : Wiring.SERIAL;
      steps[first + i] = filter(filters.get(i), wiring);
    }
  }

  private FilterStep filter(PlannedFilter planned, Wiring wiring) {
    Filter spec = planned.spec();
    Sweeper frequency = sweeper(planned.frequency(), spec.frequency());
    FilterStep step =
        new FilterStep(
            spec.type(), frequency, planned.q(), planned.gain(), planned.level(), wiring, null);
    if (live != null) {
      live.bind(spec.q(), 1, step::setQ);
      live.bind(spec.gain(), 1, step::setGain);
      live.bind(spec.level(), 1, step::setLevel);
    }
    return step;
  }

  Sweeper sweeper(PlannedSweep planned, @Nullable Sweep written) {
    Sweeper sweeper = new Sweeper(planned, sampleRate);
    if (live != null && written != null) {
      live.bind(written.from(), rate, sweeper::setFrom);
      live.bind(written.to(), rate, sweeper::setTo);
    }
    return sweeper;
  }
}
