package dev.earshot.internal.control.format;

import static dev.earshot.internal.platform.Backports.toImmutableList;

import dev.earshot.internal.control.json.Fields;
import dev.earshot.internal.control.json.Node;
import dev.earshot.internal.planning.bank.Bounds;
import dev.earshot.internal.planning.bank.BusSpec;
import dev.earshot.internal.planning.bank.BusState;
import dev.earshot.internal.planning.bank.EffectSpec;
import dev.earshot.internal.rendering.effect.EffectType;
import dev.earshot.internal.text.Names;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/** Reads snapshots, and checks what they set against the buses. */
final class SnapshotReader {
  private static final Shape BUS_STATE = new Shape("volume lowpass sends effects");

  private static final Bounds LOWPASS = new Bounds(10, 200_000, "Hz");

  private SnapshotReader() {}

  static Map<String, BusState> snapshot(Node node, Map<String, BusSpec> buses) {
    Map<String, BusState> states = new LinkedHashMap<>();
    for (Node member : node.members()) {
      Fields fields = BUS_STATE.of(member);
      String name = member.keyReference("bus", buses.keySet());
      BusSpec bus = name == null ? null : buses.get(name);
      states.put(
          Objects.requireNonNullElse(name, member.key()),
          new BusState(
              fields.get("volume").number(Bounds.GAIN, 1),
              fields.get("lowpass").number(LOWPASS, Double.POSITIVE_INFINITY),
              bus == null ? Map.of() : sends(fields.get("sends"), bus, buses.keySet()),
              bus == null ? Map.of() : effects(fields.get("effects"), bus.effectsOrNone())));
    }
    return Collections.unmodifiableMap(states);
  }

  private static Map<String, Double> sends(Node node, BusSpec bus, Set<String> buses) {
    Map<String, Double> levels = new HashMap<>();
    for (Node send : node.members()) {
      String target = send.keyReference("bus", buses);
      if (target != null && !bus.sendsOrNone().containsKey(target)) {
        send.error(
            String.format(
                Locale.ROOT,
                "the bus has no send to %s; give it one at 0 under \"buses\"",
                Names.quote(target)));
      } else if (target != null) {
        levels.put(target, send.written("a number").number(Bounds.GAIN, 0));
      }
    }
    return Map.copyOf(levels);
  }

  private static Map<String, Map<String, Double>> effects(Node node, List<EffectSpec> chain) {
    if (node.isArray()) {
      node.error(
          "name each effect by its type or its id, as in {\"lowpass\": {\"frequency\": 800}}");
      return Map.of();
    }
    Set<String> ids =
        chain.stream().map(EffectSpec::id).collect(Collectors.toCollection(LinkedHashSet::new));
    Map<String, Map<String, Double>> numbers = new HashMap<>();
    for (Node member : node.members()) {
      String id = member.keyReference("effect of this bus", ids);
      List<EffectSpec> named =
          chain.stream().filter(effect -> effect.id().equals(id)).collect(toImmutableList());
      if (named.size() > 1) {
        member.error(
            String.format(
                Locale.ROOT,
                "the bus has %d effects of this name; give each its own \"id\"",
                named.size()));
      } else if (id != null) {
        numbers.put(id, numbers(member, named.get(0)));
      }
    }
    return Map.copyOf(numbers);
  }

  private static Map<String, Double> numbers(Node node, EffectSpec effect) {
    Map<String, Bounds> settable = new LinkedHashMap<>();
    EffectType type = EffectType.named(effect.type());
    if (type == null) {
      effect.numbers().keySet().forEach(name -> settable.put(name, Bounds.ANY));
    } else {
      type.fields().forEach(field -> settable.put(field.name(), field.bounds()));
    }
    Fields fields = node.fields(List.copyOf(settable.keySet()));
    Map<String, Double> numbers = new HashMap<>();
    settable.forEach(
        (name, bounds) -> {
          Double number = fields.get(name).optionalNumber(bounds);
          if (number != null) {
            numbers.put(name, number);
          }
        });
    return Map.copyOf(numbers);
  }
}
