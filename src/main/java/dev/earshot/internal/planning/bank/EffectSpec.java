package dev.earshot.internal.planning.bank;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * One effect of a bus.
 *
 * @param id what a snapshot calls it; by default its type, or a game's own effect's name
 * @param numbers those that were written, each fixed or following a parameter
 * @param name which of the game's own effects it is
 * @param file the impulse response, as a sample that is loaded and never played
 */
public record EffectSpec(
    String type,
    String id,
    Map<String, Range> numbers,
    @Nullable String name,
    @Nullable Sample file) {
  /** The type of a game's own effects. */
  public static final String CUSTOM = "custom";

  public static EffectSpec of(String type, Map<String, Double> numbers) {
    Map<String, Range> fixed = new TreeMap<>();
    numbers.forEach((number, value) -> fixed.put(number, new Range.Fixed(value)));
    return new EffectSpec(type, type, Collections.unmodifiableMap(fixed), null, null);
  }

  /** The game's own effect of this name, with no numbers. */
  public static EffectSpec custom(String name) {
    return new EffectSpec(CUSTOM, name, Map.of(), name, null);
  }

  public EffectSpec withId(String other) {
    return new EffectSpec(type, other, numbers, name, file);
  }

  public EffectSpec with(String number, Range value) {
    Map<String, Range> changed = new LinkedHashMap<>(numbers);
    changed.put(number, value);
    return new EffectSpec(type, id, Collections.unmodifiableMap(changed), name, file);
  }
}
