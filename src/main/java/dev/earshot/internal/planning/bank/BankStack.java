package dev.earshot.internal.planning.bank;

import static dev.earshot.internal.platform.Backports.toImmutableList;
import static java.util.Collections.unmodifiableMap;

import dev.earshot.internal.platform.Backports;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Banks laid over each other. Its large tables are changed in place, so that the time to add a bank
 * does not grow with the sounds, aliases, groups, scores and events of the others.
 */
public final class BankStack {
  /** Makes its large tables. */
  public interface Maps {
    <T> Map<String, T> create();
  }

  private final Map<String, Sound> sounds;
  private final Map<String, Sample> samples;
  private final Map<String, SampleAlias> aliases;
  private final Map<String, Sound> borrowed;
  private final Map<String, Limits> groups;
  private final Map<String, Score> scores;
  private final Map<String, List<Rule>> events;

  /** By the sample that they name. */
  private final Map<String, Set<SampleAlias>> aliasesOf = new HashMap<>();

  // These are replaced, and stay the very same objects while no bank adds to them.
  private Map<String, BusSpec> buses = Map.of();
  private Map<String, Falloff> curves = Map.of();
  private Map<String, MixProfile> mixes = Map.of();
  private Map<String, Map<String, BusState>> snapshots = Map.of();
  private FloorPlan floorPlan = FloorPlan.EMPTY;
  private String id = "";

  public BankStack(Maps maps) {
    sounds = maps.create();
    samples = maps.create();
    aliases = maps.create();
    borrowed = maps.create();
    groups = maps.create();
    scores = maps.create();
    events = maps.create();
  }

  /** All that it holds. The bank's large tables show what is added later, too. */
  public Bank asBank(Origin origin) {
    return new Bank(
        id,
        unmodifiableMap(sounds),
        unmodifiableMap(samples),
        unmodifiableMap(aliases),
        unmodifiableMap(borrowed),
        unmodifiableMap(groups),
        buses,
        curves,
        mixes,
        snapshots,
        unmodifiableMap(scores),
        unmodifiableMap(events),
        floorPlan,
        origin);
  }

  /**
   * What came of adding a bank.
   *
   * @param gone the files that it replaced
   * @param added its own files, and those of the aliases that have met their samples
   */
  public record Change(List<Sample> gone, List<Sample> added) {}

  /** Lays a bank over the others. */
  public Change add(Bank later) {
    Stream.concat(later.samples().keySet().stream(), setsOf(later)).forEach(this::removeAlias);
    later.aliases().keySet().forEach(this::removeAlias);
    Map<String, Sample> resolved = resolve(later);
    Change change =
        new Change(replacedBy(later, resolved.keySet()), later.filesWith(resolved.values()));
    setsOf(later).forEach(samples::remove);
    put(later, resolved);
    return change;
  }

  void add(Score score) {
    scores.put(score.id(), score);
  }

  /** Begins with a bank whose aliases have been resolved already. */
  void addAsItIs(Bank first) {
    put(first, first.samples());
  }

  /** Makes sounds playable without listing them. */
  public void borrow(Map<String, Sound> more) {
    borrowed.putAll(more);
  }

  private void put(Bank later, Map<String, Sample> resolved) {
    id = later.id();
    sounds.putAll(later.sounds());
    samples.putAll(resolved);
    aliases.putAll(later.aliases());
    for (SampleAlias alias : later.aliases().values()) {
      aliasesOf.computeIfAbsent(alias.file(), first -> new LinkedHashSet<>()).add(alias);
    }
    borrowed.putAll(later.borrowed());
    groups.putAll(later.groups());
    scores.putAll(later.scores());
    events.putAll(later.events());
    buses = Bank.busesOver(buses, later.buses());
    curves = Bank.over(curves, later.curves());
    mixes = Bank.over(mixes, later.mixes());
    snapshots = Bank.over(snapshots, later.snapshots());
    floorPlan = floorPlan.with(later.floorPlan());
  }

  private void removeAlias(String aliasId) {
    SampleAlias alias = aliases.remove(aliasId);
    if (alias != null) {
      Objects.requireNonNull(aliasesOf.get(alias.file())).remove(alias);
    }
  }

  /** A bank's samples, with those that its aliases and the earlier ones gain by the meeting. */
  private Map<String, Sample> resolve(Bank later) {
    if (aliases.isEmpty() && later.aliases().isEmpty()) {
      return later.samples();
    }
    Map<String, Sample> resolved = new LinkedHashMap<>(later.samples());
    later
        .samples()
        .forEach(
            (sampleId, target) ->
                aliasesOf
                    .getOrDefault(sampleId, Set.of())
                    .forEach(alias -> resolve(alias, target, resolved)));
    for (SampleAlias alias : later.aliases().values()) {
      Sample target = later.samples().get(alias.file());
      boolean waits = target == null && !later.samples().containsKey(alias.id());
      resolve(alias, waits ? samples.get(alias.file()) : target, resolved);
    }
    return resolved;
  }

  private static void resolve(
      SampleAlias alias, @Nullable Sample target, Map<String, Sample> into) {
    Sample sample = target == null ? null : target.as(alias);
    if (sample != null) {
      into.put(alias.id(), sample);
    }
  }

  private List<Sample> replacedBy(Bank later, Set<String> sampleIds) {
    Stream<Sample> own =
        Stream.concat(sampleIds.stream(), setsOf(later))
            .flatMap(sampleId -> Backports.streamOfNullable(samples.get(sampleId)));
    Stream<Sample> responses =
        later.buses().entrySet().stream()
            .filter(bus -> bus.getValue().effects() != null)
            .flatMap(bus -> Backports.streamOfNullable(buses.get(bus.getKey())))
            .flatMap(BusSpec::files);
    Stream<Sample> inLayers =
        later.sounds().keySet().stream()
            .flatMap(soundId -> Backports.streamOfNullable(sounds.get(soundId)))
            .flatMap(Sound::layerFiles);
    return Stream.of(own, responses, inLayers).flatMap(files -> files).collect(toImmutableList());
  }

  /** The ids under which it has what takes a sample's place. */
  private static Stream<String> setsOf(Bank bank) {
    return bank.sounds().values().stream().filter(Sound::replacesSample).map(Sound::id);
  }
}
