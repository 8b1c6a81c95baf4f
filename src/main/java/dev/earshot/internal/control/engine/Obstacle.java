package dev.earshot.internal.control.engine;

import dev.earshot.internal.control.bus.BusControl;
import org.jspecify.annotations.Nullable;

/**
 * One thing that weakens a voice on its way to the output.
 *
 * @param gain what it leaves; 0 for one that holds the voice back altogether
 * @param bus the bus that it acts on
 * @param by the snapshot, or the bus that ducks it
 * @param metres for the distance; otherwise NaN
 */
public record Obstacle(
    Kind kind, double gain, @Nullable String bus, @Nullable String by, double metres) {
  public enum Kind {
    HIDDEN,
    GAME_PAUSED,
    BUS_PAUSED,
    VOICE_PAUSED,
    MUTED,
    BUS_VOLUME,
    BANK_VOLUME,
    PLAYER_VOLUME,
    /** The fader or the mute of an attached room, in a recording. */
    ROOM_FADER,
    ROOM_SOLO,
    SNAPSHOT,
    DUCKED,
    DIALOGUE,
    VOLUME,
    STEM_GAIN,
    FAR,
    WALL,
    OCCLUDED,
    CONE,
    /** A loop that is virtual because others matter more. */
    LOOP_CAP,
    /** A loop that is virtual because it is under its own least level. */
    FAINT
  }

  /** Whether it holds the voice's time, and so its start too. */
  public boolean isPause() {
    return switch (kind) {
      case HIDDEN, GAME_PAUSED, BUS_PAUSED, VOICE_PAUSED -> true;
      default -> false;
    };
  }

  Obstacle(Kind kind, double gain) {
    this(kind, gain, null, null, Double.NaN);
  }

  Obstacle(Kind kind, double gain, BusControl bus, @Nullable String by) {
    this(kind, gain, bus.name(), by, Double.NaN);
  }
}
