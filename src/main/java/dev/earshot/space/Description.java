package dev.earshot.space;

import static dev.earshot.internal.platform.Backports.toImmutableList;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The fields of one object of a bank, to be written as JSON. Immutable. */
record Description(Map<String, Object> fields) {
  static final Description EMPTY = new Description(Map.of());

  Description with(String name, Object value) {
    Map<String, Object> more = new LinkedHashMap<>(fields);
    more.put(name, value);
    return new Description(more);
  }

  /** As doubles, so that a float is not read back as a neighbouring number. */
  static List<Double> point(double... coordinates) {
    return Arrays.stream(coordinates).boxed().collect(toImmutableList());
  }
}
