package dev.earshot.internal.control.engine;

import dev.earshot.internal.control.limiter.Reason;
import java.util.Arrays;

/** The voices now, and the plays since the engine opened. */
public final class EngineStats {
  public final int voices;
  public final int loops;
  public final int virtualLoops;
  public final long started;
  public final long stolen;
  public final long droppedEvents;
  private final long[] refusals;

  /** Call within a transaction. */
  EngineStats(VoiceManager all, EventQueue events) {
    voices = all.pools.oneShots().size();
    loops = all.pools.realLoops().size();
    virtualLoops = all.pools.virtualLoops().size();
    started = events.count(EngineEvent.Kind.START);
    stolen = events.count(EngineEvent.Kind.STOLEN);
    droppedEvents = events.dropped();
    refusals = events.refusals();
  }

  public long refused(Reason reason) {
    return refusals[reason.ordinal()];
  }

  public long refused() {
    return Arrays.stream(refusals).sum();
  }
}
