package dev.earshot.internal.control.engine;

import dev.earshot.internal.control.limiter.Reason;
import dev.earshot.internal.planning.plan.Plan;
import org.jspecify.annotations.Nullable;

/**
 * Something that happened; times are the engine's, in seconds.
 *
 * @param result the play concerned; a refusal as unknown if there is none
 * @param track what a playlist played for the track concerned
 */
public record EngineEvent(
    Kind kind,
    double time,
    String sound,
    PlayResult result,
    @Nullable Reason reason,
    @Nullable Caption caption,
    @Nullable VoiceControl track) {
  /** Null when no accepted play is concerned. */
  public @Nullable VoiceControl voice() {
    return result instanceof VoiceControl voice ? voice : null;
  }

  /** What sounds; null for a refusal, and for a playlist or a scatterer as a whole. */
  public @Nullable Plan plan() {
    VoiceControl voice = track != null ? track : voice();
    return voice == null || voice.isSequence() ? null : voice.plan();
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
    OUTPUT,
    TRACK,
    TRACK_END
  }

  /** The bearing is in radians from straight ahead, positive to the right, and NaN for none. */
  public record Caption(String text, @Nullable String speaker, double bearing) {}
}
