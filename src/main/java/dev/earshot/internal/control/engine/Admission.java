package dev.earshot.internal.control.engine;

import dev.earshot.internal.control.bus.BusControl;
import dev.earshot.internal.control.bus.BusTree;
import dev.earshot.internal.control.limiter.Reason;
import dev.earshot.internal.control.limiter.VoiceGroup;
import dev.earshot.internal.control.transaction.Transaction;
import dev.earshot.internal.planning.bank.LoopEnds;
import dev.earshot.internal.planning.bank.Sample;
import dev.earshot.internal.planning.bank.Sound;
import dev.earshot.internal.planning.bank.SoundSet;
import dev.earshot.internal.planning.plan.Attenuation;
import dev.earshot.internal.planning.plan.Plan;
import dev.earshot.internal.planning.plan.PlanException;
import dev.earshot.internal.planning.plan.Planning;
import dev.earshot.internal.planning.plan.PlayOption;
import dev.earshot.internal.planning.plan.PlayOptions;
import dev.earshot.internal.planning.plan.TakeMemory;
import dev.earshot.internal.text.Causes;
import dev.earshot.internal.text.Warnings;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Takes a play through the rules, and plans it only if it passes. Calls are made within a
 * transaction.
 */
final class Admission {
  private static final double LONGEST_TRAVEL_SECONDS = 60;

  private final Engine engine;
  private final PendingPlays pending;

  private final BankCatalog catalog;
  private final Acoustics acoustics;
  private final BusTree buses;
  private final VoiceManager voices;
  private final Transaction transaction;
  private final Warnings warnings;
  private final EventQueue events;
  private final PlayPlanner planner;
  private final Planning planning;
  private final TakeMemory lastTakes = new TakeMemory();

  /** For forgetful plays. It is renewed when one is planned, since refusing may not allocate. */
  private TakeMemory blank = new TakeMemory();

  private final List<VoiceGroup<VoiceControl>> groups = new ArrayList<>();
  private List<VoiceGroup<VoiceControl>> keptGroups = List.of();

  Admission(
      Engine engine,
      BankCatalog catalog,
      Acoustics acoustics,
      BusTree buses,
      VoiceManager voices,
      PendingPlays pending,
      EventQueue events) {
    this.engine = engine;
    this.catalog = catalog;
    this.acoustics = acoustics;
    this.buses = buses;
    this.voices = voices;
    this.pending = pending;
    this.events = events;
    transaction = engine.transaction;
    warnings = engine.warnings();
    planner = engine.planner;
    planning = planner.planning;
  }

  PlayResult play(
      String id, @Nullable Sound sound, PlayOptions asked, PlayRules rules, boolean probed) {
    if (sound != null && !asked.params().isEmpty()) {
      asked.params().keySet().forEach(name -> catalog.checkParameter(sound, name));
    }
    if (sound instanceof Sound.Sequence sequence) {
      return new PinnedPlays(engine).playSequence(id, sequence, asked, rules, probed);
    }
    PlayOptions options =
        planner.onStreamOf(id, sound == null ? asked : toPlan(sound, asked, rules));
    Reason reason = sound == null ? Reason.UNKNOWN : refusal(sound, options, rules);
    if (sound == null || reason != null) {
      return events.refused(id, Objects.requireNonNull(reason));
    }
    TakeMemory memory = memoryOf(rules);
    TakeMemory before = isLoopLoading() ? memory.copy() : memory;
    if (rules.forgetful() && (sound instanceof SoundSet || sound instanceof Sample)) {
      blank = new TakeMemory();
    }
    Plan plan;
    try {
      plan = planning.plan(sound);
    } catch (PlanException e) {
      warnings.once("plan", Causes.of(e));
      return events.refused(id, Reason.PARAMETER);
    }
    if (plan == null) {
      return events.refused(id, Reason.INAUDIBLE);
    }
    long delay =
        delay(options, (plan instanceof Plan.Single single ? single : plan.parts().get(0)).sound());
    VoiceControl voice =
        new VoiceControl(
            engine, id, plan, asked, options.get(PlayOption.VOLUME), rules, groupsToKeep(), delay);
    voice.place.asksOcclusion |= probed;
    LoopEnds ends = sound.entry().ends();
    ends = ends != null ? ends : voice.parts[0].plan.sound().entry().ends();
    if (ends != null && voice.loops && rules.timeline() == null) {
      voice.sequencer = new LoopSequencer(engine, voice, ends, planner.drawSeed(options));
    }
    voice.awaitsFiles = !rules.plain() && !acoustics.loading.isEmpty() && pending.mustWait(voice);
    voices.start(voice, transaction.now() + delay);
    events.captionOf(sound, voice, id, voice);
    if (!acoustics.loading.isEmpty()) {
      awaitFiles(sound, options, before, voice);
    }
    return voice;
  }

  /**
   * A recording, or any music or speech, that starts too quietly to hear is there to be faded in.
   * It is admitted and planned as at full volume, and steered down.
   */
  private PlayOptions toPlan(Sound sound, PlayOptions options, PlayRules rules) {
    double volume = options.get(PlayOption.VOLUME);
    if (!(volume < 1) || rules.plain()) {
      return options;
    }
    aim(options, memoryOf(rules));
    Sound.Single lead = planning.lead(sound);
    boolean fadesIn =
        lead != null
            && !options.loops(lead)
            && (volume == 0 || !Attenuation.isAudible(lead, volume, 0, 0))
            && (lead instanceof Sample || buses.of(lead, rules.busOf(options)).mastered);
    return fadesIn ? options.with(PlayOption.VOLUME, 1) : options;
  }

