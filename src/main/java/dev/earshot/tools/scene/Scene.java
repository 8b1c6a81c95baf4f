package dev.earshot.tools.scene;

import java.util.List;
import java.util.function.Consumer;

/**
 * A timeline of calls, in order of time.
 *
 * @param steps those of a recording are read from its file as they are needed
 * @param seconds how long it lasts at least
 * @param end the second at which the sound is cut; infinite to let it ring out
 */
public record Scene(
    SceneHeader header, Iterable<Step> steps, List<Note> notes, double seconds, double end) {
  /** One line of a scene: what is done, and at which second. */
  public record Step(double time, Consumer<SceneRun> action) {}

  /** A step's {@code note}. */
  public record Note(double time, String text) {}
}
