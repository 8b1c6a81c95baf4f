package dev.earshot.internal.control.engine;

import dev.earshot.internal.control.format.Shipped;
import dev.earshot.internal.control.limiter.VoiceGroup;
import dev.earshot.internal.planning.bank.Bank;
import dev.earshot.internal.planning.bank.BankStack;
import dev.earshot.internal.planning.bank.Entry;
import dev.earshot.internal.planning.bank.Limits;
import dev.earshot.internal.planning.bank.MixProfile;
import dev.earshot.internal.planning.bank.Origin;
import dev.earshot.internal.planning.bank.Parameters;
import dev.earshot.internal.planning.bank.Sample;
import dev.earshot.internal.planning.bank.Sound;
import dev.earshot.internal.text.Names;
import dev.earshot.internal.text.Warnings;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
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

  private BankStack stack = new BankStack(ConcurrentHashMap::new);
  private volatile Bank merged = Bank.EMPTY;

  BankCatalog(@Nullable String fallback, Warnings warnings) {
    this.fallback = fallback;
    this.warnings = warnings;
  }

  void use(List<Bank> next) {
    stack = new BankStack(ConcurrentHashMap::new);
    stack.add(Shipped.builtIn());
    for (Bank bank : next) {
      stack.add(bank);
    }
    Bank all = stack.asBank(Origin.NONE);
    if (fallback != null && all.find(fallback) == null) {
      stack.borrow(Shipped.sound(fallback));
    }
    parameters.clear();
    banks.clear();
    banks.addAll(next);
    merged = all;
  }

  /** Lays a bank over the others. */
  BankStack.Change add(Bank later) {
    BankStack.Change change = stack.add(later);
    merged = stack.asBank(Origin.NONE);
    banks.add(later);
    parameters.clear();
    return change;
  }

  void warnOf(List<Bank> given) {
    for (Bank bank : given) {
      for (String warning : bank.origin().warnings()) {
        warnings.once("bank", warning);
      }
    }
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

  /** The metres from which its own limits, or its group's, refuse a sound. */
  double maxDistance(Sound sound) {
    Entry entry = sound.entry();
    Limits group = entry.group() == null ? null : merged.groups().get(entry.group());
    return Math.min(
        Objects.requireNonNullElse(group, Limits.NONE).maxDistance(),
        Objects.requireNonNullElse(entry.limits(), Limits.NONE).maxDistance());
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
