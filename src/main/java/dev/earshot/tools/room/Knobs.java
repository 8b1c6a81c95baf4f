package dev.earshot.tools.room;

import dev.earshot.internal.planning.bank.Bank;
import dev.earshot.internal.planning.bank.OneShot;
import dev.earshot.internal.planning.bank.Range;
import dev.earshot.internal.planning.bank.Sample;
import dev.earshot.internal.planning.bank.Sound;
import dev.earshot.internal.planning.bank.SoundSet;
import dev.earshot.internal.planning.bank.Var;
import java.lang.reflect.RecordComponent;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the parameters that a sound listens to, each with the span in which it matters. */
public final class Knobs {
  /** {@code drawn} marks a recipe's own variable, which needs no value from the game. */
  public record Knob(String name, double min, double max, boolean drawn) {
    Knob with(Knob other) {
      return new Knob(
          name, Math.min(min, other.min), Math.max(max, other.max), drawn && other.drawn);
    }
  }

  private final Bank bank;
  private final Map<String, Knob> found = new LinkedHashMap<>();
  private final Set<Sound> visited = Collections.newSetFromMap(new IdentityHashMap<>());

  private Knobs(Bank bank) {
    this.bank = bank;
  }

  public static Collection<Knob> of(Sound sound, Bank bank) {
    Knobs knobs = new Knobs(bank);
    knobs.visit(sound);
    return knobs.found.values();
  }

  private void visit(@Nullable Sound sound) {
    if (sound == null || !visited.add(sound)) {
      return;
    }
    if (sound instanceof SoundSet set) {
      set.variants().forEach(variant -> visit(bank.find(variant)));
    } else if (sound instanceof Sample sample) {
      visit(bank.fallbackOf(sample));
    } else {
      List<Var> vars = sound instanceof OneShot recipe ? recipe.vars() : List.of();
      vars.forEach(variable -> add(knob(variable)));
      liveRanges(sound)
          .filter(live -> vars.stream().noneMatch(own -> own.name().equals(live.param())))
          .forEach(live -> add(knob(live)));
    }
  }

  private void add(Knob knob) {
    found.merge(knob.name(), knob, Knob::with);
  }

  private static Knob knob(Var variable) {
    if (variable.range() instanceof Range.Between between) {
      return new Knob(variable.name(), between.min(), between.max(), true);
    }
    double twice = variable.range() instanceof Range.Fixed fixed ? 2 * fixed.value() : 0;
    return new Knob(variable.name(), Math.min(0, twice), twice > 0 ? twice : 1, true);
  }

  private static Knob knob(Range.Live live) {
    if (live instanceof Range.Mapped mapped) {
      List<Range.Knot> knots = mapped.knots();
      return new Knob(live.param(), knots.get(0).x(), knots.get(knots.size() - 1).x(), false);
    }
    return new Knob(live.param(), 0, 1, false);
  }

  /** Walks the recipe's records, so that a new field with a range in it needs no change here. */
  private static Stream<Range.Live> liveRanges(@Nullable Object part) {
    if (part instanceof Range.Live live) {
      return Stream.of(live);
    }
    if (part instanceof List<?> list) {
      return list.stream().flatMap(Knobs::liveRanges);
    }
    return part instanceof Record
        ? Stream.of(part.getClass().getRecordComponents())
            .flatMap(component -> liveRanges(read(component, part)))
        : Stream.empty();
  }

  private static @Nullable Object read(RecordComponent component, Object part) {
    try {
      return component.getAccessor().invoke(part);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(component.toString(), e);
    }
  }
}
