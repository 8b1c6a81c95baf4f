package dev.earshot.internal.engine;

import dev.earshot.internal.engine.EngineEvent.Kind;
import dev.earshot.internal.mixer.Endings;
import dev.earshot.internal.mixer.Playback;
import dev.earshot.internal.mixer.Timeline;
import dev.earshot.internal.plan.Plan;
import dev.earshot.internal.realize.Realizer;
import dev.earshot.internal.text.Names;
import dev.earshot.internal.text.Warnings;
import dev.earshot.internal.voice.LoopRanking;
import dev.earshot.internal.voice.Reason;
import dev.earshot.internal.voice.VoiceLimiter;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The life of every play from its acceptance to its end. All calls are made within a turn. */
final class Voices {

  final Turn turn;
  final Warnings warnings;
  final BusTree buses;
  final VoiceLimiter<Handle> oneShots;
  final LoopRanking<Handle> loops;

  final OutputWatch output;

  final Stage stage;
  private final Sounder sounder;
  private final Endings endings;
  private final Journal journal;

  private long lastCatchUp = -1;

  Voices(
      EngineSetup setup,
      Turn turn,
      Stage stage,
      BusTree buses,
      Sounder sounder,
      Endings endings,
      OutputWatch output,
      Journal journal,
      Warnings warnings) {
    this.turn = turn;
    this.stage = stage;
    this.buses = buses;
    this.sounder = sounder;
    this.output = output;
    this.endings = endings;
    this.journal = journal;
    this.warnings = warnings;
    oneShots = new VoiceLimiter<>(setup.maxVoices(), setup.sampleRate(), this::steal);
    loops = new LoopRanking<>(setup.maxLoops(), this::ranked);
    buses.onHold = this::holdsChanged;
  }

  private void holdsChanged() {
    loops.real().forEach(loop -> loop.rescore(true));
    loops.rescoredAll();
  }

  void start(Handle handle, long startFrame) {
    handle.rescore(false);
    if (handle.loops) {
      loops.add(handle);
    } else {
      oneShots.enter(handle, handle.gates, startFrame);
    }
    journal.note(Kind.START, handle, turn.now());
    if (handle.isVirtual()) {
      journal.note(Kind.VIRTUAL, handle, turn.now());
      // Its bank may be gone by the time it is heard.
      sounder.fetchFiles(handle);
    } else {
      sounder.sound(handle);
    }
  }

  /** Replaces the voices with new ones at the handle's own time. */
  void restart(Handle handle) {
    sounder.release(handle, Realizer.SHORT_FADE_SECONDS);
    if (!handle.isVirtual()) {
      sounder.sound(handle);
    }
  }

  /** A play's files have loaded or failed; {@code better} replaces a loop's fallback. */
  void filesSettled(Handle handle, @Nullable Plan better) {
    if (!handle.isSounding() && !handle.isVirtual() && handle.clock.elapsed() > 0) {
      handle.clock.startOver();
    }
    if (better != null) {
      sounder.release(handle, Sounder.LOOP_SWAP_SECONDS);
      handle.replace(better);
    }
    if (!sounder.fetchFiles(handle)) {
      journal.refused(handle.id(), Reason.NOT_LOADED);
      finish(handle, Kind.END, turn.now());
    } else if (!handle.isVirtual()) {
      sounder.sound(handle);
    }
    changed(handle);
  }

  private void ranked(Handle loop) {
    journal.note(loop.isVirtual() ? Kind.VIRTUAL : Kind.REAL, loop, turn.now());
    if (!loop.isVirtual()) {
      sounder.resume(loop);
    } else if (loop.isInaudible()) {
      sounder.linger(loop);
    } else {
      sounder.release(loop, Sounder.LOOP_SWAP_SECONDS);
    }
  }

  List<Handle> fading() {
    return sounder.fading();
  }

  void stop(Handle handle, @Nullable Timeline on, double fadeSeconds) {
    if (handle.state == Handle.State.OVER) {
      return;
    }
    sounder.fadeOut(handle, on, fadeSeconds);
    if (handle.state == Handle.State.PLAYING) {
      if (handle.isVirtual() || !handle.isSounding()) {
        finish(handle, Kind.END, turn.now());
      } else {
        handle.state = Handle.State.STOPPING;
        unrank(handle);
        sounder.keepFading(handle);
      }
    }
  }

  void stopAll(double fadeSeconds) {
    // The virtual ones go first, or each would be promoted just to be stopped.
    Stream.of(loops.virtual(), loops.real(), oneShots.voices(), fading())
        .flatMap(List::stream)
        .toList()
        .forEach(handle -> stop(handle, null, fadeSeconds));
  }

  /** Ends every stopped play now, since the output may never render their last fades. */
  void endAll() {
    List.copyOf(fading()).forEach(handle -> finish(handle, Kind.END, turn.now()));
  }

  private void steal(Handle handle, Reason why) {
    handle.stolenFor = why;
    sounder.fadeOut(handle, null, handle.stealFade());
    finish(handle, Kind.STOLEN, turn.now());
  }

  private void unrank(Handle handle) {
    if (handle.loops) {
      loops.remove(handle);
    } else {
      oneShots.leave(handle, handle.gates);
    }
  }

  private void finish(Handle handle, Kind how, long frame) {
    boolean wasRanked = handle.state == Handle.State.PLAYING;
    if (wasRanked) {
      sounder.stopLingering(handle);
    } else {
      sounder.faded(handle);
    }
    handle.state = Handle.State.OVER;
    journal.note(how, handle, frame);
    if (wasRanked) {
      unrank(handle);
    }
  }

  /** Learns which voices have ended, and lets go of the loops that have died away. */
  void catchUp() {
    long now = turn.now();
    if (now == lastCatchUp) {
      return;
    }
    lastCatchUp = now;
    boolean loopsChanged = false;
    for (Playback ended = endings.poll(now); ended != null; ended = endings.poll(now)) {
      Part part = (Part) ended.owner();
      if (ended.voice().hasFailed()) {
        warnings.once(
            "Silenced " + Names.quote(part.plan.id()) + ": its signal ran away or failed");
      }
      ended.voice().release();
      Handle handle = part.handle;
      loopsChanged |= handle.loops;
      if (ended.hasExpired() && handle.state == Handle.State.PLAYING && part == handle.parts[0]) {
        journal.refused(handle.id(), Reason.STALLED);
      }
      if (part.ended(ended) && !handle.isSounding() && handle.state != Handle.State.OVER) {
        finish(handle, Kind.END, ended.endFrame());
      }
    }
    loopsChanged |= sounder.releaseSilentLoops();
    // Even a query can bring this about, and then its moment is heard.
    if (loopsChanged) {
      turn.log.add("tick", true);
    }
  }

  /** Call when a voice's own values have changed. */
  void changed(Handle handle) {
    if (handle.state == Handle.State.OVER) {
      return;
    }
    handle.rescore(!handle.isVirtual());
    if (handle.loops && handle.state == Handle.State.PLAYING) {
      loops.rescored(handle);
    }
    handle.steer(stage, turn.mailbox());
  }
}
