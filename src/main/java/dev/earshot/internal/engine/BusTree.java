package dev.earshot.internal.engine;

import dev.earshot.internal.mixer.BusGain;
import dev.earshot.internal.mixer.MixBus;
import dev.earshot.internal.mixer.Mixer;
import dev.earshot.internal.recipe.BankLimits;
import dev.earshot.internal.recipe.BusSpec;
import dev.earshot.internal.text.Warnings;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The engine's buses. A bus outlives its bank, because voices and the game may still hold it. */
final class BusTree {
  /** Hears of every bus that is paused or let go. */
  Runnable onHold = () -> {};

  private final Map<String, BusControl> buses = new LinkedHashMap<>();
  private final Map<String, Double> playerGains = new HashMap<>();
  private final EngineSetup setup;
  private final boolean limiters;
  private final Turn turn;
  private final Warnings warnings;

  BusTree(EngineSetup setup, boolean limiters, Turn turn, Warnings warnings) {
    this.setup = setup;
    this.limiters = limiters;
    this.turn = turn;
    this.warnings = warnings;
  }

  void addMissing(Map<String, BusSpec> specs) {
    int before = buses.size();
    specs.keySet().forEach(name -> add(name, specs, 0));
    if (buses.size() > before) {
      turn.mailbox().post(Mixer.routing(buses.values().stream().map(bus -> bus.mix).toList()));
    }
  }

  private BusControl add(String name, Map<String, BusSpec> specs, int depth) {
    BusControl known = buses.get(name);
    if (known != null) {
      return known;
    }
    BusControl parent = null;
    if (!name.equals(BusSpec.MASTER)) {
      // A bank may be used without the earlier one that defined its bus's parent.
      BusSpec spec = depth > BankLimits.NESTING ? null : specs.get(name);
      String above = spec == null || spec.parent() == null ? BusSpec.MASTER : spec.parent();
      parent = add(above, specs, depth + 1);
    }

    // From the parent that it has here, which an earlier bank may have put elsewhere.
    boolean mastered = BusSpec.isMastered(specs, name) || (parent != null && parent.mastered);
    boolean direct =
        name.equals(BusSpec.UI) || name.equals(BusSpec.MUSIC) || (parent != null && parent.direct);
    MixBus mix =
        new MixBus(
            parent == null ? null : parent.mix,
            setup.channels(),
            setup.sampleRate(),
            limiters && !mastered);
    BusControl bus = new BusControl(name, parent, mix, mastered, direct, turn, warnings);
    bus.onHold = () -> onHold.run();
    if (parent != null) {
      parent.adopt(bus);
    }
    Double playerGain = playerGains.get(name);
    if (playerGain != null) {
      bus.fade(BusGain.PLAYER, playerGain, MixBus.GLIDE_SECONDS);
    }
    buses.putIfAbsent(name, bus);
    return Objects.requireNonNull(buses.get(name));
  }

  /** Remembered, so that a saved setting holds for a bus whose bank comes later. */
  void setPlayerGain(String name, double gain) {
    playerGains.put(name, gain);
    BusControl bus = buses.get(name);
    if (bus != null) {
      bus.fade(BusGain.PLAYER, gain, MixBus.GLIDE_SECONDS);
    }
  }

  Set<String> names() {
    return buses.keySet();
  }

  @Nullable BusControl find(String name) {
    return buses.get(name);
  }

  BusControl orMaster(String name) {
    BusControl bus = buses.get(name);
    return bus != null ? bus : Objects.requireNonNull(buses.get(BusSpec.MASTER));
  }

  /** A bus that is connected to nothing, for a name that the game got wrong. */
  BusControl dummy(String name) {
    return new BusControl(
        name, null, new MixBus(null, 0, setup.sampleRate(), false), false, false, turn, warnings);
  }
}
