package dev.earshot;

import static dev.earshot.internal.platform.Backports.toImmutableList;

import dev.earshot.internal.planning.bank.Bank;
import dev.earshot.internal.planning.bank.OneShot;
import dev.earshot.internal.planning.bank.Sound;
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
    if (recipe.sound instanceof OneShot alone) {
      // It needs nothing of its bank, and leaves nothing to forget.
      return next(aim(SCRATCH.get(), Bank.EMPTY, input), alone);
    }
    Planning planning = aim(SCRATCH.get(), recipe.bank, input);
    try {
      return next(planning, recipe.sound);
    } finally {
      planning.forget();
    }
  }

  /** Plans several plays in a row, which share one stream and the memory of the last takes. */
  public static List<Optional<SoundPlan>> planSounds(Recipe recipe, PlanInput input, int plays) {
    Planning planning = aim(newPlanning(), recipe.bank, input);
    return IntStream.range(0, plays)
        .mapToObj(play -> next(planning, recipe.sound))
        .collect(toImmutableList());
  }

  private static Planning newPlanning() {
    return new Planning(Surroundings.NONE, new RandomStream(0));
  }

  private static Planning aim(Planning planning, Bank bank, PlanInput input) {
    planning.reseed(input.seed);
    planning.aim(bank, input.options, input.listener, input.metric);
    return planning;
  }

  private static Optional<SoundPlan> next(Planning planning, Sound sound) {
    Plan plan = planning.plan(sound);
    return plan == null ? Optional.empty() : Optional.of(new SoundPlan(plan));
  }
}
