package dev.earshot.internal.engine;

import dev.earshot.internal.json.Shipped;
import dev.earshot.internal.recipe.Bank;
import dev.earshot.internal.recipe.Entry;
import dev.earshot.internal.recipe.Limits;
import dev.earshot.internal.recipe.MixProfile;
import dev.earshot.internal.recipe.Sample;
import dev.earshot.internal.recipe.Sound;
import dev.earshot.internal.text.Names;
import dev.earshot.internal.text.Warnings;
import dev.earshot.internal.voice.Gate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The engine's banks, laid over each other, and the gates of their groups and sounds. */
final class Catalog {
  private final @Nullable String fallback;
  private final Warnings warnings;
  private final Map<String, Gate<Handle>> groupGates = new HashMap<>();
  private final Map<String, Gate<Handle>> soundGates = new HashMap<>();
  private final Map<String, Gate<Handle>> chokeGates = new HashMap<>();
  private List<Bank> banks = List.of();
  private volatile Bank merged = Bank.EMPTY;

  Catalog(@Nullable String fallback, Warnings warnings) {
    this.fallback = fallback;
    this.warnings = warnings;
  }

  void use(List<Bank> next) {
    Bank all = next.stream().reduce(Shipped.builtIn(), Bank::with);
    if (fallback != null && all.find(fallback) == null) {
      all = all.borrowing(Shipped.sound(fallback));
    }
    banks = List.copyOf(next);
    merged = all;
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
    if (warnings.isFirst(name)) {
      warnings.report("Unknown sound " + Names.quote(name) + Names.suggestion(name, merged.ids()));
    }
    return fallback == null ? null : merged.find(fallback);
  }

  /** Adds the gates that a sound must pass, unless they are there already. */
  void addGates(Sound sound, List<Gate<Handle>> gates) {
    Entry entry = sound.entry();
    if (entry.group() != null) {
      add(groupGates, entry.group(), merged.groups().get(entry.group()), gates);
    }
    add(soundGates, entry.id(), entry.limits(), gates);
    if (sound instanceof Sample sample && sample.choke() != null) {
      add(chokeGates, entry.id(), sample.choke().limits(), gates);
    }
  }

  private static void add(
      Map<String, Gate<Handle>> known,
      String name,
      @Nullable Limits limits,
      List<Gate<Handle>> to) {
    if (limits != null) {
      Gate<Handle> gate = known.computeIfAbsent(name, first -> new Gate<>(Limits.NONE));
      if (!to.contains(gate)) {
        to.add(gate.limitedBy(limits));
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
