package dev.earshot.tools.room;

import dev.earshot.internal.control.engine.Engine;
import dev.earshot.internal.control.engine.MixCommand;
import dev.earshot.internal.control.engine.MixerView;
import dev.earshot.internal.planning.bank.Bank;
import dev.earshot.internal.planning.bank.BusSpec;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The buses of a live engine, which keeps each for good under the parent that it first had. */
final class LiveBuses {
  final MixerView mixer;
  private final Engine engine;
  private final Map<String, BusSpec> asFirstGiven = new HashMap<>();

  LiveBuses(Engine engine) {
    this.engine = engine;
    mixer = engine.openMixerView();
    followSave();
  }

  /** False if these banks move a bus, which takes a new engine. */
  boolean canFollow(Bank saved) {
    return saved.buses().entrySet().stream()
        .allMatch(
            bus ->
                Objects.equals(
                    bus.getValue().parent(),
                    asFirstGiven.getOrDefault(bus.getKey(), bus.getValue()).parent()));
  }

  /** Call when the banks have changed. A deleted bus takes its fader, mute and solo with it. */
  void followSave() {
    engine.bank().buses().forEach(asFirstGiven::putIfAbsent);
    asFirstGiven.keySet().stream()
        .filter(this::isDeleted)
        .map(MixCommand.Monitor::untouched)
        .forEach(engine::submit);
  }

  List<MixerView.Strip> strips() {
    return mixer.report().stream().filter(strip -> !isDeleted(strip.name())).toList();
  }

  private boolean isDeleted(String bus) {
    return asFirstGiven.containsKey(bus) && !engine.bank().buses().containsKey(bus);
  }
}
