package dev.earshot.internal.control.bus;

import static dev.earshot.internal.platform.Backports.toImmutableList;

import dev.earshot.internal.control.load.FileLoading;
import dev.earshot.internal.planning.bank.Bank;
import dev.earshot.internal.planning.bank.BusSpec;
import dev.earshot.internal.planning.bank.DuckSpec;
import dev.earshot.internal.planning.bank.EffectSpec;
import dev.earshot.internal.planning.bank.Range;
import dev.earshot.internal.planning.bank.Sample;
import dev.earshot.internal.rendering.mixer.MixBus;
import dev.earshot.internal.rendering.mixer.MixerCommand;
import dev.earshot.internal.text.Names;
import dev.earshot.internal.text.Warnings;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;

/**
 * Keeps the mixer's buses wired as the banks and the game say, and in an order in which each comes
 * before all that it feeds. Calls are made within a transaction.
 */
public final class MixRouting {
  private final Map<BusControl, BusRoute> routes = new LinkedHashMap<>();
  private final Map<String, Set<BusRoute>> followers = new HashMap<>();
  private final Set<BusRoute> withFiles = new LinkedHashSet<>();
  private final BusTree buses;
  private final Snapshots snapshots;
  private final FileLoading files;
  private final EffectChain.Context context;
  private final ToDoubleFunction<String> parameters;
  private final Predicate<String> isOff = this::isOff;
  private final Warnings warnings;
  private Map<String, BusSpec> specs = Map.of();
  private MixerCommand.Order order = new MixerCommand.Order();
  private boolean outOfOrder;

  public MixRouting(
      BusTree buses,
      Snapshots snapshots,
      FileLoading files,
      EffectChain.Context context,
      ToDoubleFunction<String> parameters,
      Warnings warnings) {
    this.parameters = parameters;
    this.buses = buses;
    this.snapshots = snapshots;
    this.files = files;
    this.context = context;
    this.warnings = warnings;
  }

  /** Follows the banks as they are now. */
  @SuppressWarnings("ReferenceEquality") // What a new bank leaves alone is the very same object.
  public void define(Bank bank) {
    boolean all = snapshots.define(bank.snapshots());
    if (!all && bank.buses() == specs) {
      return;
    }
    specs = bank.buses();
    buses.addMissing(specs);
    List<BusRoute> changed = new ArrayList<>();
    for (BusControl bus : buses.all()) {
      boolean fresh = !routes.containsKey(bus);
      outOfOrder |= fresh;
      if (fresh) {
        routes.put(bus, new BusRoute(bus, context, this::rewire));
      }
      BusRoute route = route(bus);
      BusSpec spec = specs.getOrDefault(bus.name(), BusRoute.PLAIN);
      if (all || fresh || spec != route.spec || route.incomplete) {
        route.spec = spec;
        changed.add(route);
      }
    }
    for (BusRoute route : changed) {
      wire(route);
    }
    reorder();
  }

  /** Looks anew at which buses have no volume. */
  public void findTurnedOff() {
    buses.findTurnedOff(isOff);
  }

  /** Whether a snapshot or its bank leaves a bus no volume. */
  private boolean isOff(String bus) {
    BusSpec spec = specs.get(bus);
    Range volume = spec == null ? null : spec.volume();
    if (volume instanceof Range.Live live) {
      double value = parameters.applyAsDouble(live.param());
      volume = live.at(Double.isNaN(value) ? 0 : value) == 0 ? Range.ZERO : null;
    }
    return (volume instanceof Range.Fixed fixed && fixed.value() == 0) || snapshots.silence(bus);
  }

  public void setEffects(BusControl bus, List<EffectSpec> effects) {
    BusRoute route = route(bus);
    List<Sample> before = filesOf(route.gameEffects);
    route.gameEffects = effects;
    if (!before.isEmpty() || !filesOf(effects).isEmpty()) {
      files.replace(before, filesOf(effects));
    }
    rewire(route);
    awaitFiles();
  }

  private static List<Sample> filesOf(List<EffectSpec> effects) {
    List<Sample> found = new ArrayList<>();
    for (EffectSpec effect : effects) {
      Sample file = effect.file();
      if (file != null) {
        found.add(file);
      }
    }
    return found;
  }

  public void setSends(BusControl bus, Map<String, Range> sends) {
    BusRoute route = route(bus);
    sends.forEach(
        (target, level) -> {
          if (buses.findOrWarn(target) != null) {
            route.gameSends.put(target, level);
          }
        });
    rewire(route);
  }

  public void setDucks(BusControl bus, List<DuckSpec> ducks) {
    BusRoute route = route(bus);
    for (DuckSpec duck : ducks) {
      if (duck.by().equals(bus.name())) {
        warnings.once("send", "The bus " + Names.quote(bus.name()) + " cannot duck under itself");
      } else if (buses.findOrWarn(duck.by()) != null) {
        route.gameDucks.put(duck.by(), duck);
      }
    }
    rewire(route);
  }

