package dev.earshot.internal.engine;

import dev.earshot.internal.mixer.BusGain;
import dev.earshot.internal.mixer.MixBus;
import dev.earshot.internal.recipe.Bounds;
import dev.earshot.internal.recipe.BusSpec;
import dev.earshot.internal.recipe.BusState;
import dev.earshot.internal.text.Names;
import dev.earshot.internal.text.Warnings;
import java.util.Collection;
import java.util.List;
import java.util.Set;

/** The callers' side of the mix as a whole: pauses, snapshots, ducking and the player's gains. */
public final class MixControl {
  private static final double PAUSE_BLEND_SECONDS = 0.2;

  private final BusTree buses;
  private final Blends blends;
  private final Catalog catalog;
  private final Turn turn;
  private final Warnings warnings;
  private boolean hidden;
  private volatile double shownAt = Double.NEGATIVE_INFINITY;

  MixControl(BusTree buses, Blends blends, Catalog catalog, Turn turn, Warnings warnings) {
    this.buses = buses;
    this.blends = blends;
    this.catalog = catalog;
    this.turn = turn;
    this.warnings = warnings;
  }

  public void pause(boolean paused) {
    try (Turn t = turn.begin()) {
      buses.orMaster(BusSpec.MASTER).pause(BusControl.Pauser.GAME, paused);
      blends.blend(BusState.PAUSED, paused ? 1 : 0, PAUSE_BLEND_SECONDS);
      turn.log.add("pause", paused);
    }
  }

  public void hide(boolean value) {
    try (Turn t = turn.begin()) {
      if (value == hidden) {
        return;
      }
      hidden = value;
      turn.log.add("hide", value);
      shownAt = hidden ? shownAt : turn.seconds(turn.now());
      BusControl master = buses.orMaster(BusSpec.MASTER);
      master.pause(BusControl.Pauser.HIDDEN, hidden);
      // Holding the voices would leave the reverb ringing.
      master.fade(BusGain.HIDDEN, hidden ? 0 : 1, MixBus.GLIDE_SECONDS);
    }
  }

  /** The time at which a hidden game last came back. */
  public double shownAt() {
    return shownAt;
  }

  public void snapshot(String name, double weight, double seconds) {
    if (!warnings.finite("snapshot weight", weight) || !warnings.finite("fade", seconds)) {
      return;
    }
    try (Turn t = turn.begin()) {
      if (!blends.blend(name, Bounds.SHARE.clamp(weight), Bounds.SECONDS.clamp(seconds))) {
        String typed = String.valueOf(name);
        Set<String> known = catalog.bank().snapshots().keySet();
        warnings.once("Unknown snapshot " + Names.quote(typed) + Names.choices(typed, known));
      } else if (turn.log.isOn()) {
        turn.log.addAll(
            "snapshot",
            name,
            "weight",
            Bounds.SHARE.clamp(weight),
            "fade",
            Bounds.SECONDS.clamp(seconds));
      }
    }
  }

  /** Says what a play that ducks does: which buses, to what gain, and in and out how quickly. */
  public void ducking(Collection<String> busNames, double gain, double attack, double release) {
    try (Turn t = turn.begin()) {
      blends.duck(busNames, gain, attack, release);
      turn.log.addAll(
          "duck", List.copyOf(busNames), "gain", gain, "attack", attack, "release", release);
    }
  }

  public void setPlayerGain(String bus, double gain) {
    try (Turn t = turn.begin()) {
      buses.setPlayerGain(bus, gain);
      turn.log.add("playerGain", bus, "volume", gain);
    }
  }

  /** The bus; an unknown name is reported once, and gets one that does nothing. */
  BusControl bus(String name) {
    try (Turn t = turn.begin()) {
      BusControl bus = buses.find(name);
      if (bus != null) {
        return bus;
      }
      String typed = String.valueOf(name);
      warnings.once("Unknown bus " + Names.quote(typed) + Names.choices(typed, buses.names()));
      return buses.dummy(typed);
    }
  }

  public List<String> busNames() {
    try (Turn t = turn.begin()) {
      return List.copyOf(buses.names());
    }
  }
}
