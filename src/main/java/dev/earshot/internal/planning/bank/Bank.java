package dev.earshot.internal.planning.bank;

import static dev.earshot.internal.platform.Backports.toImmutableList;

import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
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
  public static final Bank EMPTY = new BankStack(LinkedHashMap::new).asBank(Origin.NONE);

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
  public Bank with(Bank later) {
    return changed(stack -> stack.add(later), origin.with(later.origin));
  }

  /** This bank, able to play these sounds too. */
  public Bank borrowing(Map<String, Sound> more) {
    return changed(stack -> stack.borrow(more), origin);
  }

  /** This bank, with a score over any of the same id. */
  public Bank with(Score score) {
    return changed(stack -> stack.add(score), origin);
  }

  private Bank changed(Consumer<BankStack> change, Origin from) {
    BankStack stack = new BankStack(LinkedHashMap::new);
    stack.addAsItIs(this);
    change.accept(stack);
    return stack.asBank(from);
  }

  /** The same contents, from elsewhere. */
  public Bank from(Origin other) {
    return with(floorPlan, other);
  }

  /** For hearing one sound alone: a room's bed would start by itself, and never end. */
  public Bank withoutBeds() {
    return with(floorPlan.withoutBeds(), origin);
  }

  private Bank with(FloorPlan plan, Origin other) {
    return new Bank(
        id, sounds, samples, aliases, borrowed, groups, buses, curves, mixes, snapshots, scores,
        events, plan, other);
  }

  /** The samples, and the files that layers and the buses' effects need. */
  public List<Sample> files() {
    return filesWith(samples.values());
  }

  /** The same, with these in place of its samples. */
  public List<Sample> filesWith(Collection<Sample> resolved) {
    return Stream.of(
            resolved.stream(),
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
