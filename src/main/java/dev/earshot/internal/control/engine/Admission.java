package dev.earshot.internal.control.engine;

import static dev.earshot.internal.platform.Backports.toImmutableList;

import dev.earshot.internal.control.limiter.Reason;
import dev.earshot.internal.control.limiter.VoiceGroup;
import dev.earshot.internal.planning.bank.Bank;
import dev.earshot.internal.planning.bank.Falloff;
import dev.earshot.internal.planning.bank.LoopEnds;
import dev.earshot.internal.planning.bank.PcmSpec;
import dev.earshot.internal.planning.bank.PlaylistSpec;
import dev.earshot.internal.planning.bank.Sample;
import dev.earshot.internal.planning.bank.ScatterSpec;
import dev.earshot.internal.planning.bank.Sound;
import dev.earshot.internal.planning.bank.SoundSet;
import dev.earshot.internal.planning.plan.Attenuation;
import dev.earshot.internal.planning.plan.Plan;
import dev.earshot.internal.planning.plan.PlanException;
import dev.earshot.internal.planning.plan.Planning;
import dev.earshot.internal.planning.plan.PlayOption;
import dev.earshot.internal.planning.plan.PlayOptions;
import dev.earshot.internal.planning.plan.RandomStream;
import dev.earshot.internal.planning.plan.SamplePlan;
import dev.earshot.internal.planning.plan.TakeMemory;
import dev.earshot.internal.text.Causes;
import dev.earshot.internal.text.LruMap;
import dev.earshot.internal.text.Warnings;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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
  private final long seed;
  private final BankCatalog catalog;
  private final Acoustics acoustics;
  private final BusTree buses;
  private final VoiceManager voices;
  private final Transaction transaction;
  private final Warnings warnings;
  private final EventQueue events;
  private final RandomStream engineStream;
  private final RandomStream ownStream = new RandomStream(0);
  private final Map<String, RandomStream> channels = new LruMap<>(Acoustics.MOST_NAMES);
  private final Planning planning;
  private final TakeMemory lastTakes = new TakeMemory();

  /** For forgetful plays. It is renewed when one is planned, since refusing may not allocate. */
  private TakeMemory blank = new TakeMemory();

  private final List<VoiceGroup<VoiceControl>> groups = new ArrayList<>();
  private List<VoiceGroup<VoiceControl>> keptGroups = List.of();
  private int streamBefore;
  boolean separatesStreams;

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
    seed = engine.setup().seed();
    engineStream = new RandomStream(seed);
    planning = new Planning(acoustics, engineStream);
  }

  PlayResult play(
      String id, @Nullable Sound sound, PlayOptions asked, PlayRules rules, boolean probed) {
    if (sound != null && !asked.params().isEmpty()) {
      asked.params().keySet().forEach(name -> catalog.checkParameter(sound, name));
    }
    if (sound instanceof Sound.Sequence sequence) {
      return playSequence(id, sequence, asked, rules, probed);
    }
    PlayOptions options = sound == null ? asked : toPlan(sound, asked, rules);
    if (separatesStreams) {
      options = options.with(PlayOption.CHANNEL, options.name(PlayOption.CHANNEL) + " " + id);
    }
    Reason reason = sound == null ? Reason.UNKNOWN : refusal(sound, options, rules);
    if (sound == null || reason != null) {
      return refuse(id, Objects.requireNonNull(reason));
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
      return refuse(id, Reason.PARAMETER);
    }
    if (plan == null) {
      return refuse(id, Reason.INAUDIBLE);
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
      voice.sequencer = new LoopSequencer(engine, voice, ends, drawSeed(options));
    }
    voice.awaitsFiles = !acoustics.loading.isEmpty() && pending.mustWait(voice);
    voices.start(voice, transaction.now() + delay);
    caption(sound, voice);
    if (!acoustics.loading.isEmpty()) {
      awaitFiles(sound, options, before, voice);
    }
    return voice;
  }

  /**
   * A pushed voice is pinned, since its writer could not start it again. It is planned as a sample
   * with no takes, at full level, and steered from there.
   */
  PlayResult playPcm(String id, PcmSpec spec, PlayOptions asked) {
    if (transaction.queue().isCrowded()) {
      return refuse(id, Reason.STALLED);
    }
    PlayOptions options = asked.with(PlayOption.LOOP, 0).with(PlayOption.FROM, 0);
    double rate = options.get(PlayOption.RATE);
    Plan plan = SamplePlan.pushed(Sample.pushed(id, falloff(spec.falloff())), rate);
    long delay = transaction.frames(options.get(PlayOption.DELAY));
    VoiceControl voice =
        new VoiceControl(engine, id, plan, options, 1, PlayRules.PINNED, List.of(), delay);
    voice.pcm = new PcmInput(engine, voice, spec, rate);
    voices.start(voice, transaction.now() + delay);
    return voice;
  }

  /**
   * It is pinned, since it could not start again where it was, and is planned as a pushed voice.
   */
  private PlayResult playSequence(
      String id, Sound.Sequence sequence, PlayOptions asked, PlayRules rules, boolean probed) {
    if (transaction.queue().isCrowded()) {
      return refuse(id, Reason.STALLED);
    }
    PlayOptions options = asked.with(PlayOption.FROM, 0).with(PlayOption.RATE, 1);
    if (sequence instanceof ScatterSpec || Double.isNaN(asked.get(PlayOption.LOOP))) {
      options = options.with(PlayOption.LOOP, sequence.loops() ? 1 : 0);
    }
    String bus = asked.name(PlayOption.BUS);
    if (bus == null || buses.findOrWarn(bus) == null) {
      options = options.with(PlayOption.BUS, sequence.bus());
    }
    Plan plan = SamplePlan.pushed(Sample.pushed(id, Falloff.NONE), 1);
    long delay = transaction.frames(asked.get(PlayOption.DELAY));
    VoiceControl voice =
        new VoiceControl(engine, id, plan, options, 1, rules.pin(), List.of(), delay);
    voice.place.asksOcclusion |= probed;
    voice.setRate(asked.get(PlayOption.RATE));
    ClockedSequencer sequencer =
        sequence instanceof PlaylistSpec playlist
            ? new PlaylistSequencer(engine, voice, playlist, asked, drawSeed(asked))
            : new ScatterSequencer(engine, voice, (ScatterSpec) sequence, drawSeed(asked));
    voice.sequencer = sequencer;
    engine.sequencers.add(sequencer);
    voices.start(voice, transaction.now() + delay);
    caption(sequence, voice);
    return voice;
  }

  private long drawSeed(PlayOptions options) {
    return (long) (stream(options).next() * 0x1p32);
  }

  /** Whether a sound has a file on its way, and nothing to stand in for that. It draws nothing. */
  boolean wouldWait(Sound sound, PlayOptions seeded, TakeMemory memory) {
    aim(seeded, memory);
    Sound.Single lead = planning.lead(sound);
    if (lead == null || !planning.hasFiles(lead)) {
      return false;
    }
    return acoustics.loading.stream().anyMatch(sample -> catalog.bank().fallbackOf(sample) == null);
  }

  /** Plans a sequencer's member, which no rule refuses. It may be called in the midst of a play. */
  @Nullable Plan planMember(Sound sound, PlayOptions seeded, TakeMemory memory) {
    List<Sample> loading = List.copyOf(acoustics.loading);
    int stream = streamBefore;
    try {
      aim(seeded, memory);
      return planning.plan(sound);
    } catch (PlanException e) {
      warnings.once("plan", Causes.of(e));
      return null;
    } finally {
      streamBefore = stream;
      acoustics.loading.clear();
      acoustics.loading.addAll(loading);
    }
  }

  private Falloff falloff(@Nullable String name) {
    Map<String, Falloff> curves = new LinkedHashMap<>(catalog.bank().curves());
    curves.putIfAbsent("none", Falloff.NONE);
    if (name != null && !curves.containsKey(name)) {
      warnings.unknown("curve", name, curves::keySet);
    }
    return curves.getOrDefault(name, Falloff.INVERSE);
  }

  /**
   * A recording, or any music or speech, that starts too quietly to hear is there to be faded in.
   * It is admitted and planned as at full volume, and steered down.
   */
  private PlayOptions toPlan(Sound sound, PlayOptions options, PlayRules rules) {
    double volume = options.get(PlayOption.VOLUME);
    if (!(volume < 1)) {
      return options;
    }
    aim(options, memoryOf(rules));
    Sound.Single lead = planning.lead(sound);
    boolean fadesIn =
        lead != null
            && !options.loops(lead)
            && (volume == 0 || !Attenuation.isAudible(lead, volume, 0, 0))
            && (lead instanceof Sample || buses.of(lead, options, rules).mastered);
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

  private void caption(Sound sound, VoiceControl voice) {
    String text = sound.entry().caption();
    text = text != null ? text : voice.parts[0].plan.sound().entry().caption();
    if (text != null && !voice.rules.uncaptioned()) {
      double bearing = voice.place.bearing();
      events.caption(voice.id(), voice, new EngineEvent.Caption(text, null, bearing));
    }
  }

  private boolean isLoopLoading() {
    return !acoustics.loading.isEmpty() && acoustics.loading.stream().anyMatch(Sample::loops);
  }

  private void awaitFiles(Sound sound, PlayOptions options, TakeMemory before, VoiceControl voice) {
    List<Sample> loading = List.copyOf(acoustics.loading);
    if (voice.loops && loading.stream().anyMatch(s -> catalog.bank().fallbackOf(s) != null)) {
      PlayOptions seeded = options.withSeed(streamBefore);
      pending.add(voice, loading, () -> replan(sound, seeded, before, voice));
    } else if (Stream.of(voice.parts).anyMatch(part -> part.mixerVoice == null)) {
      Bank bank = catalog.bank();
      pending.add(
          voice,
          loading.stream().filter(s -> bank.fallbackOf(s) == null).collect(toImmutableList()),
          null);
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
    RandomStream stream = stream(options);
    streamBefore = stream.state();
    planning.rememberIn(memory);
    planning.drawFrom(stream);
    acoustics.beginPlay(planning, options);
    groups.clear();
  }

  /** Whether the play would pass, so that nobody casts a ray for one that would not. */
  boolean wouldPass(@Nullable Sound sound, PlayOptions options, PlayRules rules) {
    return sound instanceof Sound.Sequence
        || (sound != null && refusal(sound, toPlan(sound, options, rules), rules) == null);
  }

  PlayResult refuse(String id, Reason reason) {
    return events.refused(id, reason);
  }

  private @Nullable Reason refusal(Sound sound, PlayOptions options, PlayRules rules) {
    aim(options, memoryOf(rules));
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
    BusControl bus = buses.of(lead, options, rules);
    if (bus.held() && !rules.pinned() && !(bus.mastered && rules.bus() == null)) {
      return Reason.PAUSED;
    }
    for (int i = 0; i < planning.involved().size(); i++) {
      catalog.addGroups(planning.involved().get(i), groups);
    }
    if (rules.gate() != null) {
      groups.add(rules.gate());
    }
    double heard = bus.isSilent() ? 0 : level * lead.routing().priority();
    double score = rules.pinned() ? Double.POSITIVE_INFINITY : heard;
    long start = transaction.now() + delay(options, lead);
    return voices.refusal(bus.mastered, groups, planning.distance(lead), start, score);
  }

  private long delay(PlayOptions options, Sound.Single sound) {
    boolean travels = acoustics.travelDelay && !options.loops(sound);
    double travel = travels ? planning.distance(sound) / Acoustics.SPEED_OF_SOUND : 0;
    return transaction.frames(
        options.get(PlayOption.DELAY) + Math.min(travel, LONGEST_TRAVEL_SECONDS));
  }

  private RandomStream stream(PlayOptions options) {
    if (options.seed() != null) {
      ownStream.reseed(options.seed());
      return ownStream;
    }
    String name = options.name(PlayOption.CHANNEL);
    if (name == null) {
      return engineStream;
    }
    RandomStream channel = channels.get(name);
    if (channel == null) {
      channel = new RandomStream(RandomStream.channelSeed(seed, name));
      channels.put(name, channel);
    }
    return channel;
  }
}
