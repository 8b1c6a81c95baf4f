package dev.earshot.internal.control.engine;

import dev.earshot.internal.planning.bank.Sound;
import dev.earshot.internal.rendering.mixer.ChangeTrigger;
import dev.earshot.internal.rendering.mixer.CommandQueue;
import dev.earshot.internal.rendering.mixer.Conduct;
import dev.earshot.internal.rendering.voice.ClockTrigger;
import dev.earshot.internal.rendering.voice.Conductor;
import dev.earshot.internal.rendering.voice.MixerVoice;
import dev.earshot.internal.rendering.voice.Trigger;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A sequencer whose owner is silent, and runs the {@link Conductor} on which the members are
 * scheduled. The conductor's clock counts frames. It waits at {@link #limit}, so a member that is
 * built late is delayed and never lost.
 */
abstract class ClockedSequencer extends Sequencer {
  /** The forecast's half second, and as much again for a stream to fill and a thread to wake. */
  private static final double AHEAD_SECONDS = 1;

  private static final int MOST_MEMBERS = 512;

  /** Bounds the work of one call, however many sounds fail or cannot be heard. */
  private static final int MOST_STEPS = 1024;

  final Conductor conductor = new Conductor();

  /** The earliest that the next member can be scheduled. */
  long limit;

  /** Whether it has no more to schedule. */
  boolean exhausted;

  /** As the banks last had it. */
  private Sound.Sequence spec;

  /** Whether no bank has it any longer. */
  private boolean removed;

  private long least;
  private long furthestLimit;
  private @Nullable Conduct conduct;

  ClockedSequencer(Engine engine, VoiceControl owner, Sound.Sequence spec, long seed) {
    super(engine, owner, seed);
    this.spec = spec;
  }

  Sound.Sequence spec() {
    return spec;
  }

  boolean isRemoved() {
    return removed;
  }

  /** What the clock gains in a frame. */
  double tempo() {
    return 1;
  }

  /** Its bank has been read again. All that starts up to the horizon may have been scheduled. */
  void reloaded(Sound.Sequence before, long horizon) {}

  /** Tells of the members that have started, and says whether there were any. */
  abstract boolean announce(long clock);

  /** Takes one step towards the next member; false if it has to wait for a file. */
  abstract boolean scheduleNext();

  @Override
  void start() {
    mixer.start(owner);
    advance(0);
  }

  /**
   * Does what is due once the clock has reached a value. It says whether anything was, and if not
   * has changed nothing, so that only such calls need recording.
   */
  boolean advance(long clock) {
    boolean changed = announce(clock);
    if (owner.state == VoiceControl.State.OVER || !owner.isSounding()) {
      return changed;
    }
    Sound.Sequence before = spec;
    boolean reloaded = followBanks();
    changed |= reloaded;
    double speed = owner.clock.rate() * owner.parts[0].bus.speed() * tempo();
    double horizon =
        (double) Math.max(clock, least) + (double) transaction.frames(AHEAD_SECONDS) * speed;
    if (reloaded) {
      reloaded(before, (long) horizon);
    }
    for (int step = 0; step < MOST_STEPS && isDue(horizon) && scheduleNext(); step++) {
      changed = true;
    }
    if (changed) {
      conduct();
      engine.voices.endIfDone(owner, transaction.now());
    }
    return changed;
  }

  private boolean isDue(double horizon) {
    return !exhausted && (double) limit <= horizon && members.size() < MOST_MEMBERS;
  }

  @SuppressWarnings("ReferenceEquality") // Asked many times a second.
  private boolean followBanks() {
    Sound latest = engine.bank().find(spec.id());
    if (latest != null && latest.getClass() == spec.getClass()) {
      boolean changed = latest != spec || removed;
      spec = (Sound.Sequence) latest;
      removed = false;
      return changed;
    }
    boolean changed = !removed;
    removed = true;
    return changed;
  }

  /** Moves the clock past every trigger so far; the next member's is then {@link #limit}. */
  void jump() {
    least = furthestLimit + 1;
    limit = least + transaction.lead();
    exhausted = false;
  }

  /** Schedules what is due after a {@link #jump}. */
  void refill() {
    advance(0);
    conduct();
  }

  /** Hands the conductor its course. */
  void conduct() {
    CommandQueue queue = transaction.queue();
    if (conduct == null || !queue.isFree(conduct)) {
      conduct = new Conduct(conductor);
    }
    furthestLimit = Math.max(furthestLimit, limit);
    conduct.least = least;
    conduct.limit = limit;
    conduct.tempo = tempo();
    conduct.gain = spec.gain();
    queue.post(conduct);
  }

  @Override
  boolean isExhausted() {
    return exhausted || super.isExhausted();
  }

  /** Puts a member into the mixer, to start at a time on the clock. */
  boolean enter(VoiceControl member, long trigger, long fadeIn) {
    for (VoicePart part : member.parts) {
      part.trigger = new ClockTrigger(conductor, trigger, fadeIn);
    }
    return enter(member);
  }

  /** See {@link ClockTrigger#fadeOut}. */
  void fadeOut(VoiceControl member, long from, long frames) {
    change(member, voice -> ChangeTrigger.fadeOut(voice, from, frames));
  }

  /** Ends a member unless it has started. */
  void cancel(VoiceControl member) {
    change(member, ChangeTrigger::cancel);
  }

  private void change(VoiceControl member, Function<MixerVoice, ChangeTrigger> change) {
    for (VoicePart part : member.parts) {
      if (part.mixerVoice != null) {
        transaction.queue().post(change.apply(part.mixerVoice));
      }
    }
  }

  /** The engine's frame at which a member's voice started, or -1. */
  static long startOf(@Nullable MixerVoice sound) {
    Trigger trigger = sound == null ? null : sound.trigger();
    return trigger == null ? -1 : trigger.reachedAt();
  }
}
