package dev.earshot;

import dev.earshot.internal.control.format.PlanWriter;
import dev.earshot.internal.planning.plan.Plan;
import dev.earshot.internal.planning.plan.SynthPlan;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** A sound with every number decided. Immutable; two plans are equal when their JSON is. */
public final class SoundPlan {

  private final Plan plan;

  SoundPlan(Plan plan) {
    this.plan = plan;
  }

  /** The sound's id; for a set that picks one, the variant's. */
  public String id() {
    return plan.id();
  }

  /** The gain that volume, distance and occlusion leave. */
  public double level() {
    return plan.level();
  }

  /** The metres from the listener. */
  public double distance() {
    return plan.distance();
  }

  /** From -1 on the left to 1 on the right; empty if both channels get the sound in full. */
  public OptionalDouble pan() {
    double pan = plan.parts().get(0).pan();
    return Double.isNaN(pan) ? OptionalDouble.empty() : OptionalDouble.of(pan);
  }

  /** The seconds until the last layer ends; empty for a loop, and where a file decides. */
  public OptionalDouble length() {
    double length = 0;
    for (Plan.Single part : plan.parts()) {
      length = Math.max(length, part instanceof SynthPlan synth ? synth.length() : Double.NaN);
    }
    return Double.isFinite(length) ? OptionalDouble.of(length) : OptionalDouble.empty();
  }

  /** The whole plan as one line of canonical JSON, the same on every JDK and platform. */
  public String toJson() {
    return PlanWriter.write(plan);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof SoundPlan that && toJson().equals(that.toJson());
  }

  @Override
  public int hashCode() {
    return toJson().hashCode();
  }

  @Override
  public String toString() {
    return toJson();
  }
}
