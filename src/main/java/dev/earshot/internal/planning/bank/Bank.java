package dev.earshot.internal.planning.bank;

import static dev.earshot.internal.platform.Backports.toImmutableList;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One bank, or several laid over each other. The maps keep the order written.
 *
 * @param sounds recipes, loops, sets, playlists and scatterers
 * @param samples kept apart, because a sample may share its id with its fallback
 * @param aliases each is among the samples too, once the sample that it names has been met
 * @param borrowed shipped sounds that sets and fallbacks name; they are not listed as this bank's
 */
public record Bank(
    String id,
    Map<String, Sound> sounds,
    Map<String, Sample> samples,
    Map<String, SampleAlias> aliases,
    Map<String, Sound> borrowed,
    Map<String, Limits> groups,
    Map<String, BusSpec> buses,
    Map<String, Falloff> curves,
    Map<String, MixProfile> mixes,
    Map<String, Map<String, BusState>> snapshots,
    Map<String, Score> scores,
    Map<String, List<Rule>> events,
    FloorPlan floorPlan,
    Origin origin) {
  public static final Bank EMPTY =
      new Bank(
          "", Map.of(), Map.of(), Map.of(), Map.of(), Map.of(), Map.of(), Map.of(), Map.of(),
          Map.of(), Map.of());

  /** A bank that was not read from JSON. */
  public Bank(
      String id,
      Map<String, Sound> sounds,
      Map<String, Sample> samples,
      Map<String, Sound> borrowed,
      Map<String, Limits> groups,
      Map<String, BusSpec> buses,
      Map<String, Falloff> curves,
      Map<String, MixProfile> mixes,
      Map<String, Map<String, BusState>> snapshots,
      Map<String, Score> scores,
      Map<String, List<Rule>> events) {
    this(
        id,
        sounds,
        samples,
        Map.of(),
        borrowed,
        groups,
        buses,
        curves,
        mixes,
        snapshots,
        scores,
        events,
        FloorPlan.EMPTY,
        Origin.NONE);
  }

  /** What playing the id plays. */
  public @Nullable Sound find(@Nullable String soundId) {
    if (soundId == null) {
      return null;
    }
    Sound sample = samples.get(soundId);
    return sample != null ? sample : findSynthesized(soundId);
  }

  /** What stands in for a sample whose files are missing. */
  public @Nullable Sound fallbackOf(Sample sample) {
    return findSynthesized(Objects.requireNonNullElse(sample.fallback(), sample.id()));
  }

  private @Nullable Sound findSynthesized(String soundId) {
    Sound own = sounds.get(soundId);
    return own != null ? own : borrowed.get(soundId);
  }

  public List<String> ids() {
    return Stream.concat(sounds.keySet().stream(), samples.keySet().stream())
        .distinct()
        .collect(toImmutableList());
  }

  /** This bank with a later one over it. */
  public Bank with(Bank next) {
    Bank later = next.resolvedOver(this);
    Map<String, Sample> keptSamples = new LinkedHashMap<>(samples);
    keptSamples.keySet().removeIf(sampleId -> Sound.replacesSample(later.sounds.get(sampleId)));
    return withTablesOf(
        later,
        over(sounds, later.sounds),
        over(Collections.unmodifiableMap(keptSamples), later.samples),
        over(borrowed, later.borrowed),
        origin.with(later.origin));
  }

  /**
   * This bank as it lies over an earlier one: with the aliases of both, and the samples that they
   * gain by the meeting.
   */
  public Bank resolvedOver(Bank earlier) {
    if (aliases.isEmpty() && earlier.aliases.isEmpty()) {
      return this;
    }
    Map<String, SampleAlias> all = new LinkedHashMap<>(earlier.aliases);
    all.keySet()
        .removeIf(
            aliasId -> samples.containsKey(aliasId) || Sound.replacesSample(sounds.get(aliasId)));
    all.putAll(aliases);
    Map<String, Sample> resolved = new LinkedHashMap<>(samples);
    for (SampleAlias alias : all.values()) {
      Sample target = samples.get(alias.file());
      if (target == null && aliases.containsKey(alias.id()) && !samples.containsKey(alias.id())) {
        target = earlier.samples.get(alias.file());
      }
      Sample sample = target == null ? null : target.as(alias);
      if (sample != null) {
        resolved.put(alias.id(), sample);
      }
    }
    return withSamples(resolved, all);
  }

  /** This bank with these samples and aliases in place of its own. */
  public Bank withSamples(Map<String, Sample> newSamples, Map<String, SampleAlias> newAliases) {
    return new Bank(
        id,
        sounds,
        Collections.unmodifiableMap(newSamples),
        Collections.unmodifiableMap(newAliases),
        borrowed,
        groups,
        buses,
        curves,
        mixes,
        snapshots,
        scores,
        events,
        floorPlan,
        origin);
  }

  /**
   * These sounds, with this bank's other tables and a later bank's over them.
   *
   * @param later as {@link #resolvedOver} gives it
   */
  public Bank withTablesOf(
      Bank later,
      Map<String, Sound> allSounds,
      Map<String, Sample> allSamples,
      Map<String, Sound> allBorrowed,
      Origin from) {
    return new Bank(
        later.id,
        allSounds,
        allSamples,
        later.aliases,
        allBorrowed,
        over(groups, later.groups),
        busesOver(buses, later.buses),
        over(curves, later.curves),
        over(mixes, later.mixes),
        over(snapshots, later.snapshots),
        over(scores, later.scores),
        over(events, later.events),
        floorPlan.with(later.floorPlan),
        from);
  }

  /** This bank, able to play these sounds too. */
  public Bank borrowing(Map<String, Sound> more) {
    return new Bank(
        id,
        sounds,
        samples,
        aliases,
        over(borrowed, more),
        groups,
        buses,
        curves,
        mixes,
        snapshots,
        scores,
        events,
        floorPlan,
        origin);
  }

  /**
   * This bank with these scores, this event table, these rooms and this origin in place of its own.
   */
  public Bank completed(
      Map<String, Score> newScores,
      Map<String, List<Rule>> newEvents,
      FloorPlan plan,
      Origin from) {
    return new Bank(
        id, sounds, samples, aliases, borrowed, groups, buses, curves, mixes, snapshots, newScores,
        newEvents, plan, from);
  }

  /** For hearing one sound alone: a room's bed would start by itself, and never end. */
  public Bank withoutBeds() {
    return completed(scores, events, floorPlan.withoutBeds(), origin);
  }

  /** The samples, and the files that layers and the buses' effects need. */
  public List<Sample> files() {
    return Stream.of(
            samples.values().stream(),
            sounds.values().stream().flatMap(Sound::layerFiles),
            buses.values().stream().flatMap(BusSpec::files))
        .flatMap(files -> files)
        .collect(toImmutableList());
  }

  /** A later bank's bus keeps what it does not write itself. */
  public static Map<String, BusSpec> busesOver(
      Map<String, BusSpec> earlier, Map<String, BusSpec> later) {
    if (later.isEmpty()) {
      return earlier;
    }
    Map<String, BusSpec> merged = new LinkedHashMap<>(earlier);
    later.forEach((name, bus) -> merged.merge(name, bus, BusSpec::with));
    return Collections.unmodifiableMap(merged);
  }

  /** The entries of both, or the earlier map itself if the later adds nothing. */
  static <T> Map<String, T> over(Map<String, T> earlier, Map<String, T> later) {
    if (later.isEmpty()) {
      return earlier;
    }
    Map<String, T> merged = new LinkedHashMap<>(earlier);
    merged.putAll(later);
    return Collections.unmodifiableMap(merged);
  }
}
