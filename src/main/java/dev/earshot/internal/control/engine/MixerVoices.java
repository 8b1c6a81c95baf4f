package dev.earshot.internal.control.engine;

import dev.earshot.internal.control.load.SampleCache;
import dev.earshot.internal.control.transaction.Transaction;
import dev.earshot.internal.planning.bank.Loop;
import dev.earshot.internal.planning.bank.Routing;
import dev.earshot.internal.planning.plan.SamplePlan;
import dev.earshot.internal.platform.Spares;
import dev.earshot.internal.rendering.mixer.CommandQueue;
import dev.earshot.internal.rendering.mixer.MixerCommand;
import dev.earshot.internal.rendering.mixer.StartVoice;
import dev.earshot.internal.rendering.mixer.SteerVoice;
import dev.earshot.internal.rendering.mixer.Timeline;
import dev.earshot.internal.rendering.voice.Margins;
import dev.earshot.internal.rendering.voice.MixerVoice;
import dev.earshot.internal.rendering.voice.Realizer;
import dev.earshot.internal.rendering.voice.VoiceGains;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Gives plays their voices in the mixer, steers those, and takes them away. Calls are made within a
 * transaction.
 */
final class MixerVoices {
  /** How long a loop takes to give its place to a louder one. */
  static final double LOOP_SWAP_SECONDS = 0.05;

  /** A sound this long plays on through a pause of the JVM, as loops, music and dialogue do. */
  private static final double STEADY_SECONDS = 3;

  /** After this many time constants the loudest loop is far below hearing. */
  private static final int LINGER_TIME_CONSTANTS = 17;

  /** Out of the ranking but still heard: stopped voices, and loops that are dying away. */
  final List<VoiceControl> fading = new ArrayList<>();

  /** Whether a start ran out of memory, so that a voice which holds a place is still silent. */
  boolean behind;

  final RoomReverbs rooms;
  @Nullable Taps taps;

  private final Spares<SteerVoice> spareSteering = new Spares<>();
  private final Realizer realizer;
  private final SampleCache cache;
  private final StallGuard stalls;
  private final Transaction transaction;

  MixerVoices(
      Realizer realizer,
      SampleCache cache,
      RoomReverbs rooms,
      StallGuard stalls,
      Transaction transaction) {
    this.realizer = realizer;
    this.cache = cache;
    this.rooms = rooms;
    this.stalls = stalls;
    this.transaction = transaction;
  }

  /** Takes hold of the files that are there, and says whether any part can sound. */
  boolean fetchFiles(VoiceControl voice) {
    boolean any = false;
    for (VoicePart part : voice.parts) {
      any |= part.fetchFiles(cache);
    }
    return any;
  }

  /** Starts each part that is silent and has its files, at the voice's own time. */
  void start(VoiceControl voice) {
    try {
      for (VoicePart part : voice.parts) {
        if (part.mixerVoice == null
            && !part.isOver
            && !voice.awaitsFiles
            && part.fetchFiles(cache)) {
          start(
              part,
              voice.clock.elapsed(transaction.lead()),
              part.trigger != null
                  ? voice.clock.heard()
                  : voice.clock.position(transaction.lead()));
        }
      }
      steer(voice);
    } catch (OutOfMemoryError e) {
      behind = true;
    }
  }

  /** See {@link MixerVoice#startAt}; both are for the next block. */
  private void start(VoicePart part, long age, long position) {
    PlayRules rules = part.voice.rules;
    Placement place = part.voice.place;
    Routing routing = part.plan.sound().routing();
    Realizer.Start start =
        new Realizer.Start(
            position,
            part.loops,
            part.chains(),
            place.isPlaced(place.pan(part.plan)) && !place.hasExtent(routing),
            rules.timeline() == null,
            routing.cone() != null,
            part.margins);
    MixerVoice sound = realize(part, start);
    if (rules.equalPower()) {
      sound.crossfadeAbove(transaction.frames(Realizer.SHORT_FADE_SECONDS));
    }
    if (rules.plain()) {
      sound.letPauseEndFade();
    }
    sound.continueAfter(rules.timeline() == null ? 0 : rules.timeline().lead());
    sound.fadeIn(part.fadeIn >= 0 ? part.fadeIn : transaction.frames(part.voice.fadeIn()));
    sound.await(part.trigger);
    sound.belongTo(part, rules.ducks());
    sound.tap = taps == null ? null : taps.of(part.voice);
    if (part.repeats
        || part.voice.isSequence()
        || part.bus.mastered
        || sound.length() >= transaction.frames(STEADY_SECONDS)) {
      sound.makeForeseeable();
    }
    StartVoice command =
        new StartVoice(sound, part.trigger != null ? 0 : age, position, rules.timeline());
    if (!part.voice.loops && !rules.pinned() && age <= 0 && !part.bus.mastered) {
      stalls.guard(command);
    }
    transaction.queue().post(command);
    part.mixerVoice = sound;
    part.trigger = null;
    part.steering = null;
  }