  public BusRoute route(BusControl bus) {
    return Objects.requireNonNull(routes.get(bus));
  }

  public void followParameter(String name) {
    Set<BusRoute> following = followers.get(name);
    if (following != null) {
      following.forEach(route -> route.followParameter(name));
    }
  }

  /** Call when a file has loaded or failed. */
  public void filesChanged() {
    for (BusRoute route : List.copyOf(withFiles)) {
      if (route.chain.hasOtherFiles(route.effects())) {
        rewire(route);
      }
    }
  }

  /** Offline, waits for the effects' files, so that they are there for whatever sounds next. */
  public void awaitFiles() {
    if (!withFiles.isEmpty() && !files.isRealTime()) {
      withFiles.forEach(route -> filesOf(route.effects()).forEach(files::state));
      filesChanged();
    }
  }

  public void rewireAll() {
    routes.values().forEach(this::wire);
    reorder();
  }

  private void rewire(BusRoute route) {
    wire(route);
    reorder();
  }

  private void wire(BusRoute route) {
    route.incomplete = false;
    for (String name : route.wantedSends().keySet()) {
      BusControl target = buses.findOrWarn(name);
      route.incomplete |=
          target == null || !(route.targets().contains(target) || connect(route, target));
    }
    route.post(snapshots.on(route.bus.name()), buses);
    for (String name : route.parameters()) {
      followers.computeIfAbsent(name, first -> new LinkedHashSet<>()).add(route);
    }
    if (filesOf(route.effects()).isEmpty()) {
      withFiles.remove(route);
    } else {
      withFiles.add(route);
    }
  }

  /** The loader refuses a cycle, but the game, or banks that were loaded apart, can make one. */
  private boolean connect(BusRoute from, BusControl target) {
    List<String> way = wayBack(target, from);
    if (!way.isEmpty()) {
      routes.values().forEach(this::cutDroppedSends);
      way = wayBack(target, from);
    }
    if (way.isEmpty()) {
      from.connect(target);
      outOfOrder = true;
    } else {
      warnings.once(
          "send",
          String.format(
              Locale.ROOT,
              "Ignored the send from %s to %s: it would close a cycle, %s",
              Names.quote(from.bus.name()),
              Names.quote(target.name()),
              from.bus.name() + " -> " + String.join(" -> ", way)));
    }
    return way.isEmpty();
  }

  private void cutDroppedSends(BusRoute route) {
    Set<String> wanted = route.wantedSends().keySet();
    if (route.targets().removeIf(target -> !wanted.contains(target.name()))) {
      route.post(snapshots.on(route.bus.name()), buses);
    }
  }

  private List<String> wayBack(BusControl from, BusRoute to) {
    return BusSpec.way(
        from.name(),
        to.bus.name(),
        name ->
            outputs(buses.orMaster(name)).stream()
                .map(BusControl::name)
                .collect(toImmutableList()));
  }

  public List<BusControl> outputs(BusControl bus) {
    List<BusControl> outputs = new ArrayList<>(route(bus).targets());
    if (bus.parent != null) {
      outputs.add(0, bus.parent);
    }
    return outputs;
  }

  /**
   * Of the buses whose inputs are all done, the newest goes first, so the order is always the same.
   */
  private void reorder() {
    if (!outOfOrder) {
      return;
    }
    outOfOrder = false;
    Map<BusControl, Integer> age = new HashMap<>();
    Map<BusControl, Integer> inputsLeft = new HashMap<>();
    for (BusControl bus : routes.keySet()) {
      age.put(bus, -age.size());
      for (BusControl output : outputs(bus)) {
        inputsLeft.put(output, inputsLeft.getOrDefault(output, 0) + 1);
      }
    }
    PriorityQueue<BusControl> ready = new PriorityQueue<>(Comparator.comparing(age::get));
    for (BusControl bus : routes.keySet()) {
      if (!inputsLeft.containsKey(bus)) {
        ready.add(bus);
      }
    }
    List<MixBus> sorted = new ArrayList<>();
    for (BusControl bus = ready.remove(); bus.parent != null; bus = ready.remove()) {
      sorted.add(bus.mix);
      for (BusControl output : outputs(bus)) {
        int left = inputsLeft.getOrDefault(output, 0) - 1;
        inputsLeft.put(output, left);
        if (left == 0) {
          ready.add(output);
        }
      }
    }
    if (!context.transaction().queue().isFree(order)) {
      order = new MixerCommand.Order();
    }
    order.set(sorted);
    context.transaction().queue().post(order);
  }
}
