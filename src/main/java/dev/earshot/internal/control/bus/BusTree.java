package dev.earshot.internal.control.bus;

import dev.earshot.internal.control.transaction.Transaction;
import dev.earshot.internal.planning.bank.BankLimits;
import dev.earshot.internal.planning.bank.BusSpec;
import dev.earshot.internal.planning.bank.MixProfile;
import dev.earshot.internal.planning.bank.Sound;
import dev.earshot.internal.rendering.mixer.BusGain;
import dev.earshot.internal.rendering.mixer.EffectSlot;
import dev.earshot.internal.rendering.mixer.MixBus;
import dev.earshot.internal.rendering.panner.StereoPanner;
import dev.earshot.internal.text.Warnings;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The engine's buses. A bus outlives its bank, because voices and the game may still hold it. Calls
 * are made within a transaction.
 */
public final class BusTree {
  private final Map<String, BusControl> buses = new LinkedHashMap<>();
  private final Map<String, Double> playerGains = new HashMap<>();
  private final MixFormat format;
  private final MixProfile profile;
  private final Transaction transaction;
  private final Warnings warnings;
  private final Runnable onSilence;
  private boolean hidden;
  private volatile double shownAt = Double.NEGATIVE_INFINITY;

  /** {@code onSilence} hears of every bus that falls silent or comes back. */
  public BusTree(
      MixFormat format,
      MixProfile profile,
      MixBus master,
      Transaction transaction,
      Warnings warnings,
      Runnable onSilence) {
    this.format = format;
    this.profile = profile;
    this.transaction = transaction;
    this.warnings = warnings;
    this.onSilence = onSilence;
    buses.put(
        BusSpec.MASTER,
        new BusControl(BusSpec.MASTER, null, master, format.panner(), false, transaction));
  }

  void addMissing(Map<String, BusSpec> specs) {
    for (String name : specs.keySet()) {
      add(name, specs, 0);
    }
  }

  private BusControl add(String name, Map<String, BusSpec> specs, int depth) {
    BusControl known = buses.get(name);
    if (known != null) {
      return known;
    }
    // A bank may be used without the earlier one that defined its bus's parent.
    BusSpec spec = depth > BankLimits.NESTING ? null : specs.get(name);
    BusControl parent =
        add(
            spec == null || spec.parent() == null ? BusSpec.MASTER : spec.parent(),
            specs,
            depth + 1);
    known = buses.get(name);
    if (known != null) {
      return known;
    }
    // From the parent that it has here, which an earlier bank may have put elsewhere.
    boolean mastered = BusSpec.isMastered(specs, name) || parent.mastered;
    boolean direct = name.equals(BusSpec.UI) || name.equals(BusSpec.MUSIC);
    List<EffectSlot.Use> takeEffects =
        FixedEffects.build(
            mastered ? List.of() : profile.takes(), format.sampleRate(), format.channels());
    MixBus mix = new MixBus(parent.mix, format.channels(), format.sampleRate(), takeEffects);
    if (mastered && parent.parent == null && !profile.compressor().isEmpty()) {
      mix.bypassCompressor();
    }
    BusControl bus =
        new BusControl(
            name,
            parent,
            mix,
            direct ? StereoPanner.INSTANCE : parent.panner,
            mastered,
            transaction);
    parent.adopt(bus);
    Double playerGain = playerGains.get(name);
    if (playerGain != null) {
      bus.fade(BusGain.PLAYER, playerGain, MixBus.GLIDE_SECONDS);
    }
    buses.put(name, bus);
    return bus;
  }

  /** Changes a bus, and says whether there is one of that name; an unknown one is reported. */
  public boolean change(String name, Consumer<BusControl> change) {
    BusControl bus = findOrWarn(name);
    if (bus == null) {
      return false;
    }
    int before = bus.holders();
    change.accept(bus);
    if (bus.holders() != before) {
      onSilence.run();
    }
    return true;
  }

  /** Remembered, so that a saved setting holds for a bus whose bank comes later. */
  public void setPlayerGain(String name, double gain) {
    playerGains.put(name, gain);
    if (buses.containsKey(name)) {
      change(name, bus -> bus.fade(BusGain.PLAYER, gain, MixBus.GLIDE_SECONDS));
    }
  }

  /** Silences a hidden game or brings it back, and says whether that is a change. */
  public boolean hide(boolean value) {
    if (value == hidden) {
      return false;
    }
    hidden = value;
    if (!hidden) {
      shownAt = transaction.seconds(transaction.now());
    }
    change(BusSpec.MASTER, master -> master.pause(BusControl.Pauser.HIDDEN, hidden));
    // Holding the voices would leave the reverb ringing.
    return change(
        BusSpec.MASTER,
        master -> master.fade(BusGain.HIDDEN, hidden ? 0 : 1, MixBus.GLIDE_SECONDS));
  }

  /** The time at which a hidden game last came back. Safe from any thread. */
  public double shownAt() {
    return shownAt;
  }

  /** Each after its parent. */
  public Collection<BusControl> all() {
    return buses.values();
  }

  public Set<String> names() {
    return buses.keySet();
  }

  @Nullable BusControl find(String name) {
    return buses.get(name);
  }

  public @Nullable BusControl findOrWarn(String name) {
    BusControl bus = buses.get(name);
    if (bus == null) {
      warnings.unknown("bus", name, buses::keySet);
    }
    return bus;
  }

  /** Where a sound plays: on the bus that a feature or the game asks for, or else on its own. */
  public BusControl of(Sound.Single sound, @Nullable String asked) {
    BusControl bus = asked == null ? null : findOrWarn(asked);
    return bus != null ? bus : orMaster(sound.routing().bus());
  }

  /** Looks anew at which buses have a gain of 0, by their faders or for another reason. */
  void findTurnedOff(Predicate<String> isOff) {
    boolean changed = false;
    for (BusControl bus : buses.values()) {
      boolean off = bus.isFadedOut() || isOff.test(bus.name());
      changed |= off != bus.turnedOff;
      bus.turnedOff = off;
    }
    if (changed) {
      onSilence.run();
    }
  }

  public BusControl orMaster(String name) {
    BusControl bus = buses.get(name);
    return bus != null ? bus : Objects.requireNonNull(buses.get(BusSpec.MASTER));
  }

  /** The bus, or for a name that the game got wrong, one that is connected to nothing. */
  public BusControl orDummy(String name) {
    BusControl bus = findOrWarn(name);
    return bus != null
        ? bus
        : new BusControl(
            String.valueOf(name),
            null,
            new MixBus(null, 0, format.sampleRate(), List.of()),
            StereoPanner.INSTANCE,
            false,
            transaction);
  }
}
