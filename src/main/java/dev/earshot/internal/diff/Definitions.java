package dev.earshot.internal.diff;

import dev.earshot.internal.diff.Difference.Change;
import dev.earshot.internal.diff.Signal.Kind;
import dev.earshot.internal.planning.bank.Bank;
import dev.earshot.internal.planning.bank.Limits;
import dev.earshot.internal.planning.bank.PlaylistSpec;
import dev.earshot.internal.planning.bank.Routing;
import dev.earshot.internal.planning.bank.Sample;
import dev.earshot.internal.planning.bank.ScatterSpec;
import dev.earshot.internal.planning.bank.Score;
import dev.earshot.internal.planning.bank.Sound;
import dev.earshot.internal.planning.bank.SoundSet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The parts of a bank that a rendering cannot show, and that are therefore compared as written. */
public final class Definitions {
  public static final Definitions NONE = new Definitions();

  /** Stands for a whole entry, whose fields are not told apart. */
  private static final String WHOLE = "";

  private final Map<Signal, Map<String, @Nullable Object>> entries = new HashMap<>();

  private Definitions() {}

  /** What only plays in company bring out: limits, transitions, ducking, events and the like. */
  public static Definitions beyondSolos(Bank bank, String mixInUse) {
    Definitions all = new Definitions();
    bank.ids().forEach(id -> all.addSound(Objects.requireNonNull(bank.find(id))));
    bank.scores().values().forEach(all::addTiming);
    bank.groups().forEach((name, limits) -> addLimits(limits, all.of(Kind.GROUP, name)));
    bank.events().forEach((name, rules) -> all.of(Kind.EVENT, name).put(WHOLE, rules));
    bank.snapshots().forEach((name, buses) -> all.of(Kind.SNAPSHOT, name).put(WHOLE, buses));
    bank.floorPlan().portals().forEach((name, it) -> all.of(Kind.PORTAL, name).put(WHOLE, it));
    bank.mixes().forEach((name, mix) -> all.of(Kind.MIX, name).put(WHOLE, mix));
    all.entries.remove(new Signal(Kind.MIX, mixInUse));
    bank.floorPlan()
        .rooms()
        .forEach(
            (name, room) -> {
              Map<String, @Nullable Object> fields = all.of(Kind.ROOM, name);
              fields.put("box", room.boxes());
              fields.put("wall", room.wall());
              fields.put("environment", room.indoor());
              fields.put("bed", room.bed());
              fields.put("snapshot", room.snapshot());
            });
    bank.buses()
        .forEach(
            (name, bus) -> {
              all.of(Kind.BUS, name).put("parent", bus.parent());
              all.of(Kind.BUS, name).put("duck", bus.duck());
            });
    return all;
  }

  /** What a recording holds only as the plays that it led to. */
  public static Definitions beyondRecordings(Bank bank) {
    Definitions all = new Definitions();
    for (Score score : bank.scores().values()) {
      all.addTiming(score);
      all.of(Kind.SCORE, score.id()).put("stems", score.stems());
    }
    bank.events().forEach((name, rules) -> all.of(Kind.EVENT, name).put(WHOLE, rules));
    return all;
  }

  private Map<String, @Nullable Object> of(Kind kind, String name) {
    return entries.computeIfAbsent(new Signal(kind, name), first -> new LinkedHashMap<>());
  }

  private void addSound(Sound sound) {
    Map<String, @Nullable Object> fields = of(Kind.SOUND, sound.id());
    addLimits(Objects.requireNonNullElse(sound.entry().limits(), Limits.NONE), fields);
    fields.put("group", sound.entry().group());
    fields.put("bus", sound.bus());
    if (sound instanceof Sound.Single single) {
      Routing routing = single.routing();
      fields.put("priority", routing.priority());
      fields.put("falloff", routing.falloff());
      fields.put("cone", routing.cone());
      fields.put("radius", routing.radius());
    }
    if (sound instanceof Sample sample) {
      fields.put("choke", sample.choke());
    } else if (sound instanceof SoundSet set) {
      fields.put("weights", set.weights());
    } else if (sound instanceof PlaylistSpec playlist) {
      fields.put("tracks", playlist.sounds());
      fields.put("order", playlist.shuffles());
      fields.put("repeat", playlist.loops());
      fields.put("crossfade", playlist.crossfade());
      fields.put("gap", playlist.gap());
    } else if (sound instanceof ScatterSpec scatter) {
      fields.put("sounds", scatter.sounds());
      fields.put("every", scatter.every());
      fields.put("jitter", scatter.jitter());
      fields.put("distance", scatter.distance());
      fields.put("voices", scatter.voices());
    }
  }

  private static void addLimits(Limits limits, Map<String, @Nullable Object> fields) {
    fields.put("maxConcurrent", limits.maxConcurrent());
    fields.put("cooldown", limits.cooldown());
    fields.put("maxDistance", limits.maxDistance());
    fields.put("steal", limits.steal());
  }

  private void addTiming(Score score) {
    Map<String, @Nullable Object> fields = of(Kind.SCORE, score.id());
    fields.put("bus", score.bus());
    fields.put("bpm", score.bpm());
    fields.put("beatsPerBar", score.beatsPerBar());
    fields.put("intro", score.intro());
    fields.put("outro", score.outro());
    fields.put("transitions", score.transitions());
    fields.put("length", score.length());
    fields.put("markers", score.markers());
    fields.put("resume", score.resumes());
  }

  Set<Signal> signals() {
    return Collections.unmodifiableSet(entries.keySet());
  }

  /** Null if an entry is the same in the later bank. */
  @Nullable Change change(Signal signal, Definitions later) {
    Map<String, @Nullable Object> before = entries.get(signal);
    Map<String, @Nullable Object> after = later.entries.get(signal);
    if (before == null || after == null) {
      return before == null && after == null ? null : Change.ofPresence(after == null);
    }
    Set<String> fields = new LinkedHashSet<>(before.keySet());
    fields.addAll(after.keySet());
    List<String> changed = new ArrayList<>(fields);
    changed.removeIf(field -> Objects.equals(before.get(field), after.get(field)));
    if (changed.isEmpty()) {
      return null;
    }
    String which = changed.contains(WHOLE) ? "" : ": " + String.join(", ", changed);
    return new Change("definition", null, null, "defined differently" + which);
  }
}
