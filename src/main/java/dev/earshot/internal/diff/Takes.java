package dev.earshot.internal.diff;

import dev.earshot.Internals;
import dev.earshot.Play;
import dev.earshot.internal.planning.bank.Bank;
import dev.earshot.internal.planning.bank.Sample;
import dev.earshot.internal.planning.bank.Sound;
import dev.earshot.internal.planning.plan.Planning;
import dev.earshot.internal.planning.plan.PlayOptions;
import dev.earshot.internal.planning.plan.RandomStream;
import dev.earshot.internal.planning.plan.SamplePlan;
import dev.earshot.internal.planning.plan.Surroundings;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Finds the seeds that draw each take of a sample, which a few seeds would mostly miss. */
final class Takes {
  static final int MOST_SEEDS = 100;

  private final Sound sound;
  private final Bank bank;
  private final double metres;
  private final Set<String> drawn = new HashSet<>();

  Takes(Sound sound, Bank bank, double metres) {
    this.sound = sound;
    this.bank = bank;
    this.metres = metres;
  }

  /** Whether the first play of an engine with this seed has a take that no earlier call drew. */
  boolean drawsNew(int seed, Play play, Map<String, Double> params) {
    if (!(sound instanceof Sample)) {
      return false;
    }
    PlayOptions options = Internals.options(play);
    for (Map.Entry<String, Double> param : params.entrySet()) {
      options = options.withParam(param.getKey(), param.getValue());
    }
    Planning planning = new Planning(Surroundings.NONE, new RandomStream(seed));
    planning.aim(bank, options, metres, 0, 0);
    int known = drawn.size();
    if (planning.plan(sound) instanceof SamplePlan plan) {
      plan.layers().forEach(layer -> drawn.add(layer.take().url()));
    }
    return drawn.size() > known;
  }
}
