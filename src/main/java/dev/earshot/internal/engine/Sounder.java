package dev.earshot.internal.engine;

import dev.earshot.internal.load.Library;
import dev.earshot.internal.mixer.Timeline;
import dev.earshot.internal.realize.Realizer;
import dev.earshot.internal.realize.Steering;
import dev.earshot.internal.recipe.Loop;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gives plays their voices in the mixer, and takes them away. All calls are made within a turn. */
final class Sounder {
  /** How long a loop takes to give its place to a louder one. */
  static final double LOOP_SWAP_SECONDS = 0.05;

  /** After this many time constants the loudest loop is far below hearing. */
  private static final int LINGER_TIME_CONSTANTS = 17;

  /** Out of the ranking but still heard: stopped voices, and loops that are dying away. */
  private final List<Handle> fading = new ArrayList<>();

  private final Realizer realizer;
  private final Library library;
  private final Stage stage;
  private final Turn turn;

  Sounder(Realizer realizer, Library library, Stage stage, Turn turn) {
    this.realizer = realizer;
    this.library = library;
    this.stage = stage;
    this.turn = turn;
  }

  List<Handle> fading() {
    return fading;
  }

  /** Keeps a stopped play following its place while it fades. */
  void keepFading(Handle stopped) {
    fading.add(stopped);
  }

  void faded(Handle stopped) {
    fading.remove(stopped);
  }

  /** Takes hold of the files that are there, and says whether any part can sound. */
  boolean fetchFiles(Handle handle) {
    boolean any = false;
    for (Part part : handle.parts) {
      any |= part.fetchFiles(library);
    }
    return any;
  }

  /** Starts each part that is silent and has its files, at the handle's own time. */
  void sound(Handle handle) {
    for (Part part : handle.parts) {
      if (!part.isSounding() && part.fetchFiles(library)) {
        part.start(realizer, handle.clock.elapsed() - turn.lead(), turn);
      }
    }
    handle.steer(stage, turn.mailbox());
  }

  /** Ends the voices, unless an earlier stop ends them sooner. */
  void fadeOut(Handle handle, @Nullable Timeline on, double seconds) {
    long frames = turn.frames(Math.max(seconds, Realizer.SHORT_FADE_SECONDS));
    if (on != null || handle.stopsSooner(turn.now() + frames)) {
      for (Part part : handle.parts) {
        part.stop(on, turn.lead(), frames, turn.mailbox());
      }
    }
  }

  /** Fades the voices out and forgets them, so that the play can have new ones. */
  void release(Handle handle, double seconds) {
    stopLingering(handle);
    for (Part part : handle.parts) {
      part.stop(null, turn.lead(), turn.frames(seconds), turn.mailbox());
      part.detach();
    }
  }

  /** Lets a loop that turned inaudible keep its voices while they die away. */
  void linger(Handle loop) {
    loop.lingersUntil = turn.now() + turn.frames(LINGER_TIME_CONSTANTS * smoothing(loop));
    fading.add(loop);
    loop.steer(stage, turn.mailbox());
  }

  /** Sounds a loop again, with the voices that it had if they still linger. */
  void resume(Handle loop) {
    if (hasDiedAway(loop)) {
      release(loop, LOOP_SWAP_SECONDS);
    }
    stopLingering(loop);
    sound(loop);
  }

  void stopLingering(Handle loop) {
    if (loop.lingersUntil >= 0) {
      loop.lingersUntil = -1;
      fading.remove(loop);
    }
  }

  /** Lets go of the loops that have died away, and says whether there were any. */
  boolean releaseSilentLoops() {
    int before = fading.size();
    for (int i = before - 1; i >= 0; i--) {
      if (hasDiedAway(fading.get(i))) {
        release(fading.get(i), LOOP_SWAP_SECONDS);
      }
    }
    return fading.size() < before;
  }

  private boolean hasDiedAway(Handle loop) {
    return loop.lingersUntil >= 0 && loop.lingersUntil <= turn.now();
  }

  private static double smoothing(Handle loop) {
    double longest = Steering.FOLLOW_SECONDS;
    for (Part part : loop.parts) {
      if (part.plan.sound() instanceof Loop recipe) {
        longest = Math.max(longest, recipe.volumeSmoothing());
      }
    }
    return longest;
  }
}
