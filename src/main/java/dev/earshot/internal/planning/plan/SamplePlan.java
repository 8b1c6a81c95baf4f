package dev.earshot.internal.planning.plan;

import dev.earshot.internal.planning.bank.Sample;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The plan of a recorded sound. */
public record SamplePlan(
    Sample sound,
    double level,
    double distance,
    double pan,
    double brightness,
    double rate,
    boolean indoor,
    double farMix,
    @Nullable String tier,
    List<PlannedTake> layers)
    implements Plan.Single {
  public enum Role {
    CLOSE,
    FAR,
    TAIL
  }

  /** {@code index} is the take's place in its list, and {@code at} its start in seconds. */
  public record PlannedTake(Role role, Sample.Take take, int index, double gain, double at) {}

  public double cutoff() {
    return Attenuation.OPEN_CUTOFF * brightness;
  }
}
