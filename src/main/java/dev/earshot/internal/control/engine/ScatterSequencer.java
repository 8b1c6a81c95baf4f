package dev.earshot.internal.control.engine;

import dev.earshot.internal.control.transaction.Transaction;
import dev.earshot.internal.planning.bank.Range;
import dev.earshot.internal.planning.bank.Sample;
import dev.earshot.internal.planning.bank.ScatterSpec;
import dev.earshot.internal.planning.bank.Sound;
import dev.earshot.internal.planning.plan.Plan;
import dev.earshot.internal.planning.plan.PlayOptions;
import dev.earshot.internal.planning.plan.RandomStream;
import dev.earshot.internal.planning.spatial.Point;
import dev.earshot.internal.rendering.voice.MixerVoice;
import dev.earshot.internal.rendering.voice.Realizer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Plays a scatterer's sounds. If a parameter sets the time between them, they are scheduled a
 * second of the clock apart and the parameter sets its tempo, so that a change is heard at once.
 */
final class ScatterSequencer extends ClockedSequencer {
  private static final double GIVE_WAY_SECONDS = 0.03;

  /** One sound in the mixer. Its times are the conductor's. */
  private static final class Shot {
    final Sound sound;
    final VoiceControl voice;
    final long trigger;

    /** From the scatterer's centre; null if it is at the scatterer's own place. */
    final @Nullable Point offset;

    double end;
    boolean started;

    Shot(Sound sound, VoiceControl voice, long trigger, @Nullable Point offset, double end) {
      this.sound = sound;
      this.voice = voice;
      this.trigger = trigger;
      this.offset = offset;
      this.end = end;
    }
  }

  /** Apart from the plans' numbers, so that what the listener can hear does not move the times. */
  private final RandomStream choices = new RandomStream(random.state() + 1L);

  private final List<Shot> shots = new ArrayList<>();

  /** When the next sound is due. It is not rounded, so that no error adds up. */
  private double next;

  ScatterSequencer(Engine engine, VoiceControl owner, ScatterSpec spec, long seed) {
    super(engine, owner, spec, seed);
    boolean regular = !(spec.every() instanceof Range.Between) && spec.jitter() == 0;
    next = regular ? 0 : choices.next() * interval();
    limit = Math.round(next);
  }

  /** Whether it has sounds in the mixer that nothing silences, and is not on its way out. */
  boolean isHeard() {
    return !members.isEmpty()
        && owner.state == VoiceControl.State.PLAYING
        && !owner.clock.isPaused()
        && !owner.parts[0].bus.isSilent()
        && owner.volume.peak(owner.parts[0].plan.sound()) > 0;
  }

  private ScatterSpec scatter() {
    return (ScatterSpec) spec();
  }

  @Override
  double tempo() {
    if (!(scatter().every() instanceof Range.Live live)) {
      return 1;
    }
    double every = live.at(owner.place.parameter(live.param()));
    return every > 0 ? 1 / ScatterSpec.EVERY.clamp(every) : 0;
  }

  @Override
  boolean follows(String parameter) {
    return scatter().every() instanceof Range.Live live && live.param().equals(parameter);
  }

  private double interval() {
    Range every = scatter().every();
    double seconds = every instanceof Range.Live ? 1 : choices.within(every);
    return seconds
        * (1 + scatter().jitter() * (2 * choices.next() - 1))
        * (double) transaction.frames(1);
  }

  @Override
  boolean scheduleNext() {
    if (isRemoved()) {
      exhausted = true;
      return true;
    }
    List<String> sounds = scatter().sounds();
    Sound sound = engine.catalog.find(sounds.get((int) (choices.peek(0) * sounds.size())));
    if (isLoading(sound, unplaced())) {
      return false;
    }
    choices.skip(1);
    Point offset = offset();
    Placement place = owner.place;
    if (offset != null) {
      place = new Placement(unplaced(), engine.acoustics);
      place.alwaysPans = true;
      place.moveBeside(owner.place, offset);
    }
    PlayOptions options = place.describe(unplaced());
    Plan plan = plan(engine.sequencers.isCrowdedOut(this) ? null : sound, options);
    VoiceControl voice =
        plan == null || !reaches(sound, plan, place) ? null : member(plan, options, 0);
    if (sound != null && voice != null) {
      voice.place = place;
      schedule(sound, voice, offset);
    }
    next += interval();
    limit = Math.max(limit + 1, Math.round(next));
    return true;
  }

