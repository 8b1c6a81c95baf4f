package dev.earshot.internal.planning.bank;

import java.util.List;

/** What one argument of an event must be for a rule to match. */
public sealed interface Condition {
  boolean holds(Object argument);

  /** Each value is a String, a Double or a Boolean. Words match in any letter case. */
  record OneOf(List<Object> values) implements Condition {
    @Override
    public boolean holds(Object argument) {
      return values.stream().anyMatch(value -> same(value, argument));
    }

    private static boolean same(Object value, Object argument) {
      if (value instanceof Double wanted) {
        return argument instanceof Number number && compare(number, wanted) == 0;
      }
      String word = argument instanceof Enum<?> constant ? constant.name() : argument.toString();
      return value.toString().equalsIgnoreCase(word);
    }
  }

  record Within(double atLeast, double below) implements Condition {
    @Override
    public boolean holds(Object argument) {
      return argument instanceof Number number
          && compare(number, atLeast) >= 0
          && compare(number, below) < 0;
    }
  }

  /** NaN for NaN. A game's 0.7f must not count as below the bank's 0.7. */
  static double compare(Number number, double limit) {
    return number instanceof Float single ? single - (float) limit : number.doubleValue() - limit;
  }
}
