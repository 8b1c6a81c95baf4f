package dev.earshot.internal.planning.plan;

import dev.earshot.internal.planning.bank.SoundSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * What the sets of one play choose. They draw before any sound does, so their choices can be read
 * off the stream without planning, and admission sees the very variants that will play.
 */
final class SetChoices {
  private final List<SoundSet> sets = new ArrayList<>();
  private int[] variants = new int[4];
  private double[] rates = new double[4];
  private int draws;

  void clear() {
    sets.clear();
    draws = 0;
  }

  /** Decides the next set, leaving the stream as it is, and gives the choice's index. */
  int choose(SoundSet set, TakeMemory memory, RandomStream random) {
    int index = sets.size();
    if (index == variants.length) {
      variants = Arrays.copyOf(variants, 2 * index);
      rates = Arrays.copyOf(rates, 2 * index);
    }
    boolean picks = !set.all() && set.variants().size() > 1;
    variants[index] = picks ? pick(set, barred(set, memory), random.peek(draws++)) : 0;
    double spread = set.maxRate() - set.minRate();
    rates[index] = set.minRate() + (spread == 0 ? 0 : random.peek(draws++) * spread);
    sets.add(set);
    return index;
  }

  int variant(int index) {
    return variants[index];
  }

  double rate(int index) {
    return rates[index];
  }

  /** How many numbers the choices have used. */
  int draws() {
    return draws;
  }

  @SuppressWarnings("ReferenceEquality") // A bank holds each set once.
  private int barred(SoundSet set, TakeMemory memory) {
    if (set.repeat()) {
      return -1;
    }
    for (int i = sets.size() - 1; i >= 0; i--) {
      if (sets.get(i) == set) {
        return variants[i];
      }
    }
    return memory.last(set.id(), TakeMemory.VARIANT);
  }

  private static int pick(SoundSet set, int barred, double random) {
    List<Double> weights = set.weights();
    double total = 0;
    for (int i = 0; i < weights.size(); i++) {
      total += i == barred ? 0 : weights.get(i);
    }
    double target = random * total;
    // If only the barred variant has any weight, it has to repeat.
    int pick = Math.max(0, Math.min(barred, weights.size() - 1));
    double passed = 0;
    for (int i = 0; i < weights.size() && passed <= target; i++) {
      if (i != barred && weights.get(i) > 0) {
        pick = i;
        passed += weights.get(i);
      }
    }
    return pick;
  }
}
