package dev.earshot.internal.control.engine;

import static dev.earshot.internal.platform.Backports.toImmutableList;

import dev.earshot.internal.control.format.Shipped;
import dev.earshot.internal.control.limiter.VoiceGroup;
import dev.earshot.internal.planning.bank.Bank;
import dev.earshot.internal.planning.bank.BusSpec;
import dev.earshot.internal.planning.bank.Entry;
import dev.earshot.internal.planning.bank.Limits;
import dev.earshot.internal.planning.bank.MixProfile;
import dev.earshot.internal.planning.bank.Origin;
import dev.earshot.internal.planning.bank.Parameters;
import dev.earshot.internal.planning.bank.Sample;
import dev.earshot.internal.planning.bank.Sound;
import dev.earshot.internal.platform.Backports;
import dev.earshot.internal.text.Names;
import dev.earshot.internal.text.Warnings;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The engine's banks, laid over each other, and the voice groups that their limits call for. */
final class BankCatalog {
  private final @Nullable String fallback;
  private final Warnings warnings;
  private final Map<String, VoiceGroup<VoiceControl>> named = new HashMap<>();
  private final Map<String, VoiceGroup<VoiceControl>> ofSounds = new HashMap<>();
  private final Map<String, VoiceGroup<VoiceControl>> ofChokes = new HashMap<>();
  private final Map<String, Set<String>> parameters = new HashMap<>();
  private final List<Bank> banks = new ArrayList<>();

  /** Its maps of sounds are changed in place, so that adding a bank copies none of the others. */
  private volatile Bank merged = Bank.EMPTY;

  BankCatalog(@Nullable String fallback, Warnings warnings) {
    this.fallback = fallback;
    this.warnings = warnings;
  }

  void use(List<Bank> next) {
    Bank all =
        new Bank(
            "",
            new ConcurrentHashMap<>(),
            new ConcurrentHashMap<>(),
            new ConcurrentHashMap<>(),
            Map.of(),
            Map.of(),
            Map.of(),
            Map.of(),
            Map.of(),
            Map.of(),
            Map.of());
    all = over(all, Shipped.builtIn());
    for (Bank bank : next) {
      all = over(all, bank.resolvedOver(all));
    }
    if (fallback != null && all.find(fallback) == null) {
      all.borrowed().putAll(Shipped.sound(fallback));
    }
    parameters.clear();
    banks.clear();
    banks.addAll(next);
    merged = all;
  }

  /**
   * Lays a bank over the others, and gives the samples that it replaces.
   *
   * @param later the given bank, resolved over the others
   */
  List<Sample> add(Bank given, Bank later) {
    Stream<Sample> samples =
        Stream.concat(later.samples().keySet().stream(), setsOf(later))
            .flatMap(id -> Backports.streamOfNullable(merged.samples().get(id)));
    Stream<Sample> responses =
        later.buses().entrySet().stream()
            .filter(bus -> bus.getValue().effects() != null)
            .flatMap(bus -> Backports.streamOfNullable(merged.buses().get(bus.getKey())))
            .flatMap(BusSpec::files);
    Stream<Sample> inLayers =
        later.sounds().keySet().stream()
            .flatMap(id -> Backports.streamOfNullable(merged.sounds().get(id)))
            .flatMap(Sound::layerFiles);
    List<Sample> replaced =
        Stream.of(samples, responses, inLayers).flatMap(files -> files).collect(toImmutableList());
    merged = over(merged, later);
    banks.add(given);
    parameters.clear();
    return replaced;
  }

  /** As {@link Bank#with}, but it changes the first bank's maps of sounds. */
  private static Bank over(Bank all, Bank later) {
    all.sounds().putAll(later.sounds());
    setsOf(later).forEach(all.samples()::remove);
    all.samples().putAll(later.samples());
    all.borrowed().putAll(later.borrowed());
    return all.withTablesOf(later, all.sounds(), all.samples(), all.borrowed(), Origin.NONE);
  }

  void warnOf(List<Bank> given) {
    for (Bank bank : given) {
      bank.origin().warnings().forEach(warning -> warnings.once("bank", warning));
    }
  }

  private static Stream<String> setsOf(Bank bank) {
    return bank.sounds().values().stream().filter(Sound::replacesSample).map(Sound::id);
  }

  List<Bank> banks() {
    return banks;
  }

  /** The banks less this very one, or else less the last that equals it. */
  @SuppressWarnings("ReferenceEquality")
  List<Bank> without(Bank bank) {
    int index = banks.lastIndexOf(bank);
    for (int i = 0; i < banks.size(); i++) {
      index = banks.get(i) == bank ? i : index;
    }
    List<Bank> rest = new ArrayList<>(banks);
    if (index >= 0) {
      rest.remove(index);
    }
    return rest;
  }

  Bank bank() {
    return merged;
  }

  /** The sound, or the fallback for an unknown id, which is reported once. */
  @Nullable Sound find(@Nullable String id) {
    Sound sound = id == null ? null : merged.find(id);
    if (sound != null) {
      return sound;
    }
    String name = String.valueOf(id);
    if (warnings.isFirst("sound", name)) {
      warnings.report(
          "Unknown sound "
              + Names.quote(name)
              + Names.suggestion(name, new TreeSet<>(merged.ids())));
    }
    return fallback == null ? null : merged.find(fallback);
  }

  /** Reports a parameter that the sound does not follow. */
  void checkParameter(Sound sound, @Nullable String name) {
    Set<String> known = parameters.get(sound.id());
    if (known == null) {
      known = Parameters.names(sound, merged);
      parameters.put(sound.id(), known);
    }
    String typed = String.valueOf(name);
    if (!known.contains(typed) && warnings.isFirst("parameter", typed)) {
      warnings.report(
          Names.quote(sound.id())
              + " has no parameter "
              + Names.quote(typed)
              + Names.choices(typed, known));
    }
  }

  /** Adds the groups that a sound must pass, unless they are there already. */
  void addGroups(Sound sound, List<VoiceGroup<VoiceControl>> groups) {
    Entry entry = sound.entry();
    if (entry.group() != null) {
      add(named, entry.group(), merged.groups().get(entry.group()), groups);
    }
    add(ofSounds, entry.id(), entry.limits(), groups);
    if (sound instanceof Sample sample && sample.choke() != null) {
      add(ofChokes, entry.id(), sample.choke().limits(), groups);
    }
  }

  private static void add(
      Map<String, VoiceGroup<VoiceControl>> known,
      String name,
      @Nullable Limits limits,
      List<VoiceGroup<VoiceControl>> to) {
    if (limits != null) {
      VoiceGroup<VoiceControl> group =
          known.computeIfAbsent(name, first -> new VoiceGroup<>(Limits.NONE));
      if (!to.contains(group)) {
        to.add(group.limitedBy(limits));
      }
    }
  }

  /** Throws {@link IllegalArgumentException} if a fallback was named that no bank has. */
  void requireFallback() {
    if (fallback != null && merged.find(fallback) == null) {
      throw new IllegalArgumentException(
          "Unknown fallback sound "
              + Names.quote(fallback)
              + Names.suggestion(fallback, merged.ids()));
    }
  }

  /** Throws {@link IllegalArgumentException} if there is no such mix. */
  MixProfile profile(String mix) {
    MixProfile profile = merged.mixes().get(mix);
    if (profile == null) {
      throw new IllegalArgumentException(
          "Unknown mix " + Names.quote(mix) + Names.choices(mix, merged.mixes().keySet()));
    }
    return profile;
  }
}
