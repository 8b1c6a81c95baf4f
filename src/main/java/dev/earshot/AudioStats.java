package dev.earshot;

import dev.earshot.internal.control.engine.EngineStats;
import dev.earshot.internal.control.limiter.Reason;
import dev.earshot.spi.OutputStatus;
import java.util.Locale;

/** An immutable snapshot of how busy an engine is. */
public final class AudioStats {
  private final EngineStats counts;
  private final OutputStatus output;

  AudioStats(EngineStats counts, OutputStatus output) {
    this.counts = counts;
    this.output = output;
  }

  /** The one-shots that hold a place now. */
  public int voices() {
    return counts.voices;
  }

  /** The loops that are being rendered. */
  public int loops() {
    return counts.loops;
  }

  /** The loops that only keep time. */
  public int virtualLoops() {
    return counts.virtualLoops;
  }

  /** The plays accepted since the engine opened. */
  public long started() {
    return counts.started;
  }

  /** The voices that have given way to others. */
  public long stolen() {
    return counts.stolen;
  }

  /** The plays refused, for any reason. */
  public long refused() {
    return counts.refused();
  }

  /** The plays refused for one reason. */
  public long refused(Refusal reason) {
    return counts.refused(Reason.valueOf(reason.name()));
  }

  /** The events lost because 65,536 were waiting for {@link Audio#update}, or memory ran out. */
  public long droppedEvents() {
    return counts.droppedEvents;
  }

  /** How often the device has run out of sound. */
  public long underruns() {
    return output.underruns();
  }

  /** The seconds between a frame's rendering and its being heard. */
  public double latency() {
    return output.latency();
  }

  @Override
  public String toString() {
    return String.format(
        Locale.ROOT,
        "%d voices, %d loops, %d virtual; %d started, %d stolen, %d refused; %d underruns, %.0f ms",
        voices(),
        loops(),
        virtualLoops(),
        started(),
        stolen(),
        refused(),
        underruns(),
        latency() * 1000);
  }
}
