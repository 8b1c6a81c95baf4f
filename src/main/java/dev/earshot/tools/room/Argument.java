package dev.earshot.tools.room;

import dev.earshot.internal.planning.bank.Condition;
import dev.earshot.internal.planning.bank.Operand;
import dev.earshot.internal.planning.bank.Rule;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An argument that an event's rules read, as the page offers it.
 *
 * @param start its first value, whose type says whether a number or text is wanted
 * @param choices the values that rules ask for; empty if any may matter
 * @param min with {@code max}, the span in which a number matters; NaN for others
 */
record Argument(String name, Object start, List<Object> choices, double min, double max) {
  /** They start with values that the first rule matches. */
  static Collection<Argument> of(List<Rule> rules) {
    Map<String, Argument> found = new LinkedHashMap<>();
    Stream.concat(
            rules.stream()
                .flatMap(rule -> rule.when().entrySet().stream())
                .map(when -> tested(when.getKey(), when.getValue())),
            rules.stream().flatMap(rule -> rule.actions().stream()).flatMap(Argument::taken))
        .forEach(argument -> found.merge(argument.name, argument, Argument::with));
    return found.values();
  }

  /** Values that the rule matches. An argument that only other rules test is null. */
  static Map<String, @Nullable Object> matching(Rule rule, List<Rule> rules) {
    Map<String, @Nullable Object> values = new LinkedHashMap<>();
    rules.forEach(other -> other.when().keySet().forEach(name -> values.put(name, null)));
    rule.when().forEach((name, condition) -> values.put(name, tested(name, condition).start));
    return values;
  }

  private static Argument tested(String name, Condition condition) {
    if (condition instanceof Condition.OneOf oneOf) {
      return new Argument(name, oneOf.values().get(0), oneOf.values(), Double.NaN, Double.NaN);
    }
    Condition.Within within = (Condition.Within) condition;
    double low = within.atLeast();
    double high = within.below();
    if (Double.isInfinite(low)) {
      low = high > 0 ? 0 : 2 * high - 1;
    }
    if (Double.isInfinite(high)) {
      high = low < 0 ? 0 : Math.max(1, 2 * low);
    }
    return new Argument(name, (low + high) / 2, List.of(), low, high);
  }

  private static Stream<Argument> taken(Rule.Action action) {
    if (action instanceof Rule.PlaySound play) {
      return number(play.volume(), 1, 0, 1);
    } else if (action instanceof Rule.SetParameter set) {
      return number(set.value(), 0.5, 0, 1);
    } else if (action instanceof Rule.Snapshot snapshot) {
      return number(snapshot.weight(), 1, 0, 1);
    } else if (action instanceof Rule.Say say) {
      return Stream.of(say.key(), say.speaker(), say.text()).flatMap(words -> text(words, ""));
    } else if (action instanceof Rule.Control control) {
      Rule.Steering steering = control.steering();
      return Stream.of(
              Stream.ofNullable(control.object()).flatMap(object -> text(object, "1")),
              number(steering.volume(), 1, 0, 1),
              number(steering.rate(), 1, 0.25, 4),
              number(steering.frequency(), 110, 20, 2000),
              steering.position().stream().flatMap(axis -> number(axis, 0, -50, 50)),
              steering.params().values().stream().flatMap(value -> number(value, 0.5, 0, 1)))
          .flatMap(arguments -> arguments);
    }
    return Stream.empty();
  }

  private static Stream<Argument> number(
      Operand<Double> operand, double start, double min, double max) {
    return Stream.ofNullable(operand.argument())
        .map(name -> new Argument(name, start, List.of(), min, max));
  }

  private static Stream<Argument> text(Operand<String> operand, String start) {
    return Stream.ofNullable(operand.argument())
        .map(name -> new Argument(name, start, List.of(), Double.NaN, Double.NaN));
  }

  private Argument with(Argument other) {
    double[] ends =
        DoubleStream.of(min, max, other.min, other.max).filter(Double::isFinite).sorted().toArray();
    List<Object> all = Stream.concat(choices.stream(), other.choices.stream()).distinct().toList();
    return ends.length > 0 && all.stream().allMatch(Double.class::isInstance)
        ? new Argument(name, start, List.of(), ends[0], ends[ends.length - 1])
        : new Argument(name, start, all, Double.NaN, Double.NaN);
  }
}
