package dev.earshot.internal.control.engine;

import dev.earshot.internal.control.limiter.Reason;
import org.jspecify.annotations.Nullable;

/**
 * Something that happened; times are the engine's, in seconds.
 *
 * @param result the play concerned; a refusal as unknown if there is none
 */
public record EngineEvent(
    Kind kind,
    double time,
    String sound,
    PlayResult result,
    @Nullable Reason reason,
    @Nullable Caption caption) {
  /** Null when no accepted play is concerned. */
  public @Nullable VoiceControl voice() {
    return result instanceof VoiceControl voice ? voice : null;
  }

  /** The public {@code SoundEvent.Type} has the same constants. */
  public enum Kind {
    START,
    REFUSED,
    STOLEN,
    END,
    VIRTUAL,
    REAL,
    CAPTION,
    OUTPUT
  }

  /** The bearing is in radians from straight ahead, positive to the right, and NaN for none. */
  public record Caption(String text, @Nullable String speaker, double bearing) {}
}
