package dev.earshot.internal.engine;

import dev.earshot.internal.plan.Plan;
import dev.earshot.internal.plan.PlanException;
import dev.earshot.internal.plan.Planning;
import dev.earshot.internal.plan.RandomStream;
import dev.earshot.internal.plan.Request;
import dev.earshot.internal.plan.TakeMemory;
import dev.earshot.internal.recipe.Sample;
import dev.earshot.internal.recipe.Sound;
import dev.earshot.internal.recipe.SoundSet;
import dev.earshot.internal.text.Causes;
import dev.earshot.internal.voice.Gate;
import dev.earshot.internal.voice.Reason;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Takes a play through the rules, and plans it only if it passes. Calls are made within a turn. */
final class Admission {
  private static final double LONGEST_TRAVEL_SECONDS = 60;

  private final Arrivals arrivals;
  private final long seed;
  private final Catalog catalog;
  private final Stage stage;
  private final Voices voices;
  private final Journal journal;
  private final RandomStream engineStream;
  private final RandomStream ownStream = new RandomStream(0);
  private final Map<String, RandomStream> channels = new HashMap<>();
  private final Planning planning;
  private final TakeMemory lastTakes = new TakeMemory();

  /** For forgetful plays. It is renewed when one is planned, since refusing may not allocate. */
  private TakeMemory blank = new TakeMemory();

  private final List<Gate<Handle>> gates = new ArrayList<>();
  private List<Gate<Handle>> keptGates = List.of();
  private int streamBefore;

  Admission(
      long seed, Catalog catalog, Stage stage, Voices voices, Arrivals arrivals, Journal journal) {
    this.arrivals = arrivals;
    this.seed = seed;
    this.catalog = catalog;
    this.stage = stage;
    this.voices = voices;
    this.journal = journal;
    engineStream = new RandomStream(seed);
    planning = new Planning(stage, engineStream);
  }

