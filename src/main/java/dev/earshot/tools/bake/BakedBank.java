package dev.earshot.tools.bake;

import dev.earshot.internal.control.format.Shipped;
import dev.earshot.internal.control.json.Json;
import dev.earshot.internal.control.json.Layout;
import dev.earshot.internal.planning.bank.Bank;
import dev.earshot.internal.planning.bank.BankLimits;
import dev.earshot.internal.planning.bank.BusSpec;
import dev.earshot.internal.planning.bank.Cone;
import dev.earshot.internal.planning.bank.Entry;
import dev.earshot.internal.planning.bank.Falloff;
import dev.earshot.internal.planning.bank.Limits;
import dev.earshot.internal.planning.bank.Loop;
import dev.earshot.internal.planning.bank.LoopEnds;
import dev.earshot.internal.planning.bank.Routing;
import dev.earshot.internal.planning.bank.Sound;
import dev.earshot.internal.planning.bank.SoundSet;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Writes the bank that plays baked files in place of their recipes, one entry a line. */
public final class BakedBank {
  /** {@code gain} restores the level of a take that had to be turned down to fit its file. */
  public record Take(String url, double gain) {}

  private static final Layout LAYOUT = new Layout("/\\w+", /* spaced= */ false);
  private static final String NOTE = "Written by earshot bake. Change the recipes and bake again.";

  private record Text(
      int version,
      String id,
      String note,
      @Nullable Object buses,
      @Nullable Object groups,
      @Nullable Object samples,
      @Nullable Object sets) {}

  private record Head(String id, @Nullable String caption, @Nullable String group) {}

  private record LimitFields(
      @Nullable Integer maxConcurrent, double cooldown, double maxDistance, boolean steal) {}

  private record Bus(@Nullable String parent, double priority) {}

  private record Recorded(
      String bus,
      double priority,
      List<Object> close,
      int pitch,
      @Nullable Boolean loop,
      @Nullable Double gain,
      @Nullable Double wet,
      boolean pan,
      double cutoffK,
      Curve falloff,
      @Nullable Cone cone,
      @Nullable Double radius) {}

  private record Curve(
      Falloff.Model model,
      double k,
      double range,
      double min,
      double max,
      @Nullable List<List<Double>> points,
      double scale,
      double minGain,
      Falloff.@Nullable Occlusion occlusion) {}

  private record Choice(
      List<String> variants, List<Double> weights, Object rate, boolean repeat, String play) {}

  private final Bank source;
  private final Set<String> ids = new HashSet<>();
  private final Map<String, Bus> buses = new LinkedHashMap<>();
  private final Map<String, LimitFields> groups = new LinkedHashMap<>();
  private final List<Object> samples = new ArrayList<>();
  private final List<Object> sets = new ArrayList<>();

  public BakedBank(Bank source) {
    this.source = source;
  }

  public boolean isEmpty() {
    return samples.isEmpty();
  }

  public void add(Sound.Single sound, List<Take> takes, double wet) {
    Routing routing = sound.routing();
    addBus(routing.bus());
    // A loop that starts silent is there for the game to turn up, which a gain of 0 would forbid.
    Double gain =
        sound instanceof Loop loop ? (Double) (loop.volume() == 0 ? 1 : loop.volume()) : null;
    samples.add(
        entry(
            sound,
            new Recorded(
                routing.bus(),
                routing.priority(),
                takes.stream().<Object>map(take -> take.gain() == 1 ? take.url() : take).toList(),
                /* pitch= */ 0,
                sound.loops() ? true : null,
                gain,
                wet > 0 ? wet : null,
                routing.pan(),
                routing.falloff().cutoffK(),
                curve(routing.falloff()),
                routing.cone(),
                routing.radius() > 0 ? routing.radius() : null)));
  }

  /** A set that also plays something unbaked stays with its own bank. */
  public void addIfWhole(SoundSet set) {
    if (ids.containsAll(set.variants())) {
      Object rate =
          set.minRate() == set.maxRate() ? set.minRate() : List.of(set.minRate(), set.maxRate());
      String play = set.all() ? "all" : "one";
      sets.add(entry(set, new Choice(set.variants(), set.weights(), rate, set.repeat(), play)));
    }
  }

  private Object entry(Sound sound, Object rest) {
    Entry entry = sound.entry();
    ids.add(entry.id());
    Limits shared = source.groups().get(entry.group());
    if (entry.group() != null && shared != null) {
      groups.put(entry.group(), limitFields(shared));
    }
    return Json.joined(
        new Head(entry.id(), entry.caption(), entry.group()),
        entry.limits() == null ? null : limitFields(entry.limits()),
        bakedEnds(entry.ends()),
        rest);
  }

  /** Those of a loop's ends that this bank has; null for neither. */
  private @Nullable LoopEnds bakedEnds(@Nullable LoopEnds ends) {
    if (ends == null || ends.sounds().noneMatch(ids::contains)) {
      return null;
    }
    return new LoopEnds(
        ids.contains(ends.start()) ? ends.start() : null,
        ids.contains(ends.stop()) ? ends.stop() : null,
        ends.overlap());
  }

  private static LimitFields limitFields(Limits limits) {
    boolean counts = limits.maxConcurrent() != Limits.NONE.maxConcurrent();
    return new LimitFields(
        counts ? limits.maxConcurrent() : null,
        limits.cooldown(),
        limits.maxDistance(),
        limits.steal());
  }

  private void addBus(String name) {
    BusSpec bus = Objects.requireNonNull(source.buses().get(name));
    if (bus.parent() != null) {
      addBus(bus.parent());
    }
    if (!Shipped.builtIn().buses().containsKey(name)) {
      buses.put(name, new Bus(bus.parent(), bus.priority()));
    }
  }

  private static Curve curve(Falloff falloff) {
    Falloff.Model model = falloff.model();
    return new Curve(
        model,
        model == Falloff.Model.INVERSE_SQUARE ? falloff.k() : Double.NaN,
        model == Falloff.Model.LINEAR ? falloff.range() : Double.NaN,
        model == Falloff.Model.INVERSE ? falloff.min() : Double.NaN,
        model == Falloff.Model.INVERSE ? falloff.range() : Double.NaN,
        falloff.drawn() == null
            ? null
            : falloff.drawn().knots().stream().map(knot -> List.of(knot.x(), knot.y())).toList(),
        model == Falloff.Model.NONE ? Double.NaN : falloff.scale(),
        model == Falloff.Model.NONE ? Double.NaN : falloff.minGain(),
        falloff.occlusion());
  }

  public String text() {
    return Json.write(
        new Text(
            BankLimits.VERSION,
            "baked",
            NOTE,
            buses.isEmpty() ? null : buses,
            groups.isEmpty() ? null : groups,
            samples.isEmpty() ? null : samples,
            sets.isEmpty() ? null : sets),
        LAYOUT);
  }
}
