package dev.earshot.tools.bake;

import dev.earshot.internal.control.format.Shipped;
import dev.earshot.internal.control.json.JsonWriter;
import dev.earshot.internal.planning.bank.Bank;
import dev.earshot.internal.planning.bank.BankLimits;
import dev.earshot.internal.planning.bank.BusSpec;
import dev.earshot.internal.planning.bank.Entry;
import dev.earshot.internal.planning.bank.Falloff;
import dev.earshot.internal.planning.bank.Limits;
import dev.earshot.internal.planning.bank.Loop;
import dev.earshot.internal.planning.bank.Routing;
import dev.earshot.internal.planning.bank.Sound;
import dev.earshot.internal.planning.bank.SoundSet;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Writes the bank that plays baked files in place of their recipes, one entry a line. */
public final class BakedBank {
  /** {@code gain} restores the level of a take that had to be turned down to fit its file. */
  public record Take(String url, double gain) {}

  private final Bank source;
  private final Set<String> ids = new HashSet<>();
  private final Map<String, String> buses = new LinkedHashMap<>();
  private final Map<String, String> groups = new LinkedHashMap<>();
  private final List<String> samples = new ArrayList<>();
  private final List<String> sets = new ArrayList<>();

  public BakedBank(Bank source) {
    this.source = source;
  }

  public boolean isEmpty() {
    return samples.isEmpty();
  }

  public void add(Sound.Single sound, List<Take> takes) {
    Routing routing = sound.routing();
    addBus(routing.bus());
    JsonWriter json =
        entry(sound).field("bus", routing.bus()).field("priority", routing.priority());
    json.array("close", takes, take -> take(take, json)).field("pitch", 0);
    if (sound instanceof Loop loop) {
      // One that starts silent is there for the game to turn up, which a gain of 0 would forbid.
      json.field("loop", true).field("gain", loop.volume() == 0 ? 1 : loop.volume());
    }
    json.field("pan", routing.pan()).field("cutoffK", routing.falloff().cutoffK());
    falloff(routing.falloff(), json.key("falloff"));
    samples.add(json.endObject().toString());
  }

  /** A set that also plays something unbaked stays with its own bank. */
  public void addIfWhole(SoundSet set) {
    if (ids.containsAll(set.variants())) {
      JsonWriter json = entry(set);
      json.array("variants", set.variants(), json::value);
      json.array("weights", set.weights(), weight -> json.value(weight));
      if (set.minRate() == set.maxRate()) {
        json.field("rate", set.minRate());
      } else {
        json.array("rate", List.of(set.minRate(), set.maxRate()), rate -> json.value(rate));
      }
      json.field("repeat", set.repeat()).field("play", set.all() ? "all" : "one");
      sets.add(json.endObject().toString());
    }
  }

  private JsonWriter entry(Sound sound) {
    Entry entry = sound.entry();
    ids.add(entry.id());
    JsonWriter json = new JsonWriter().beginObject().field("id", entry.id());
    json.field("caption", entry.caption()).field("group", entry.group());
    Limits shared = source.groups().get(entry.group());
    if (entry.group() != null && shared != null) {
      JsonWriter group = new JsonWriter().key(entry.group()).beginObject();
      groups.put(entry.group(), limits(shared, group).endObject().toString());
    }
    return entry.limits() == null ? json : limits(entry.limits(), json);
  }

  private static JsonWriter limits(Limits limits, JsonWriter json) {
    if (limits.maxConcurrent() != Limits.NONE.maxConcurrent()) {
      json.field("maxConcurrent", limits.maxConcurrent());
    }
    json.field("cooldown", limits.cooldown()).field("maxDistance", limits.maxDistance());
    return json.field("steal", limits.steal());
  }

  private void addBus(String name) {
    BusSpec bus = Objects.requireNonNull(source.buses().get(name));
    if (bus.parent() != null) {
      addBus(bus.parent());
    }
    if (!Shipped.builtIn().buses().containsKey(name)) {
      JsonWriter json = new JsonWriter().key(name).beginObject().field("parent", bus.parent());
      buses.put(name, json.field("priority", bus.priority()).endObject().toString());
    }
  }

  private static void take(Take take, JsonWriter json) {
    if (take.gain() == 1) {
      json.value(take.url());
    } else {
      json.beginObject().field("url", take.url()).field("gain", take.gain()).endObject();
    }
  }

  private static void falloff(Falloff falloff, JsonWriter json) {
    json.beginObject().field("model", falloff.model());
    if (falloff.model() != Falloff.Model.NONE) {
      boolean linear = falloff.model() == Falloff.Model.LINEAR;
      json.field(linear ? "range" : "k", linear ? falloff.range() : falloff.k());
      json.field("scale", falloff.scale()).field("minGain", falloff.minGain());
    }
    Falloff.Occlusion wall = falloff.occlusion();
    if (wall != null) {
      json.key("occlusion").beginObject().field("gain", wall.gain()).field("cutoff", wall.cutoff());
      json.endObject();
    }
    json.endObject();
  }

  public String text() {
    return "{\n  \"version\": "
        + BankLimits.VERSION
        + ",\n  \"id\": \"baked\",\n  \"note\": \"Written by earshot bake. Change the recipes and bake again.\""
        + section("buses", '{', buses.values(), '}')
        + section("groups", '{', groups.values(), '}')
        + section("samples", '[', samples, ']')
        + section("sets", '[', sets, ']')
        + "\n}\n";
  }

  private static String section(String name, char open, Collection<String> lines, char close) {
    return lines.isEmpty()
        ? ""
        : ",\n  \""
            + name
            + "\": "
            + open
            + "\n    "
            + String.join(",\n    ", lines)
            + "\n  "
            + close;
  }
}