  private MixerVoice realize(VoicePart part, Realizer.Start start) {
    if (part.voice.sequencer instanceof ClockedSequencer clocked) {
      return realizer.realize(clocked.conductor, part.bus.mix, part.bus.panner);
    }
    PcmInput pcm = part.voice.pcm;
    return pcm != null
        ? realizer.realize((SamplePlan) part.plan, pcm.queue, part.bus.mix, part.bus.panner, start)
        : realizer.realize(part.plan, part.recordings(), part.bus.mix, part.bus.panner, start);
  }

  /** Sends each part to where the voice's placement says. */
  void steer(VoiceControl voice) {
    CommandQueue queue = transaction.queue();
    if (!voice.isSequence()) {
      rooms.feed(voice);
    }
    for (VoicePart part : voice.parts) {
      MixerVoice sound = part.mixerVoice;
      if (sound != null) {
        if (part.repeats && !part.loops) {
          sound.prepareToRepeat();
        }
        if (part.steering == null || !queue.isFree(part.steering)) {
          part.steering = steering(sound);
        }
        Steering.aim(part.steering, part, sound.live());
        queue.post(part.steering);
      }
    }
    if (voice.sequencer != null) {
      voice.sequencer.steer();
    }
  }

  private SteerVoice steering(MixerVoice sound) {
    SteerVoice spare = spareSteering.take();
    if (spare == null) {
      return new SteerVoice(sound);
    }
    spare.retarget(sound);
    return spare;
  }

  /**
   * Takes a voice that has left the mixer from its part, and says whether it still was that part's.
   */
  boolean detach(VoicePart part, MixerVoice ended) {
    SteerVoice steering = part.steering;
    boolean current = part.ended(ended);
    if (current && steering != null && transaction.queue().hasApplied(steering)) {
      steering.retarget(null);
      spareSteering.add(steering);
    }
    return current;
  }

  void free(MixerVoice ended) {
    realizer.release(ended);
  }

  /** Ends the mixer voices, unless an earlier stop ends them sooner. */
  void fadeOut(VoiceControl voice, @Nullable Timeline on, double seconds) {
    long frames = transaction.frames(Math.max(seconds, Realizer.SHORT_FADE_SECONDS));
    if (voice.lingersUntil >= 0) {
      frames = Math.min(frames, Math.max(0, voice.lingersUntil - transaction.now()));
    }
    if (on != null || frames < voice.shortestStop || voice.clock.standsStill()) {
      for (VoicePart part : voice.parts) {
        stop(part, on, frames);
      }
      voice.shortestStop = on == null ? Math.min(voice.shortestStop, frames) : voice.shortestStop;
    }
  }

  private void stop(VoicePart part, @Nullable Timeline on, long frames) {
    if (part.mixerVoice != null) {
      transaction
          .queue()
          .post(
              new MixerCommand.StopVoice(
                  part.mixerVoice,
                  on,
                  transaction.lead(),
                  frames,
                  part.voice.clock.isPaused() || part.bus.held()));
    }
  }

  /** Fades the mixer voices out and forgets them, so that the play can have new ones. */
  void release(VoiceControl voice, double seconds) {
    rooms.leave(voice);
    stopLingering(voice);
    for (VoicePart part : voice.parts) {
      stop(part, null, transaction.frames(seconds));
      part.mixerVoice = null;
      part.isOver = false;
      part.fadeIn = -1;
      part.margins = Margins.NONE;
    }
  }

  /** Lets a loop that turned inaudible keep its mixer voices while they die away. */
  void linger(VoiceControl loop) {
    loop.lingersUntil =
        transaction.now() + transaction.frames(LINGER_TIME_CONSTANTS * smoothing(loop));
    fading.add(loop);
    steer(loop);
  }

  /** Sounds a loop again, with the mixer voices that it had if they still linger. */
  void resume(VoiceControl loop) {
    if (hasDiedAway(loop)) {
      release(loop, LOOP_SWAP_SECONDS);
    }
    stopLingering(loop);
    start(loop);
  }

  void stopLingering(VoiceControl loop) {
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

  private boolean hasDiedAway(VoiceControl loop) {
    return loop.lingersUntil >= 0 && loop.lingersUntil <= transaction.now();
  }

  private static double smoothing(VoiceControl loop) {
    double longest = VoiceGains.FOLLOW_SECONDS;
    for (VoicePart part : loop.parts) {
      if (part.plan.sound() instanceof Loop recipe) {
        longest = Math.max(longest, recipe.volumeSmoothing());
      }
    }
    return longest;
  }
}