  /** A copy of the groups. Plays in a row often pass the same ones, and then share it. */
  private List<VoiceGroup<VoiceControl>> groupsToKeep() {
    boolean same = groups.size() == keptGroups.size();
    for (int i = 0; same && i < groups.size(); i++) {
      same = groups.get(i).equals(keptGroups.get(i));
    }
    if (!same) {
      keptGroups = groups.isEmpty() ? List.of() : List.copyOf(groups);
    }
    return keptGroups;
  }

  private boolean isLoopLoading() {
    for (int i = 0; i < acoustics.loading.size(); i++) {
      if (acoustics.loading.get(i).loops()) {
        return true;
      }
    }
    return false;
  }

  private void awaitFiles(Sound sound, PlayOptions options, TakeMemory before, VoiceControl voice) {
    List<Sample> loading = List.copyOf(acoustics.loading);
    List<Sample> needed = new ArrayList<>();
    for (Sample sample : loading) {
      if (catalog.bank().fallbackOf(sample) == null) {
        needed.add(sample);
      }
    }
    if (voice.loops && needed.size() < loading.size()) {
      PlayOptions seeded = options.withSeed(planner.streamBefore());
      pending.add(voice, loading, () -> replan(sound, seeded, before, voice));
    } else if (Stream.of(voice.parts).anyMatch(part -> part.mixerVoice == null)) {
      pending.add(voice, needed, null);
    }
  }

  /** With the seed and the memory that the play began with, so that a set picks as it did then. */
  private @Nullable Plan replan(
      Sound sound, PlayOptions seeded, TakeMemory before, VoiceControl voice) {
    aim(seeded, before.copy());
    try {
      Plan plan = planning.plan(sound);
      if (acoustics.loading.isEmpty()) {
        return plan != null && plan.parts().get(0).sound().loops() ? plan : null;
      }
      // A fallback that is a set drew numbers which its file does not, so later picks have moved.
      pending.add(
          voice, List.copyOf(acoustics.loading), () -> replan(sound, seeded, before, voice));
    } catch (PlanException e) {
      warnings.once("plan", Causes.of(e));
    }
    return null;
  }

  private TakeMemory memoryOf(PlayRules rules) {
    return rules.forgetful() ? blank : lastTakes;
  }

  private void aim(PlayOptions options, TakeMemory memory) {
    planner.aim(options, memory);
    groups.clear();
  }

  /** Whether the play would pass, so that nobody casts a ray for one that would not. */
  boolean wouldPass(@Nullable Sound sound, PlayOptions options, PlayRules rules) {
    return sound instanceof Sound.Sequence
        || (sound != null && refusal(sound, toPlan(sound, options, rules), rules) == null);
  }

  private @Nullable Reason refusal(Sound sound, PlayOptions options, PlayRules rules) {
    aim(options, memoryOf(rules));
    acoustics.effectsWait = !rules.plain() || rules.pinned();
    Sound.Single lead = planning.lead(sound);
    if (lead == null) {
      return Reason.UNKNOWN;
    }
    if (!planning.hasFiles(lead)) {
      return Reason.NOT_LOADED;
    }
    Reason reason = options.loops(lead) ? null : oneShotRefusal(lead, options, rules);
    return reason == null && transaction.queue().isCrowded() ? Reason.STALLED : reason;
  }

  private @Nullable Reason oneShotRefusal(Sound.Single lead, PlayOptions options, PlayRules rules) {
    double level = planning.level(lead);
    if (level <= 0 || !planning.isAudible(lead)) {
      return Reason.INAUDIBLE;
    }
    // Held instead, all that was played during a pause would burst out at its end. Music and speech
    // do wait, but not a stinger, which names its bus and is then not pinned.
    BusControl bus = buses.of(lead, rules.busOf(options));
    boolean mastered = bus.mastered && !rules.plain();
    if (bus.held() && !rules.pinned() && !(mastered && rules.bus() == null)) {
      return Reason.PAUSED;
    }
    for (int i = 0; i < planning.involved().size(); i++) {
      catalog.addGroups(planning.involved().get(i), groups);
    }
    if (rules.gate() != null) {
      groups.add(rules.gate());
    }
    double heard = bus.isSilent() && !rules.plain() ? 0 : level * lead.routing().priority();
    double score = rules.pinned() ? Double.POSITIVE_INFINITY : heard;
    long start = transaction.now() + delay(options, lead);
    return voices
        .pools
        .of(mastered)
        .oneShots()
        .refusal(groups, planning.distance(lead), start, score);
  }

  private long delay(PlayOptions options, Sound.Single sound) {
    boolean travels = acoustics.travelDelay && !options.loops(sound);
    double travel = travels ? planning.distance(sound) / Acoustics.SPEED_OF_SOUND : 0;
    return transaction.frames(
        options.get(PlayOption.DELAY) + Math.min(travel, LONGEST_TRAVEL_SECONDS));
  }
}
