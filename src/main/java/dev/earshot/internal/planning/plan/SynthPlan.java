package dev.earshot.internal.planning.plan;

import dev.earshot.internal.planning.bank.Sound;
import java.util.List;

/**
 * The plan of a recipe or a loop. A loop's length and durations are infinite.
 *
 * @param rate already applied to the layers; a loop's live values need it again
 */
public record SynthPlan(
    Sound.Single sound,
    double level,
    double distance,
    double pan,
    double brightness,
    double rate,
    double length,
    List<PlannedLayer> layers)
    implements Plan.Single {
  int work() {
    int work = 0;
    for (int i = 0; i < layers.size(); i++) {
      work += layers.get(i).spec().work();
    }
    return work;
  }

  /** Too far to hear, and planned only because the recipe asks for that. */
  public boolean silent() {
    return layers.isEmpty();
  }
}
