package dev.earshot.internal.rendering.mixer;

import dev.earshot.internal.rendering.dsp.Block;
import dev.earshot.internal.rendering.voice.SoundingVoices;
import dev.earshot.spi.Mix;

/**
 * Runs ahead of the mix, so that an output has something to play while the JVM stands still. Each
 * foreseeable voice, bus and effect has a twin. The twins take the mix's state, and run on from it
 * with no commands; when a command has outdated them, they start from the mix again. Nothing here
 * changes the mix.
 */
final class Forecaster {
  /** How far the mix has strayed from the forecast. */
  enum Change {
    NONE(Double.POSITIVE_INFINITY),
    /** Steering, which a game may do in every frame. */
    GRADUAL(0.25),
    /** A start, a stop, a pause or a change to a bus. */
    SUDDEN(0.06);

    /** The least seconds between two fresh starts for it, which bounds the cost. */
    private final double patience;

    Change(double patience) {
      this.patience = patience;
    }
  }

  private final SoundingVoices voices;
  private final BusGraph graph;
  private final SoundingVoices twinVoices = new SoundingVoices(null);
  private final BusGraph twinGraph;
  private final int sampleRate;
  private final long reach;

  private MixBus[] twinBuses = {};
  private Change change = Change.NONE;

  /** When the twins last started again, and when they last did for a sudden change. */
  private long startedAt = Integer.MIN_VALUE;

  private long jumpedAt = Integer.MIN_VALUE;

  /** The first frame of the twins' next block. */
  private long next;

  /** The frame from which all that was ever foreseen is silent. */
  private long silentFrom;

  /** Whether the twins have anything left to give. */
  private boolean sounding;

  /** Whether they have reached as far as they will since they started. */
  private boolean complete = true;

  Forecaster(SoundingVoices voices, BusGraph graph) {
    this.voices = voices;
    this.graph = graph;
    twinGraph = graph.twin();
    sampleRate = graph.master.sampleRate;
    reach = (long) (Mix.FORECAST_SECONDS * sampleRate) / Block.FRAMES * Block.FRAMES;
  }

  void order(MixBus[] twins) {
    twinBuses = twins;
  }

  void note(Change latest) {
    if (latest.patience < change.patience) {
      change = latest;
    }
  }

  /** Starts again from the mix, which is at {@code now}, if it is time to. */
  long nextFrame(long now) {
    boolean overtaken = next < now;
    long age = now - (change == Change.SUDDEN ? jumpedAt : startedAt);
    boolean outdated = complete && (double) age >= change.patience * sampleRate;
    if (voices.foreseeable() == 0 && silentFrom <= now) {
      // A twin that was paused or silent would keep its samples for good.
      twinVoices.clear();
      sounding = false;
      complete = true;
      next = now;
    } else if (overtaken || outdated) {
      restart(now);
    }
    return next;
  }

  private void restart(long now) {
    graph.updateTwins();
    twinGraph.buses = twinBuses;
    twinGraph.rooms.copyFrom(graph.rooms);
    twinVoices.copyFrom(voices);
    jumpedAt = change == Change.SUDDEN ? now : jumpedAt;
    // A stream that has only just been opened cannot be read far ahead, so look once more.
    change = change == Change.SUDDEN ? Change.GRADUAL : Change.NONE;
    startedAt = now;
    next = now;
    sounding = true;
    complete = false;
  }

  boolean render(long now, float[] interleaved, int offset) {
    if (next < now || next >= now + reach || (!sounding && next >= silentFrom)) {
      complete = true;
      return false;
    }
    boolean fed = !twinVoices.isEmpty();
    twinGraph.beginBlock();
    twinVoices.render(next);
    sounding = twinGraph.finishBlock(next, interleaved, offset) || fed;
    next += Block.FRAMES;
    if (sounding) {
      silentFrom = Math.max(silentFrom, next);
    }
    return true;
  }
}
