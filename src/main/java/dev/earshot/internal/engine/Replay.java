package dev.earshot.internal.engine;

import dev.earshot.internal.load.Arrival;
import dev.earshot.internal.recipe.Asset;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Lets a recording decide what the race between the game, the loader and the mixer decided. */
public final class Replay {
  private final Turn turn;
  private final Voices voices;
  private final FileDemand files;
  private Set<Long> dropped = Set.of();
  private long oneShots;

  Replay(Turn turn, Voices voices, FileDemand files) {
    this.turn = turn;
    this.voices = voices;
    this.files = files;
  }

  /**
   * From now on the engine learns of endings only at a {@link #step}. With {@code ownFiles} a file
   * loads only through {@link #arrive}.
   */
  public void begin(boolean ownFiles) {
    try (Turn t = turn.begin()) {
      turn.replay = this;
      if (ownFiles) {
        files.library.followScript();
        files.loadAll();
      }
    }
  }

  /**
   * Call first in the turn of each recorded call.
   *
   * @param applied the frame at which the mixer got it
   * @param apart whether it began a batch
   * @param late which of the one-shots that it starts, counted from 0, a stall dropped
   */
  public void step(long applied, boolean apart, Set<Long> late) {
    turn.mailbox().holdUntil(applied, apart);
    dropped = late;
    oneShots = 0;
    voices.catchUp();
  }

  /** Call within a step. */
  public void arrive(Arrival arrival, @Nullable Asset copy) {
    files.arrive(arrival, copy);
  }

  boolean dropsNext() {
    return dropped.contains(oneShots++);
  }

  /** Leaves the engine to itself, if it was not already. */
  public void end() {
    try (Turn t = turn.begin()) {
      turn.replay = null;
    }
  }
}
