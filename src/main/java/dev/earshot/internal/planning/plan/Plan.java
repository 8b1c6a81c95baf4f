package dev.earshot.internal.planning.plan;

import dev.earshot.internal.planning.bank.Sound;
import java.util.List;

/** A sound with every number decided. */
public sealed interface Plan permits Plan.Single, Plan.Stack {
  /** The id of the sound that was planned; for a set that picks, the variant's. */
  String id();

  double level();

  double distance();

  /** The plans that sound together. */
  List<Single> parts();

  /** The plan of one recipe, loop or sample. */
  sealed interface Single extends Plan permits SynthPlan, SamplePlan {
    Sound.Single sound();

    /** NaN when the plan has no pan. */
    double pan();

    /** The factor that distance and occlusion have put on its lowpass cutoffs. */
    double brightness();

    @Override
    default String id() {
      return sound().id();
    }

    @Override
    default List<Single> parts() {
      return List.of(this);
    }
  }

  /** The audible variants of a set that plays them all. */
  record Stack(String id, List<Single> parts) implements Plan {
    @Override
    public double level() {
      return parts.stream().mapToDouble(Plan::level).max().orElse(0);
    }

    @Override
    public double distance() {
      return parts.get(0).distance();
    }
  }
}
