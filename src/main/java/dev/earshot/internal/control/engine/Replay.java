package dev.earshot.internal.control.engine;

import dev.earshot.internal.control.load.FileLoading;
import dev.earshot.internal.control.transaction.Transaction;
import java.util.Set;

/** Lets a recording decide what the race between the game, the loader and the mixer decided. */
public final class Replay {
  boolean hasBegun;

  private final Transaction transaction;
  private final StallGuard stalls;
  private final FileLoading files;
  private final Sequencers sequencers;
  private final Runnable catchUp;

  Replay(
      Transaction transaction,
      StallGuard stalls,
      FileLoading files,
      Sequencers sequencers,
      Runnable catchUp) {
    this.transaction = transaction;
    this.stalls = stalls;
    this.files = files;
    this.sequencers = sequencers;
    this.catchUp = catchUp;
  }

  /**
   * From now on the engine learns of endings only at a {@link #step}. With {@code ownFiles} a file
   * loads only through {@link BankCommand.FileLoaded}, and a playlist or a scatterer moves on only
   * through {@link VoiceCommand.Advance}.
   */
  public void begin(boolean ownFiles) {
    try (Transaction t = transaction.begin()) {
      hasBegun = true;
      transaction.onBegin(() -> {});
      if (ownFiles) {
        files.cache.followScript();
        sequencers.followScript(true);
        files.loadAll();
      }
    }
  }

  /**
   * Call first in the transaction of each recorded command.
   *
   * @param applied the frame at which the mixer got it
   * @param apart whether it began a batch
   * @param late which of the one-shots that it starts, counted from 0, a stall dropped
   */
  public void step(long applied, boolean apart, Set<Long> late) {
    transaction.queue().holdUntil(applied, apart);
    stalls.drop(late);
    catchUp.run();
  }

  /** Leaves the engine to itself, if it was not already. */
  public void end() {
    try (Transaction t = transaction.begin()) {
      transaction.onBegin(catchUp);
      sequencers.followScript(false);
      stalls.drop(Set.of());
    }
  }
}
