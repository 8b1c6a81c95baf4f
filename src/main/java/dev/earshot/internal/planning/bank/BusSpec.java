package dev.earshot.internal.planning.bank;

import dev.earshot.internal.platform.Backports;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A bus; only {@code master} has no parent. What was not written is null, and is taken from the
 * same bus in an earlier bank.
 */
public record BusSpec(
    @Nullable String parent,
    double priority,
    @Nullable Range volume,
    @Nullable List<EffectSpec> effects,
    @Nullable Map<String, Range> sends,
    @Nullable List<DuckSpec> duck) {
  public static final String MASTER = "master";
  public static final String UI = "ui";
  public static final String MUSIC = "music";
  public static final String DIALOGUE = "dialogue";

  /** A bus that leaves its sound as it is. */
  public BusSpec(@Nullable String parent, double priority) {
    this(parent, priority, null, null, null, null);
  }

  public BusSpec placed(@Nullable String newParent, double newPriority) {
    return new BusSpec(newParent, newPriority, volume, effects, sends, duck);
  }

  /** This bus with a later bank's version over it. */
  public BusSpec with(BusSpec later) {
    return new BusSpec(
        later.parent,
        later.priority,
        later.volume != null ? later.volume : volume,
        later.effects != null ? later.effects : effects,
        later.sends != null ? later.sends : sends,
        later.duck != null ? later.duck : duck);
  }

  public List<EffectSpec> effectsOrNone() {
    return Objects.requireNonNullElse(effects, List.of());
  }

  /** The files that its effects need. */
  public Stream<Sample> files() {
    return effectsOrNone().stream().flatMap(effect -> Backports.streamOfNullable(effect.file()));
  }

  public Map<String, Range> sendsOrNone() {
    return Objects.requireNonNullElse(sends, Map.of());
  }

  /**
   * The buses that sound passes on a way from one to another, both included; empty if there is
   * none.
   */
  public static List<String> way(
      String from, String to, Function<String, ? extends Collection<String>> outputs) {
    Map<String, String> cameFrom = new HashMap<>(Map.of(from, from));
    ArrayDeque<String> open = new ArrayDeque<>(List.of(from));
    while (!open.isEmpty() && !cameFrom.containsKey(to)) {
      String at = open.remove();
      for (String next : outputs.apply(at)) {
        if (cameFrom.putIfAbsent(next, at) == null) {
          open.add(next);
        }
      }
    }
    ArrayDeque<String> way = new ArrayDeque<>();
    for (String at = to; cameFrom.containsKey(at); at = cameFrom.remove(at)) {
      way.addFirst(at);
    }
    return List.copyOf(way);
  }

  /** Whether its sounds come ready to hear, as music and speech do. */
  public static boolean isMastered(Map<String, BusSpec> buses, String bus) {
    return isUnder(buses, bus, MUSIC) || isUnder(buses, bus, DIALOGUE);
  }

  /** Whether the bus is the other one, or lies under it. */
  public static boolean isUnder(Map<String, BusSpec> buses, String bus, String ancestor) {
    String at = bus;
    for (int steps = 0; at != null && steps <= buses.size(); steps++) {
      if (at.equals(ancestor)) {
        return true;
      }
      BusSpec spec = buses.get(at);
      at = spec == null ? null : spec.parent();
    }
    return false;
  }
}
