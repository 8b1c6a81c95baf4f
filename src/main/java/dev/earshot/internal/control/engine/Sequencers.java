package dev.earshot.internal.control.engine;

import dev.earshot.internal.control.transaction.Transaction;
import dev.earshot.internal.rendering.mixer.Mixer;
import dev.earshot.internal.threads.Workers;
import dev.earshot.spi.Mix;
import java.util.ArrayList;
import java.util.List;

/**
 * Keeps the playlists and scatterers supplied with voices: offline just before a block is rendered,
 * and in real time from a thread of its own. A recording holds each step with the clock that it
 * saw, and a replay takes those steps and no others.
 */
final class Sequencers {
  private static final int OFFLINE_FRAMES = 4 * Mix.BLOCK_FRAMES;

  private final Engine engine;
  private final Workers worker = new Workers("earshot-sequencer", this::advance);
  private final List<ClockedSequencer> running = new ArrayList<>();
  private volatile boolean any;
  private volatile boolean realTime;
  private boolean scripted;

  Sequencers(Engine engine) {
    this.engine = engine;
  }

  /** Call within a transaction. */
  void add(ClockedSequencer sequencer) {
    running.add(sequencer);
    any = true;
    if (realTime) {
      worker.wake();
    }
  }

  /**
   * Whether a scatterer has to leave its next sound out, because the cap on loops is filled by
   * scatterers that are nearer, or as near and older.
   */
  boolean isCrowdedOut(ScatterSequencer scatterer) {
    int places = engine.setup().maxLoops();
    if (running.size() <= places) {
      return false;
    }
    double distance = scatterer.owner.place.distance();
    boolean older = true;
    for (int i = 0; i < running.size() && places > 0; i++) {
      ClockedSequencer other = running.get(i);
      if (other.equals(scatterer)) {
        older = false;
      } else if (other instanceof ScatterSequencer rival && rival.isHeard()) {
        double theirs = rival.owner.place.distance();
        places -= theirs < distance || (theirs == distance && older) ? 1 : 0;
      }
    }
    return places == 0;
  }

  void keepToTheClock() {
    realTime = true;
  }

  /** Whether steps come only as {@link VoiceCommand.Advance}. Call within a transaction. */
  void followScript(boolean value) {
    scripted = value;
  }

  /** Brings one up to date, before the game changes its course. Call within a transaction. */
  void catchUp(ClockedSequencer sequencer) {
    long clock = sequencer.conductor.reached();
    try {
      if (!scripted && sequencer.advance(clock)) {
        engine.log().add(new VoiceCommand.Advance(sequencer.owner, clock));
      }
    } catch (OutOfMemoryError e) {
      throw engine.log().brokenBy(e);
    }
  }

  /** So that the events of this update are the latest. Offline, only the frame may decide. */
  void update() {
    if (realTime && any) {
      advance();
    }
  }

  /** Says whether any is still running. */
  private boolean advance() {
    try (Transaction t = engine.transaction()) {
      running.removeIf(sequencer -> sequencer.owner.state == VoiceControl.State.OVER);
      for (int i = 0; i < running.size(); i++) {
        catchUp(running.get(i));
      }
      any = !running.isEmpty();
      return any;
    }
  }

  /** The mixer as an output is to pull it. */
  Mix ahead(Mixer mixer) {
    return new Mix() {
      @Override
      public void render(float[] interleaved, int offset) {
        if (any && !realTime && mixer.frame() % OFFLINE_FRAMES == 0) {
          advance();
        }
        mixer.render(interleaved, offset);
      }

      @Override
      public void skip(int blocks, float[] spare) {
        mixer.skip(blocks, spare);
      }

      @Override
      public long forecastFrame() {
        return mixer.forecastFrame();
      }

      @Override
      public boolean forecast(float[] interleaved, int offset) {
        return mixer.forecast(interleaved, offset);
      }
    };
  }
}
