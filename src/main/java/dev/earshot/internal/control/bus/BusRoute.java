package dev.earshot.internal.control.bus;

import static dev.earshot.internal.platform.Backports.toImmutableList;

import dev.earshot.internal.control.transaction.Transaction;
import dev.earshot.internal.planning.bank.BusSpec;
import dev.earshot.internal.planning.bank.DuckSpec;
import dev.earshot.internal.planning.bank.EffectSpec;
import dev.earshot.internal.planning.bank.Range;
import dev.earshot.internal.platform.Backports;
import dev.earshot.internal.rendering.mixer.Blend;
import dev.earshot.internal.rendering.mixer.BusWiring;
import dev.earshot.internal.rendering.mixer.MixValue;
import dev.earshot.internal.rendering.mixer.MixerCommand;
import dev.earshot.internal.rendering.mixer.Send;
import dev.earshot.internal.rendering.mixer.SideChain;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * The callers' side of one bus's volume, effects, sends and side-chains: what its bank says, with
 * what the game has set over that. Calls are made within a transaction.
 */
public final class BusRoute {
  private record Outgoing(Send send, MixNumber level) {}

  private record Ducking(SideChain chain, List<MixNumber> numbers) {}

  /** For a bus whose bank is gone. */
  static final BusSpec PLAIN = new BusSpec(null, 1);

  final BusControl bus;
  public final EffectChain chain;
  BusSpec spec = PLAIN;

  /** Whether it names a bus that it could not be connected to, which a later bank may change. */
  boolean incomplete;

  public List<EffectSpec> gameEffects = List.of();
  public int addedEffects;
  final Map<String, Range> gameSends = new LinkedHashMap<>();
  final Map<String, DuckSpec> gameDucks = new LinkedHashMap<>();

  /**
   * The buses that it sends to now. One that was dropped stays, at level 0, until it is in the way.
   */
  private final Map<BusControl, Outgoing> sends = new LinkedHashMap<>();

  private final Map<BusControl, Ducking> ducks = new LinkedHashMap<>();
  private final MixNumber.Factory numbers;
  private final Transaction transaction;
  private final int sampleRate;
  private final MixNumber volume;
  private MixerCommand.Wire wire;

  BusRoute(BusControl bus, EffectChain.Context context, Consumer<BusRoute> rewire) {
    this.bus = bus;
    chain = new EffectChain(context, () -> rewire.accept(this));
    numbers = context.numbers();
    transaction = context.transaction();
    sampleRate = context.format().sampleRate();
    volume = numbers.create("volume", 1, false);
    wire = new MixerCommand.Wire(bus.mix);
  }

  List<EffectSpec> effects() {
    return Stream.concat(spec.effectsOrNone().stream(), gameEffects.stream())
        .collect(toImmutableList());
  }

  /** The levels that are asked for, by the names of their buses. */
  public Map<String, Range> wantedSends() {
    Map<String, Range> wanted = new LinkedHashMap<>(spec.sendsOrNone());
    wanted.putAll(gameSends);
    return wanted;
  }

  /** The buses that its sends are connected to. */
  public Set<BusControl> targets() {
    return sends.keySet();
  }

  /** The levels of the sends that are asked for and connected, snapshots aside. */
  public Map<String, Double> sendLevels() {
    Map<String, Double> levels = new LinkedHashMap<>();
    sends.forEach((target, out) -> levels.put(target.name(), out.level.target()));
    levels.keySet().retainAll(wantedSends().keySet());
    return levels;
  }

  public List<String> duckedBy() {
    return ducks.entrySet().stream()
        .filter(duck -> duck.getValue().numbers.get(0).target() != 1)
        .map(duck -> duck.getKey().name())
        .collect(toImmutableList());
  }

  /** The volume that its bank gives it, with the parameters as they are. */
  public double bankVolume() {
    return volume.target();
  }

  public void forEachDuck(BiConsumer<BusControl, SideChain> action) {
    ducks.forEach((by, ducking) -> action.accept(by, ducking.chain));
  }

  void connect(BusControl target) {
    MixNumber level = numbers.create("send", 0, false);
    sends.put(target, new Outgoing(new Send(bus.mix, target.mix, level.value, sampleRate), level));
  }