  Outcome play(String id, @Nullable Sound sound, Request request, PlayRules rules, boolean probed) {
    Reason reason = sound == null ? Reason.UNKNOWN : refusal(sound, request, rules);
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
      voices.warnings.once(Causes.of(e));
      return refuse(id, Reason.PARAMETER);
    }
    if (plan == null) {
      return refuse(id, Reason.INAUDIBLE);
    }
    long delay =
        delay(request, (plan instanceof Plan.Single single ? single : plan.parts().get(0)).sound());
    Handle handle = new Handle(voices, id, plan, request, rules, gatesToKeep(), delay);
    handle.place.asksOcclusion |= probed;
    voices.start(handle, voices.turn.now() + delay);
    caption(sound, handle);
    if (!stage.loading.isEmpty()) {
      awaitFiles(sound, request, before, handle);
    }
    return handle;
  }

  /** A copy of the gates. Plays in a row often pass the same ones, and then share it. */
  private List<Gate<Handle>> gatesToKeep() {
    boolean same = gates.size() == keptGates.size();
    for (int i = 0; same && i < gates.size(); i++) {
      same = gates.get(i).equals(keptGates.get(i));
    }
    if (!same) {
      keptGates = gates.isEmpty() ? List.of() : List.copyOf(gates);
    }
    return keptGates;
  }

  private void caption(Sound sound, Handle handle) {
    String text = sound.entry().caption();
    text = text != null ? text : handle.parts[0].plan.sound().entry().caption();
    if (text != null && !handle.rules.uncaptioned()) {
      double bearing = handle.place.bearing(stage);
      journal.show(handle.id(), handle, new EngineEvent.Caption(text, null, bearing));
    }
  }

  private boolean isLoopLoading() {
    return !stage.loading.isEmpty() && stage.loading.stream().anyMatch(Sample::loops);
  }

  private void awaitFiles(Sound sound, Request request, TakeMemory before, Handle handle) {
    List<Sample> loading = List.copyOf(stage.loading);
    if (handle.loops && loading.stream().anyMatch(s -> catalog.bank().fallbackOf(s) != null)) {
      Request seeded = request.withSeed(streamBefore);
      arrivals.add(handle, loading, () -> replan(sound, seeded, before, handle));
    } else if (Stream.of(handle.parts).anyMatch(part -> !part.isSounding())) {
      arrivals.add(handle, loading, null);
    }
  }

  /** With the seed and the memory that the play began with, so that a set picks as it did then. */
  private @Nullable Plan replan(Sound sound, Request seeded, TakeMemory before, Handle handle) {
    aim(seeded, handle.rules, before.copy());
    try {
      Plan plan = planning.plan(sound);
      if (stage.loading.isEmpty()) {
        return plan != null && plan.parts().get(0).sound().loops() ? plan : null;
      }
      // A fallback that is a set drew numbers which its file does not, so later picks have moved.
      arrivals.add(handle, List.copyOf(stage.loading), () -> replan(sound, seeded, before, handle));
    } catch (PlanException e) {
      voices.warnings.once(Causes.of(e));
    }
    return null;
  }

  private TakeMemory memoryOf(PlayRules rules) {
    return rules.forgetful() ? blank : lastTakes;
  }

  private void aim(Request request, PlayRules rules, TakeMemory memory) {
    RandomStream stream = stream(request);
    streamBefore = stream.state();
    planning.rememberIn(memory);
    planning.aim(catalog.bank(), request, stage.listener, stage.threeD);
    planning.drawFrom(stream);
    stage.patient = rules.pinned();
    stage.loading.clear();
    gates.clear();
  }

  /** Whether the play would pass, so that nobody casts a ray for one that would not. */
  boolean wouldPass(@Nullable Sound sound, Request request, PlayRules rules) {
    return sound != null && refusal(sound, request, rules) == null;
  }

  Outcome refuse(String id, Reason reason) {
    journal.refused(id, reason);
    return Outcome.Refused.of(reason);
  }

  private @Nullable Reason refusal(Sound sound, Request request, PlayRules rules) {
    aim(request, rules, memoryOf(rules));
    Sound.Single lead = planning.lead(sound);
    if (lead == null) {
      return Reason.UNKNOWN;
    }
    if (lead instanceof Sample sample && !stage.isLoaded(sample)) {
      return Reason.NOT_LOADED;
    }
    Reason reason = lead.loops() ? null : oneShotRefusal(lead, request, rules);
    return reason == null && voices.turn.mailbox().isCrowded() ? Reason.STALLED : reason;
  }

  private @Nullable Reason oneShotRefusal(Sound.Single lead, Request request, PlayRules rules) {
    double level = planning.level(lead);
    if (level <= 0 || !planning.isAudible(lead)) {
      return Reason.INAUDIBLE;
    }
    // Held instead, all that was played during a pause would burst out at its end.
    String bus = Objects.requireNonNullElse(rules.bus(), lead.routing().bus());
    if (!rules.pinned() && voices.buses.orMaster(bus).isHeld()) {
      return Reason.PAUSED;
    }
    for (int i = 0; i < planning.involved().size(); i++) {
      catalog.addGates(planning.involved().get(i), gates);
    }
    if (rules.gate() != null) {
      gates.add(rules.gate());
    }
    double score = rules.pinned() ? Double.POSITIVE_INFINITY : level * lead.routing().priority();
    long start = voices.turn.now() + delay(request, lead);
    return voices.oneShots.refusal(gates, planning.distance(), start, score);
  }

  private long delay(Request request, Sound.Single sound) {
    boolean travels = stage.travelDelay && !sound.loops();
    double travel = travels ? planning.distance() / Stage.SPEED_OF_SOUND : 0;
    return voices.turn.frames(request.delay() + Math.min(travel, LONGEST_TRAVEL_SECONDS));
  }

  private RandomStream stream(Request request) {
    if (request.seed() != null) {
      ownStream.reseed(request.seed());
      return ownStream;
    }
    String name = request.channel();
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
