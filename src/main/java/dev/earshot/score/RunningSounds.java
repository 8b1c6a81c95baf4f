package dev.earshot.score;

import static dev.earshot.internal.platform.Backports.toImmutableList;

import dev.earshot.Voice;
import dev.earshot.internal.platform.Backports;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The voices that an event table has started: one of each sound for each game object. */
final class RunningSounds {
  /** Stands for the object of a rule that names none. */
  static final Object NOBODY = new Object();

  private static final int FEW = 64;

  private final Map<String, Map<Object, Voice>> bySound = new HashMap<>();

  /** The starts until those that have ended by themselves are next swept out. */
  private int untilSweep = FEW;

  /** The voices of a sound: one object's, or with null everyone's. */
  synchronized List<Voice> of(String sound, @Nullable Object object) {
    Map<Object, Voice> voices = bySound.getOrDefault(sound, Map.of());
    return object == null
        ? List.copyOf(voices.values())
        : Backports.streamOfNullable(voices.get(key(object))).collect(toImmutableList());
  }

  /** Gives the voice that the object had for this sound, if any. */
  synchronized @Nullable Voice put(String sound, Object object, Voice voice) {
    if (--untilSweep == 0) {
      bySound.values().forEach(voices -> voices.values().removeIf(each -> !each.isPlaying()));
      bySound.values().removeIf(Map::isEmpty);
      untilSweep = FEW + bySound.values().stream().mapToInt(Map::size).sum();
    }
    return bySound.computeIfAbsent(sound, first -> new LinkedHashMap<>()).put(key(object), voice);
  }

  /** As {@link #of}, and forgets them. */
  synchronized List<Voice> remove(String sound, @Nullable Object object) {
    List<Voice> voices = of(sound, object);
    if (object == null) {
      bySound.remove(sound);
    } else if (bySound.containsKey(sound)) {
      bySound.get(sound).remove(key(object));
    }
    return voices;
  }

  /** The object 7 is the same whether it comes as an int, a long, a double or text. */
  private static Object key(Object object) {
    if (object instanceof Number number && number.doubleValue() == (double) number.longValue()) {
      return Long.toString(number.longValue());
    }
    return object instanceof Enum<?> constant ? constant.name() : object;
  }
}
