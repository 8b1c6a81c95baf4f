package dev.earshot.internal.engine;

import dev.earshot.internal.voice.Reason;
import java.util.Arrays;

/** The voices now, and the plays since the engine opened. */
public final class Tally {
  public final int voices;
  public final int loops;
  public final int virtualLoops;
  public final long started;
  public final long stolen;
  private final long[] refusals;

  /** Call within a turn. */
  Tally(Voices all, Journal journal) {
    voices = all.oneShots.voices().size();
    loops = all.loops.real().size();
    virtualLoops = all.loops.virtual().size();
    started = journal.count(EngineEvent.Kind.START);
    stolen = journal.count(EngineEvent.Kind.STOLEN);
    refusals = journal.refusals();
  }

  public long refused(Reason reason) {
    return refusals[reason.ordinal()];
  }

  public long refused() {
    return Arrays.stream(refusals).sum();
  }
}
