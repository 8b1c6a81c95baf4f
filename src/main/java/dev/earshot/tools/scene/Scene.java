package dev.earshot.tools.scene;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A timeline of calls, in order of time.
 *
 * @param end the second at which the sound is cut; infinite to let it ring out
 */
public record Scene(SceneHeader header, List<Step> steps, double end) {
  /** One line of a scene: what is done, and at which second. */
  public record Step(double time, Consumer<SceneRun> action, @Nullable String note) {}

  /** How long it lasts at least. */
  public double seconds() {
    if (Double.isFinite(end)) {
      return end;
    }
    return steps.isEmpty() ? 0 : steps.get(steps.size() - 1).time();
  }
}
