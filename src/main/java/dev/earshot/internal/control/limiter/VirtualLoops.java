package dev.earshot.internal.control.limiter;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The loops that only keep time. Scoring thousands of them at each step of the listener would cost
 * more than rendering the real ones, so each has a ceiling on its score that holds until the
 * listener has walked some way. Only those whose ceilings are high enough are scored.
 */
final class VirtualLoops<V extends Ranked> {
  private static final int GROUP = 16;

  final List<V> loops = new ArrayList<>();

  private double[] ceilings = new double[GROUP];
  private double[] goodUntil = new double[GROUP];

  /** For each group of loops: its highest ceiling, and when the first of them runs out. */
  private double[] groupCeilings = new double[1];

  private double[] groupGoodUntil = new double[1];
  private double walked;

  /** No loop scores above this. */
  private double highest = -1;

  void add(V loop) {
    loop.virtualIndex = loops.size();
    loops.add(loop);
    if (loops.size() > ceilings.length) {
      ceilings = Arrays.copyOf(ceilings, 2 * ceilings.length);
      goodUntil = Arrays.copyOf(goodUntil, ceilings.length);
      groupCeilings = Arrays.copyOf(groupCeilings, ceilings.length / GROUP);
      groupGoodUntil = Arrays.copyOf(groupGoodUntil, ceilings.length / GROUP);
    }
    changed(loop);
  }

  void remove(V loop) {
    int last = loops.size() - 1;
    int index = loop.virtualIndex;
    V moved = loops.get(last);
    moved.virtualIndex = index;
    loops.set(index, moved);
    ceilings[index] = ceilings[last];
    goodUntil[index] = goodUntil[last];
    groupGoodUntil[index / GROUP] = Double.NEGATIVE_INFINITY;
    loops.remove(last);
    loop.virtualIndex = -1;
  }

  /** Call when the loop has a new score of its own making. */
  void changed(V loop) {
    groupGoodUntil[loop.virtualIndex / GROUP] = Double.NEGATIVE_INFINITY;
    goodUntil[loop.virtualIndex] = Double.NEGATIVE_INFINITY;
    highest = Math.max(highest, loop.score);
  }

  void listenerMoved(double metres) {
    walked += metres;
    highest = Double.POSITIVE_INFINITY;
    // After a wild jump the sum would be too coarse to count small steps.
    if (walked > 1e9) {
      walked = 0;
      Arrays.fill(goodUntil, Double.NEGATIVE_INFINITY);
      Arrays.fill(groupGoodUntil, Double.NEGATIVE_INFINITY);
    }
  }

  boolean mayReach(double score) {
    return highest >= score;
  }

  /** The loop with the highest score, if that is {@code least} or more. */
  @Nullable V best(double least) {
    if (!mayReach(least)) {
      return null;
    }
    V best = null;
    for (int group = 0; group * GROUP < loops.size(); group++) {
      if (groupGoodUntil[group] < walked) {
        renewGroup(group);
      }
      if (groupCeilings[group] >= least) {
        best = bestIn(group, least, best);
      }
    }
    if (best != null && best.score >= least) {
      highest = best.score;
      return best;
    }
    highest = Math.nextDown(least);
    return null;
  }

  private @Nullable V bestIn(int group, double least, @Nullable V bestSoFar) {
    V best = bestSoFar;
    for (int i = group * GROUP; i < Math.min(loops.size(), (group + 1) * GROUP); i++) {
      if (ceilings[i] >= least) {
        V loop = loops.get(i);
        loop.score = loop.scoreIfNearer(0);
        best = best == null || loop.score > best.score ? loop : best;
      }
    }
    return best;
  }

  private void renewGroup(int group) {
    double ceiling = -1;
    double until = Double.POSITIVE_INFINITY;
    for (int i = group * GROUP; i < Math.min(loops.size(), (group + 1) * GROUP); i++) {
      if (goodUntil[i] < walked) {
        V loop = loops.get(i);
        double leeway = loop.distance() / 4;
        ceilings[i] = loop.scoreIfNearer(Math.max(Double.MIN_NORMAL, leeway));
        goodUntil[i] = loop.followsListener() ? walked + leeway : Double.POSITIVE_INFINITY;
      }
      ceiling = Math.max(ceiling, ceilings[i]);
      until = Math.min(until, goodUntil[i]);
    }
    groupCeilings[group] = ceiling;
    groupGoodUntil[group] = until;
  }
}
