package dev.earshot.internal.control.engine;

import dev.earshot.internal.control.limiter.VoiceGroup;
import dev.earshot.internal.planning.bank.BusSpec;
import dev.earshot.internal.planning.bank.Range;
import dev.earshot.internal.planning.plan.PlayOption;
import dev.earshot.internal.planning.plan.PlayOptions;
import dev.earshot.internal.rendering.mixer.Timeline;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What Earshot's own features may add to a play.
 *
 * @param bus replaces the sound's own
 * @param pinned never stolen, never virtual, outside the caps, and waits for its files
 * @param gate one more to pass
 * @param timeline the play's first frame is this timeline's, even if it joins later
 * @param fadeIn the seconds from its first frame to its full level
 * @param gains multiplied together, and live; the play then has no rise from silence of its own
 * @param ducks whether the ducking is in while it sounds
 * @param forgetful chooses takes and variants as if nothing had played before
 * @param uncaptioned the bank's caption is not shown, since the caller has words of its own
 * @param equalPower its fades in and out are halves of a crossfade, and not straight lines
 * @param plain it is admitted and ranked by its priority and level alone, so music competes with
 *     effects, and silence loses no place. An effect does not wait for its files, a fade for a
 *     pause, nor a seek for a delay. A version 1 recording's plays are plain
 */
public record PlayRules(
    @Nullable String bus,
    boolean pinned,
    @Nullable VoiceGroup<VoiceControl> gate,
    @Nullable Timeline timeline,
    double fadeIn,
    List<Range> gains,
    boolean ducks,
    boolean forgetful,
    boolean uncaptioned,
    boolean equalPower,
    boolean plain) {
  public static final PlayRules NONE = new PlayRules(null, false, null);

  static final PlayRules PINNED = new PlayRules(null, true, null);

  public PlayRules(@Nullable String bus, boolean pinned, @Nullable VoiceGroup<VoiceControl> gate) {
    this(bus, pinned, gate, null, 0, List.of(), false, false, false, false, false);
  }

  /** A cue: its seed alone decides it, so peers who skipped different plays still agree. */
  public static PlayRules cue(@Nullable VoiceGroup<VoiceControl> gate) {
    return new PlayRules(null, false, gate, null, 0, List.of(), false, true, false, false, false);
  }

  /** A stem of a score, or a stinger. */
  public static PlayRules onTimeline(
      @Nullable String bus, Timeline timeline, double fadeIn, List<Range> gains) {
    return new PlayRules(
        bus, true, null, timeline, fadeIn, gains, false, false, false, true, false);
  }

  public static PlayRules dialogue() {
    return new PlayRules(
        BusSpec.DIALOGUE, true, null, null, 0, List.of(), true, false, true, false, false);
  }

  /** A piece of music that is in no score. */
  public static PlayRules music(String bus, double fadeIn) {
    return new PlayRules(
        bus, true, null, null, fadeIn, List.of(), false, false, false, true, false);
  }

  /** The bus that a feature or the game asks for. */
  @Nullable String busOf(PlayOptions options) {
    return bus != null ? bus : options.name(PlayOption.BUS);
  }

  PlayRules pin() {
    return new PlayRules(
        bus, true, gate, timeline, fadeIn, gains, ducks, forgetful, uncaptioned, equalPower, plain);
  }

  public PlayRules withoutCaption() {
    return new PlayRules(
        bus, pinned, gate, timeline, fadeIn, gains, ducks, forgetful, true, equalPower, plain);
  }
}
