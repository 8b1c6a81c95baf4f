package dev.earshot.internal.control.engine;

import dev.earshot.internal.control.transaction.Transaction;
import dev.earshot.internal.planning.bank.Sound;
import dev.earshot.internal.planning.plan.Plan;
import dev.earshot.internal.planning.plan.PlayOption;
import dev.earshot.internal.planning.plan.PlayOptions;
import dev.earshot.internal.planning.plan.RandomStream;
import dev.earshot.internal.planning.plan.TakeMemory;
import dev.earshot.internal.rendering.voice.MixerVoice;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Starts and stops further voices, its members, under one play, its owner. A member is built ahead
 * of its time and waits in the mixer for a {@link Trigger}. The game never holds one, and no cap
 * counts it. Calls are made within a transaction.
 */
abstract class Sequencer implements Transport {
  final Engine engine;
  final VoiceControl owner;
  final Transaction transaction;
  final MixerVoices mixer;

  /** Its own, so that when it plans does not change what any other play draws. */
  final RandomStream random;

  /** Those that have a voice in the mixer, oldest first. */
  final List<VoiceControl> members = new ArrayList<>();

  private final TakeMemory memory = new TakeMemory();

  Sequencer(Engine engine, VoiceControl owner, long seed) {
    this.engine = engine;
    this.owner = owner;
    transaction = engine.transaction;
    mixer = engine.mixerVoices;
    random = new RandomStream(seed);
  }

  /** Puts the owner and its first members into the mixer. */
  abstract void start();

  /** Has the members follow the owner, or the listener. */
  abstract void steer();

  /** The game has said whether the owner begins again at its end. */
  abstract void repeat(boolean value);

  /**
   * The owner is about to be stopped.
   *
   * @param all whether everything is, so that nothing may follow
   * @return the seconds over which the owner is to fade
   */
  double stop(double fadeSeconds, boolean all) {
    return fadeSeconds;
  }

  /** Whether it has a use for an engine parameter. */
  boolean follows(String parameter) {
    return false;
  }

  /** Whether nothing is left to play once the members have ended. */
  boolean isExhausted() {
    return !owner.isSounding() && (owner.stopped || owner.parts[0].isOver);
  }

  /** The last voice of a member has left the mixer. */
  void ended(VoiceControl member, MixerVoice sound) {
    members.remove(member);
    member.state = VoiceControl.State.OVER;
    mixer.rooms.leave(member);
    member.release();
  }

  /** Options that say all that the game has said of the owner but its place, volume and rate. */
  PlayOptions unplaced() {
    PlayOptions options =
        PlayOptions.DEFAULT
            .with(PlayOption.LOOP, 0)
            .with(PlayOption.OCCLUSION, 0)
            .withSeed(nextSeed());
    options = with(options, PlayOption.INTENSITY, owner.options.get(PlayOption.INTENSITY));
    options = with(options, PlayOption.FREQUENCY, owner.place.frequency);
    Boolean indoor = owner.options.indoor();
    return owner.place.withParameters(indoor == null ? options : options.withIndoor(indoor));
  }

  private static PlayOptions with(PlayOptions options, PlayOption option, double value) {
    return Double.isNaN(value) ? options : options.with(option, value);
  }

  /** It draws nothing, so that asking whether a sound has loaded changes nothing. */
  private long nextSeed() {
    return (long) (random.peek(0) * 0x1p32);
  }

  /** Whether a play of the sound would have to wait for its files. */
  boolean isLoading(@Nullable Sound sound, PlayOptions options) {
    return sound != null && engine.planner.wouldWait(sound, options, memory);
  }

  /** Null if the sound is unknown, inaudible or lacks its files, or if it would never end. */
  @Nullable Plan plan(@Nullable Sound sound, PlayOptions options) {
    random.skip(1);
    Plan plan = sound == null ? null : engine.planner.planMember(sound, options, memory);
    return plan == null || options.loops(plan.parts().get(0).sound()) ? null : plan;
  }

  /** A member that has its files but is not in the mixer yet; null if it lacks one. */
  @Nullable VoiceControl member(Plan plan, PlayOptions options, long delay) {
    PlayRules rules = new PlayRules(owner.parts[0].bus.name(), true, null);
    VoiceControl member =
        new VoiceControl(engine, plan.id(), plan, options, Double.NaN, rules, List.of(), delay);
    member.memberOf = this;
    return Stream.of(member.parts).allMatch(part -> part.fetchFiles(engine.samples()))
        ? member
        : null;
  }

  /** Puts a member into the mixer, and says whether there was the memory for that. */
  boolean enter(VoiceControl member) {
    mixer.start(member);
    return member.isSounding() && members.add(member);
  }

  /** Raises the caption of a member that has started, if its sound has one. */
  void caption(@Nullable Sound sound, VoiceControl member) {
    engine.events.captionOf(sound, member, sound == null ? member.id() : sound.id(), owner);
  }
}