  /** Of its sounds' limits only the distance holds: its own times and voices replace the rest. */
  private boolean reaches(@Nullable Sound sound, Plan plan, Placement place) {
    Sound.Single lead = plan.parts().get(0).sound();
    double distance = lead.routing().surface(place.distance());
    return sound != null
        && distance < Math.min(engine.catalog.maxDistance(sound), engine.catalog.maxDistance(lead));
  }

  /** A shorter time between sounds need not wait for the longer one that is running. */
  @Override
  void reloaded(Sound.Sequence before, long horizon) {
    if (!((ScatterSpec) before).every().equals(scatter().every()) && limit > horizon) {
      next = Math.min(next, (double) horizon + choices.next() * interval());
      limit = Math.round(next);
    }
  }

  private @Nullable Point offset() {
    Range distance = scatter().distance();
    if (distance == null) {
      return null;
    }
    double metres = choices.within(distance);
    double angle = 2 * Math.PI * choices.next();
    return engine.acoustics.metric.toGame(
        new Point(metres * StrictMath.sin(angle), 0, metres * StrictMath.cos(angle)));
  }

  private void schedule(Sound sound, VoiceControl voice, @Nullable Point offset) {
    if (!enter(voice, limit, 0)) {
      return;
    }
    if (voice.plan().parts().get(0).sound() instanceof Sample sample && sample.choke() != null) {
      makeRoom(sample.id(), sample.choke().limits().maxConcurrent(), sample.choke().fade());
    }
    makeRoom(null, scatter().voices(), GIVE_WAY_SECONDS);
    long length = 0;
    for (VoicePart part : voice.parts) {
      length = Math.max(length, part.mixerVoice == null ? 0 : part.mixerVoice.length());
    }
    shots.add(new Shot(sound, voice, limit, offset, (double) limit + (double) length * tempo()));
  }

  /** Has the oldest give way to the next, if that many will sound then: of one id, or of any. */
  private void makeRoom(@Nullable String id, int most, double fadeSeconds) {
    int sounding = 0;
    for (int i = shots.size() - 1; i >= 0; i--) {
      Shot shot = shots.get(i);
      if (shot.end > (double) limit
          && (id == null || id.equals(shot.voice.id()))
          && ++sounding >= most) {
        shot.end = (double) limit;
        fadeOut(
            shot.voice,
            limit,
            transaction.frames(Math.max(fadeSeconds, Realizer.SHORT_FADE_SECONDS)));
      }
    }
  }

  @Override
  boolean announce(long clock) {
    boolean any = false;
    for (int i = 0; i < shots.size() && shots.get(i).trigger < clock; i++) {
      Shot shot = shots.get(i);
      if (!shot.started) {
        shot.started = true;
        any = true;
        caption(shot.sound, shot.voice);
      }
    }
    return any;
  }

  @Override
  void ended(VoiceControl member, MixerVoice sound) {
    Shot shot = shots.remove(members.indexOf(member));
    super.ended(member, sound);
    if (!shot.started && startOf(sound) >= 0) {
      caption(shot.sound, member);
    }
  }

  /** A sound round the listener stays where it started; one round a position moves with that. */
  @Override
  void steer() {
    for (int i = 0; i < shots.size(); i++) {
      Shot shot = shots.get(i);
      if (shot.offset != null && (owner.place.positioned || !shot.started)) {
        shot.voice.place.moveBeside(owner.place, shot.offset);
      }
      mixer.steer(shot.voice);
    }
    conduct();
  }

  /** It has no time to tell, or to seek in. */
  @Override
  public double heardSeconds(VoiceControl voice, long latency, Transaction t) {
    return 0;
  }

  @Override
  public void seek(VoiceControl voice, double seconds) {}

  /** After {@code false} no more sounds start, and it ends when the last has. */
  @Override
  void repeat(boolean value) {
    if (value && exhausted) {
      jump();
      next = (double) limit;
      refill();
    } else if (!value && !exhausted) {
      exhausted = true;
      members.forEach(this::cancel);
      engine.voices.endIfDone(owner, transaction.now());
    }
  }
}
