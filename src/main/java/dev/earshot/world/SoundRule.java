package dev.earshot.world;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A rule of the game's own, asked before an object's definition. One that throws is logged and
 * skipped.
 */
@FunctionalInterface
public interface SoundRule {
  /**
   * The definition to use this time, whatever event it names; one with a chance of 0 silences the
   * event. Empty leaves the choice to the next rule, and then to the object.
   */
  Optional<SoundDefinition> choose(Trigger trigger);

  /** An event that has happened to an object. */
  final class Trigger {
    private final Emitter source;
    private final String event;
    private final long count;
    private final @Nullable Object detail;

    Trigger(Emitter source, String event, long count, @Nullable Object detail) {
      this.source = source;
      this.event = event;
      this.count = count;
      this.detail = detail;
    }

    /** The object; for a global event, one with tag 0 that has the global sounds. */
    public Emitter source() {
      return source;
    }

    /** The event, in lower case. */
    public String event() {
      return event;
    }

    /** How often it has happened to this object, this time included. */
    public long count() {
      return count;
    }

    /** What the game passed to {@link Emitter#emit(String, Object)}. */
    public Optional<Object> detail() {
      return Optional.ofNullable(detail);
    }
  }
}
