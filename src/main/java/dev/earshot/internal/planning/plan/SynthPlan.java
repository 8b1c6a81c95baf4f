package dev.earshot.internal.planning.plan;

import dev.earshot.internal.planning.bank.Sound;
import dev.earshot.internal.planning.bank.SourceSpec;
import java.util.ArrayList;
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

  /** The source of each layer that plays a recording, in the order of the layers. */
  public List<SourceSpec.Recorded> recordings() {
    List<SourceSpec.Recorded> found = List.of();
    for (int i = 0; i < layers.size(); i++) {
      if (layers.get(i).spec().source() instanceof SourceSpec.Recorded source) {
        found = found.isEmpty() ? new ArrayList<>() : found;
        found.add(source);
      }
    }
    return found;
  }

  /** Too far to hear, and planned only because the recipe asks for that. */
  public boolean silent() {
    return layers.isEmpty();
  }
}
