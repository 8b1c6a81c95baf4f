package dev.earshot.internal.control.engine;

import static dev.earshot.internal.platform.Backports.toImmutableList;

import dev.earshot.internal.control.bus.BusControl;
import dev.earshot.internal.planning.bank.Bounds;
import dev.earshot.internal.planning.bank.BusSpec;
import dev.earshot.internal.planning.bank.BusState;
import dev.earshot.internal.planning.bank.DuckSpec;
import dev.earshot.internal.planning.bank.EffectSpec;
import dev.earshot.internal.planning.bank.Range;
import dev.earshot.internal.rendering.mixer.BusGain;
import dev.earshot.internal.rendering.mixer.MixBus;
import java.util.List;
import java.util.Map;

/** The commands that change buses, snapshots and pauses. */
public sealed interface MixCommand extends Command {
  @Override
  default void followUp(Engine engine) {
    engine.routing.findTurnedOff();
  }

  /** Moves the game's volume of a bus in a straight line. */
  record FadeBus(String bus, double volume, double fade) implements MixCommand {
    public FadeBus {
      volume = Bounds.GAIN.admit(volume);
      fade = Bounds.SECONDS.admit(fade);
    }

    @Override
    public boolean applyTo(Engine engine) {
      return engine.warnings().finite("bus volume", volume)
          && engine.warnings().finite("fade", fade)
          && engine.buses.change(bus, control -> control.fade(BusGain.VOLUME, volume, fade));
    }
  }

  record MuteBus(String bus, boolean mute) implements MixCommand {
    @Override
    public boolean applyTo(Engine engine) {
      return engine.buses.change(
          bus, control -> control.fade(BusGain.MUTE, mute ? 0 : 1, MixBus.GLIDE_SECONDS));
    }
  }

  record PauseBus(String bus, boolean pause) implements MixCommand {
    @Override
    public boolean applyTo(Engine engine) {
      return engine.buses.change(bus, control -> control.pause(BusControl.Pauser.BUS, pause));
    }
  }

  /** Glides the speed of the voices on a bus, and on those under it. */
  record SetBusRate(String bus, double rate) implements MixCommand {
    public SetBusRate {
      rate = Bounds.RATE.admit(rate);
    }

    @Override
    public boolean applyTo(Engine engine) {
      boolean done =
          engine.warnings().finite("bus rate", rate)
              && engine.buses.change(bus, control -> control.setRate(rate));
      engine.voices.updates.followBusRates();
      return done;
    }
  }

  /** Fades out the voices on a bus, and on those under it. */
  record StopBus(String bus, boolean stop, double fade) implements MixCommand {
    public StopBus {
      fade = Bounds.SECONDS.admit(fade);
    }

    public StopBus(String bus, double fade) {
      this(bus, true, fade);
    }

    @Override
    public boolean applyTo(Engine engine) {
      double seconds = engine.warnings().finite("fade", fade) ? fade : 0;
      return engine.buses.change(bus, control -> engine.voices.stopAll(control, seconds));
    }
  }

  /** Replaces the effects that the game has added to a bus, which run after its bank's. */
  record SetEffects(String bus, List<EffectSpec> effects) implements MixCommand {
    /** Begins the id of each, so that no snapshot takes it for one of the bank's. */
    static final String MARK = "#";

    public SetEffects {
      effects =
          effects.stream()
              .map(
                  effect ->
                      effect.id().startsWith(MARK) ? effect : effect.withId(MARK + effect.id()))
              .collect(toImmutableList());
    }

    @Override
    public boolean applyTo(Engine engine) {
      return engine.buses.change(bus, control -> engine.routing.setEffects(control, effects));
    }
  }

  /** Sets the levels of some of a bus's sends, in place of its bank's. */
  record SetSends(String bus, Map<String, Range> sends) implements MixCommand {
    @Override
    public boolean applyTo(Engine engine) {
      return engine.buses.change(bus, control -> engine.routing.setSends(control, sends));
    }

    @Override
    public void followUp(Engine engine) {
      MixCommand.super.followUp(engine);
      engine.monitoring.followRouting();
    }
  }

  /** Has a bus duck under some others, in place of what its bank says for those. */
  record SetDucks(String bus, List<DuckSpec> duck) implements MixCommand {
    @Override
    public boolean applyTo(Engine engine) {
      return engine.buses.change(bus, control -> engine.routing.setDucks(control, duck));
    }
  }

  /** Sets the player's volume of a bus, which need not exist yet. */
  record SetPlayerGain(String playerGain, double volume) implements MixCommand {
    @Override
    public boolean applyTo(Engine engine) {
      engine.buses.setPlayerGain(playerGain, volume);
      return true;
    }
  }

  /** Sets the fader, the mute and the solo that a {@link MixerView} has for a bus. */
  record Monitor(String monitor, double volume, boolean mute, boolean solo) implements MixCommand {
    public static Monitor untouched(String bus) {
      return new Monitor(bus, 1, false, false);
    }

    @Override
    public boolean applyTo(Engine engine) {
      return !equals(engine.monitoring.of(monitor))
          && engine.buses.change(monitor, bus -> engine.monitoring.set(bus, this));
    }
  }

  record BlendSnapshot(String snapshot, double weight, double fade) implements MixCommand {
    public BlendSnapshot {
      weight = Bounds.SHARE.admit(weight);
      fade = Bounds.SECONDS.admit(fade);
    }

    @Override
    public boolean applyTo(Engine engine) {
      if (!engine.warnings().finite("snapshot weight", weight)
          || !engine.warnings().finite("fade", fade)) {
        return false;
      }
      boolean known = engine.snapshots.blend(snapshot, weight, fade);
      if (!known) {
        engine.warnings().unknown("snapshot", snapshot, () -> engine.bank().snapshots().keySet());
      }
      return known;
    }
  }

  /** Says what dialogue does to other buses: which, to what gain, and in and out how quickly. */
  record SetDialogueDucking(List<String> duck, double gain, double attack, double release)
      implements MixCommand {
    @Override
    public boolean applyTo(Engine engine) {
      engine.snapshots.duck(duck, gain, attack, release);
      engine.routing.rewireAll();
      return true;
    }
  }

  /** Pauses the game, which spares {@code ui} and {@code music}. */
  record PauseGame(boolean pause) implements MixCommand {
    private static final double BLEND_SECONDS = 0.2;

    @Override
    public boolean applyTo(Engine engine) {
      engine.buses.change(BusSpec.MASTER, master -> master.pause(BusControl.Pauser.GAME, pause));
      engine.snapshots.blend(BusState.PAUSED, pause ? 1 : 0, BLEND_SECONDS);
      return true;
    }
  }

  record HideGame(boolean hide) implements MixCommand {
    @Override
    public boolean applyTo(Engine engine) {
      return engine.buses.hide(hide);
    }
  }
}
