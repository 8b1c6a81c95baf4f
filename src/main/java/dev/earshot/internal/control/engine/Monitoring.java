package dev.earshot.internal.control.engine;

import dev.earshot.internal.control.bus.BusControl;
import dev.earshot.internal.rendering.mixer.BusGain;
import dev.earshot.internal.rendering.mixer.MixBus;
import dev.earshot.internal.rendering.mixer.MixerCommand;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The faders, mutes and solos of a mixer view. They change what is heard, and never which voices
 * play. Calls are made within a transaction.
 */
final class Monitoring {
  private final Engine engine;
  private final Map<String, MixCommand.Monitor> settings = new LinkedHashMap<>();
  private final Map<BusControl, MixerCommand.Solo> posted = new HashMap<>();

  /** The soloed buses, those under them, and all that those feed. */
  private final Set<BusControl> carrying = new HashSet<>();

  /** The soloed buses, and all that feed them. */
  private final Set<BusControl> feeding = new HashSet<>();

  Monitoring(Engine engine) {
    this.engine = engine;
  }

  MixCommand.Monitor of(String bus) {
    return settings.getOrDefault(bus, MixCommand.Monitor.untouched(bus));
  }

  void set(BusControl bus, MixCommand.Monitor setting) {
    settings.put(bus.name(), setting);
    settings.remove(bus.name(), MixCommand.Monitor.untouched(bus.name()));
    bus.fade(BusGain.MONITOR, setting.mute() ? 0 : setting.volume(), MixBus.GLIDE_SECONDS);
    findWays();
  }

  /** Call when buses or sends may have changed. */
  void followRouting() {
    if (!carrying.isEmpty()) {
      findWays();
    }
  }

  /** Whether another bus's solo keeps its own voices from the output. */
  boolean dropsVoicesOf(BusControl bus) {
    return !carrying.isEmpty() && !feeding.contains(bus);
  }

  /** Whether it keeps all of the bus's sound from there. */
  boolean isSoloedOut(BusControl bus) {
    return dropsVoicesOf(bus) && !carrying.contains(bus);
  }

  private void findWays() {
    carrying.clear();
    feeding.clear();
    for (BusControl bus : engine.buses.all()) {
      if (of(bus.name()).solo() || feeding.contains(bus.parent)) {
        feeding.add(bus);
        carry(bus);
      }
    }
    for (int known = 0; known != feeding.size(); ) {
      known = feeding.size();
      engine.buses.all().stream()
          .filter(bus -> outputs(bus).anyMatch(feeding::contains))
          .forEach(feeding::add);
    }
    for (BusControl bus : engine.buses.all()) {
      boolean carries = carrying.contains(bus);
      post(bus, !carries || feeding.contains(bus), carries);
    }
  }

  private void carry(BusControl bus) {
    if (carrying.add(bus)) {
      outputs(bus).forEach(this::carry);
    }
  }

  /** Its parent, and the buses that it still sends to. */
  private Stream<BusControl> outputs(BusControl bus) {
    Set<String> wanted = engine.routing.route(bus).wantedSends().keySet();
    return engine.routing.outputs(bus).stream()
        .filter(next -> next.equals(bus.parent) || wanted.contains(next.name()));
  }

  private void post(BusControl bus, boolean open, boolean carries) {
    MixerCommand.Solo last = posted.get(bus);
    if (last == null ? carries : last.open != open || last.carries != carries) {
      MixerCommand.Solo next =
          last != null && engine.transaction.queue().isFree(last)
              ? last
              : new MixerCommand.Solo(bus.mix);
      next.open = open;
      next.carries = carries;
      posted.put(bus, next);
      engine.transaction.queue().post(next);
    }
  }
}
