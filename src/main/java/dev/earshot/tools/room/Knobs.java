package dev.earshot.tools.room;

import dev.earshot.internal.planning.bank.Bank;
import dev.earshot.internal.planning.bank.Parameters;
import dev.earshot.internal.planning.bank.Range;
import dev.earshot.internal.planning.bank.Sound;
import dev.earshot.internal.planning.bank.Var;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Finds the parameters that a sound listens to, each with the span in which it matters. */
public final class Knobs {
  /** {@code drawn} marks a recipe's own variable, which needs no value from the game. */
  public record Knob(String name, double min, double max, boolean drawn) {
    Knob with(Knob other) {
      return new Knob(
          name, Math.min(min, other.min), Math.max(max, other.max), drawn && other.drawn);
    }
  }

  private Knobs() {}

  public static Collection<Knob> of(Sound sound, Bank bank) {
    Map<String, Knob> found = new LinkedHashMap<>();
    for (Sound member : Parameters.family(sound, bank)) {
      Stream.concat(Parameters.variables(member).stream().map(Knobs::knob), undrawn(member))
          .forEach(knob -> found.merge(knob.name(), knob, Knob::with));
    }
    return found.values();
  }

  /** Those that these parts of a bank take from the engine. A recipe's variables are its own. */
  static Collection<Knob> ofEngine(Stream<?> parts) {
    Map<String, Knob> found = new LinkedHashMap<>();
    parts
        .flatMap(part -> part instanceof List<?> list ? list.stream() : Stream.of(part))
        .flatMap(Knobs::undrawn)
        .forEach(knob -> found.merge(knob.name(), knob, Knob::with));
    return found.values();
  }

  private static Stream<Knob> undrawn(Object part) {
    List<Var> vars = part instanceof Sound sound ? Parameters.variables(sound) : List.of();
    return Parameters.liveRanges(part)
        .filter(live -> vars.stream().noneMatch(own -> own.name().equals(live.param())))
        .map(Knobs::knob);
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
}
