package dev.earshot;

import static dev.earshot.internal.platform.Backports.toImmutableList;

import dev.earshot.internal.planning.plan.Plan;
import dev.earshot.internal.planning.plan.Planning;
import dev.earshot.internal.planning.plan.RandomStream;
import dev.earshot.internal.planning.plan.Surroundings;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Decides every number of a sound. It is pure: no device, no file, no clock and no shared state.
 */
public final class Planner {
  /** Working space only: nothing in it outlives a call. */
  private static final ThreadLocal<Planning> SCRATCH =
      ThreadLocal.withInitial(Planner::newPlanning);

  private Planner() {}

  /**
   * Plans one play. Equal arguments give equal plans on every JDK and platform.
   *
   * @return empty when the sound is too far away or too quiet to hear
   * @throws IllegalArgumentException if the recipe needs a parameter that the input lacks
   */
  public static Optional<SoundPlan> planSound(Recipe recipe, PlanInput input) {
    Planning planning = aim(SCRATCH.get(), recipe, input);
    try {
      return next(planning, recipe);
    } finally {
      planning.forget();
    }
  }

  /** Plans several plays in a row, which share one stream and the memory of the last takes. */
  public static List<Optional<SoundPlan>> planSounds(Recipe recipe, PlanInput input, int plays) {
    Planning planning = aim(newPlanning(), recipe, input);
    return IntStream.range(0, plays)
        .mapToObj(play -> next(planning, recipe))
        .collect(toImmutableList());
  }

  private static Planning newPlanning() {
    return new Planning(Surroundings.NONE, new RandomStream(0));
  }

  private static Planning aim(Planning planning, Recipe recipe, PlanInput input) {
    planning.reseed(input.seed);
    planning.aim(recipe.bank, input.options, input.listener, input.metric);
    return planning;
  }

  private static Optional<SoundPlan> next(Planning planning, Recipe recipe) {
    Plan plan = planning.plan(recipe.sound);
    return plan == null ? Optional.empty() : Optional.of(new SoundPlan(plan));
  }
}