  /** Brings the mixer up to date. */
  void post(List<Snapshots.OnBus> snapshots, BusTree buses) {
    volume.set(Objects.requireNonNullElse(spec.volume(), Range.ONE), List.of());
    Map<String, Range> wanted = wantedSends();
    List<Send> outgoing = new ArrayList<>();
    for (Map.Entry<BusControl, Outgoing> each : sends.entrySet()) {
      String target = each.getKey().name();
      Range level = wanted.get(target);
      Outgoing out = each.getValue();
      out.level.set(
          Objects.requireNonNullElse(level, Range.ZERO),
          level == null ? List.of() : inSnapshots(snapshots, target));
      outgoing.add(out.send);
    }
    updateDucks(buses);
    List<SideChain> chains = new ArrayList<>();
    for (Ducking ducking : ducks.values()) {
      chains.add(ducking.chain);
    }
    List<Blend.OnBus> blends = new ArrayList<>();
    for (Snapshots.OnBus on : snapshots) {
      blends.add(new Blend.OnBus(on.blend(), on.state().volume(), on.state().lowpass()));
    }
    BusWiring wiring =
        new BusWiring(
            chain.update(effects(), snapshots),
            volume.value,
            List.copyOf(outgoing),
            List.copyOf(chains),
            List.copyOf(blends));
    boolean first = wire.wiring().volume() == null;
    if (first || !wiring.equals(wire.wiring())) {
      if (!transaction.queue().isFree(wire)) {
        wire = new MixerCommand.Wire(bus.mix);
      }
      wire.set(wiring);
      transaction.queue().post(wire);
    }
  }

  private static List<MixValue.InSnapshot> inSnapshots(
      List<Snapshots.OnBus> snapshots, String target) {
    return snapshots.stream()
        .flatMap(
            on ->
                Backports.streamOfNullable(on.state().sends().get(target))
                    .map(level -> new MixValue.InSnapshot(on.blend(), level)))
        .collect(toImmutableList());
  }

  private void updateDucks(BusTree buses) {
    Map<String, DuckSpec> wanted = new LinkedHashMap<>();
    for (DuckSpec duck : bankDucks()) {
      wanted.put(duck.by(), duck);
    }
    wanted.putAll(gameDucks);
    for (Map.Entry<BusControl, Ducking> each : ducks.entrySet()) {
      if (!wanted.containsKey(each.getKey().name())) {
        each.getValue().numbers.get(0).set(Range.ONE, List.of());
      }
    }
    for (DuckSpec duck : wanted.values()) {
      BusControl by = buses.findOrWarn(duck.by());
      incomplete |= by == null;
      if (by != null) {
        List<MixNumber> set = ducks.computeIfAbsent(by, this::sideChain).numbers;
        List<Range> ranges = rangesOf(duck);
        for (int i = 0; i < ranges.size(); i++) {
          set.get(i).set(ranges.get(i), List.of());
        }
      }
    }
  }

  private List<DuckSpec> bankDucks() {
    return Objects.requireNonNullElse(spec.duck(), List.of());
  }

  private static List<Range> rangesOf(DuckSpec duck) {
    return List.of(duck.gain(), duck.threshold(), duck.attack(), duck.release());
  }

  private Ducking sideChain(BusControl by) {
    List<MixNumber> set =
        Stream.of("gain", "threshold", "attack", "release")
            .map(name -> numbers.create(name, 1, false))
            .collect(toImmutableList());
    SideChain.Numbers values =
        new SideChain.Numbers(
            set.get(0).value, set.get(1).value, set.get(2).value, set.get(3).value);
    return new Ducking(new SideChain(bus.mix, by.mix, values, sampleRate), set);
  }

  void followParameter(String name) {
    volume.followParameter(name);
    sends.values().forEach(out -> out.level.followParameter(name));
    ducks
        .values()
        .forEach(ducking -> ducking.numbers.forEach(number -> number.followParameter(name)));
    chain.followParameter(name);
  }

  /** The parameters that any of its numbers follows. */
  List<String> parameters() {
    List<Range> ranges = new ArrayList<>(wantedSends().values());
    ranges.add(Objects.requireNonNullElse(spec.volume(), Range.ONE));
    for (EffectSpec effect : effects()) {
      ranges.addAll(effect.numbers().values());
    }
    List<DuckSpec> allDucks = new ArrayList<>(bankDucks());
    allDucks.addAll(gameDucks.values());
    for (DuckSpec duck : allDucks) {
      ranges.addAll(rangesOf(duck));
    }
    List<String> names = new ArrayList<>();
    for (Range range : ranges) {
      if (range instanceof Range.Live live) {
        names.add(live.param());
      }
    }
    return names;
  }
}
