package dev.earshot.internal.planning.bank;

import dev.earshot.internal.platform.Backports;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds what follows a parameter in a sound. */
public final class Parameters {
  private Parameters() {}

  /** The sound, with all the others that may play for it. */
  public static Collection<Sound> family(Sound sound, Bank bank) {
    Set<Sound> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    List<Sound> found = new ArrayList<>(List.of(sound));
    seen.add(sound);
    for (int i = 0; i < found.size(); i++) {
      Stream<@Nullable Sound> next = Stream.empty();
      if (found.get(i) instanceof SoundSet set) {
        next = set.variants().stream().map(bank::find);
      } else if (found.get(i) instanceof Sound.Sequence sequence) {
        next = sequence.sounds().stream().map(bank::find);
      } else if (found.get(i) instanceof Sample sample) {
        next = Backports.streamOfNullable(bank.fallbackOf(sample));
      }
      LoopEnds ends = found.get(i).entry().ends();
      next = ends == null ? next : Stream.concat(next, ends.sounds().map(bank::find));
      next.filter(each -> each != null && seen.add(each)).forEach(found::add);
    }
    return found;
  }

  /** The names that a play of the sound can be given, its variables included. */
  public static Set<String> names(Sound sound, Bank bank) {
    Set<String> names = new TreeSet<>();
    for (Sound member : family(sound, bank)) {
      variables(member).forEach(variable -> names.add(variable.name()));
      liveRanges(member).forEach(live -> names.add(live.param()));
    }
    return names;
  }

  public static List<Var> variables(Sound sound) {
    return sound instanceof OneShot recipe ? recipe.vars() : List.of();
  }

  /** Walks the model's records, so that a new field with a range in it needs no change here. */
  public static Stream<Range.Live> liveRanges(@Nullable Object part) {
    if (part instanceof Range.Live live) {
      return Stream.of(live);
    }
    if (part instanceof List<?> list) {
      return list.stream().flatMap(Parameters::liveRanges);
    }
    if (part instanceof Map<?, ?> map) {
      return map.values().stream().flatMap(Parameters::liveRanges);
    }
    if (part == null
        || part instanceof Enum
        || part instanceof Asset
        || !Range.class.getPackage().equals(part.getClass().getPackage())) {
      return Stream.empty();
    }
    return Stream.of(part.getClass().getDeclaredFields())
        .filter(field -> !Modifier.isStatic(field.getModifiers()))
        .flatMap(field -> liveRanges(read(field, part)));
  }

  private static @Nullable Object read(Field field, Object part) {
    try {
      field.setAccessible(true);
      return field.get(part);
    } catch (IllegalAccessException e) {
      throw new LinkageError(field.toString(), e);
    }
  }
}
