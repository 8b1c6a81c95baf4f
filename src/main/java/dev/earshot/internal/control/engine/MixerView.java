package dev.earshot.internal.control.engine;

import static dev.earshot.internal.platform.Backports.toImmutableList;

import dev.earshot.internal.control.bus.BusControl;
import dev.earshot.internal.control.bus.BusRoute;
import dev.earshot.internal.control.bus.Insert;
import dev.earshot.internal.control.json.Fields;
import dev.earshot.internal.control.json.Node;
import dev.earshot.internal.control.json.Problems;
import dev.earshot.internal.control.json.TreeParser;
import dev.earshot.internal.control.transaction.Transaction;
import dev.earshot.internal.planning.bank.Bounds;
import dev.earshot.internal.planning.bank.BusSpec;
import dev.earshot.internal.rendering.mixer.BusGain;
import dev.earshot.internal.rendering.mixer.BusMeter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the room's mixer shows of an engine, and what it may change. An engine has one at a time.
 * Its methods are safe from any thread.
 */
public final class MixerView implements AutoCloseable {
  private static final List<String> FIELDS = List.of("bus", "volume", "mute", "solo", "reset");

  /**
   * One bus. Levels are those of {@link BusMeter}.
   *
   * @param volume the view's own fader, as a factor; the mute and the solo are its own too
   * @param silencedBy what keeps it from being heard, if anything of its own does
   */
  public record Strip(
      String name,
      int depth,
      double volume,
      boolean mute,
      boolean solo,
      @Nullable Silencer silencedBy,
      double gain,
      double peak,
      double heldPeak,
      double rms,
      double momentary,
      double shortTerm,
      double integrated,
      List<Insert> effects,
      Map<String, Double> sends,
      List<String> duckedBy) {}

  /** Why a bus is not heard. */
  public enum Silencer {
    MUTE,
    SOLO,
    PAUSE,
    HIDDEN,
    GAME,
    PLAYER,
    VOLUME
  }

  private final Engine engine;
  private boolean closed;

  MixerView(Engine engine) {
    this.engine = engine;
    report();
  }

  /** Every bus, each followed by those under it. A new bus is metered from this call on. */
  public List<Strip> report() {
    try (Transaction t = engine.transaction()) {
      List<Strip> strips = new ArrayList<>();
      if (!closed) {
        addStrips(engine.buses.orMaster(BusSpec.MASTER), 0, strips);
      }
      return strips;
    }
  }

  private void addStrips(BusControl bus, int depth, List<Strip> strips) {
    BusMeter meter = bus.mix.detailedMeter;
    if (meter == null) {
      meter = new BusMeter(engine.setup().channels(), engine.setup().sampleRate());
      bus.mix.detailedMeter = meter;
    }
    MixCommand.Monitor own = engine.monitoring.of(bus.name());
    BusRoute route = engine.routing.route(bus);
    strips.add(
        new Strip(
            bus.name(),
            depth,
            own.volume(),
            own.mute(),
            own.solo(),
            silencer(bus),
            meter.gain(),
            meter.peak(),
            meter.heldPeak(),
            meter.rms(),
            meter.momentary(),
            meter.shortTerm(),
            meter.integrated(),
            route.chain.inserts(),
            route.sendLevels(),
            route.duckedBy()));
    bus.children.forEach(child -> addStrips(child, depth + 1, strips));
  }

  private @Nullable Silencer silencer(BusControl bus) {
    if (bus.target(BusGain.MONITOR) == 0) {
      return Silencer.MUTE;
    } else if (bus.target(BusGain.HIDDEN) == 0) {
      return Silencer.HIDDEN;
    } else if (bus.held()) {
      return Silencer.PAUSE;
    } else if (bus.target(BusGain.MUTE) == 0) {
      return Silencer.GAME;
    } else if (bus.target(BusGain.PLAYER) == 0) {
      return Silencer.PLAYER;
    } else if (bus.turnedOff) {
      return Silencer.VOLUME;
    }
    return engine.monitoring.isSoloedOut(bus) ? Silencer.SOLO : null;
  }

  /**
   * Makes a change such as {@code {"bus": "sfx", "solo": true}}, with any of {@code volume}, {@code
   * mute} and {@code solo}. {@code {"reset": "loudness"}} starts the meters again, and {@code
   * {"reset": "mix"}} takes every change back.
   *
   * @throws dev.earshot.internal.control.json.InvalidFileException if it is no such change
   */
  public void change(byte[] json) {
    Problems problems = new Problems("request");
    change(TreeParser.parse(json, problems), problems);
  }

  void change(Node request, Problems problems) {
    Fields fields = request.fields(FIELDS);
    try (Transaction t = engine.transaction()) {
      if (fields.get("reset").is("loudness")) {
        dropMeters();
      } else if (fields.get("reset").is("mix")) {
        takeBack();
      } else {
        fields.get("reset").expected("\"loudness\" or \"mix\"");
        String bus = fields.required("bus").reference("bus", engine.buses.names());
        MixCommand.Monitor last = engine.monitoring.of(String.valueOf(bus));
        MixCommand.Monitor next =
            new MixCommand.Monitor(
                last.monitor(),
                fields.get("volume").number(Bounds.GAIN, last.volume()),
                fields.get("mute").flag(last.mute()),
                fields.get("solo").flag(last.solo()));
        problems.throwIfAny();
        if (!closed) {
          engine.submit(next);
        }
      }
    }
  }

  /** Sets another engine's faders, mutes and solos as they are here, on the buses that it has. */
  public void copyTo(MixerView other) {
    List<String> known = other.engine.busNames();
    report().stream()
        .filter(bus -> known.contains(bus.name()))
        .map(bus -> new MixCommand.Monitor(bus.name(), bus.volume(), bus.mute(), bus.solo()))
        .collect(toImmutableList())
        .forEach(other.engine::submit);
  }

  private void takeBack() {
    engine.busNames().forEach(bus -> engine.submit(MixCommand.Monitor.untouched(bus)));
  }

  private void dropMeters() {
    engine.buses.all().forEach(bus -> bus.mix.detailedMeter = null);
  }

  /** Takes every change back, and stops the meters. */
  @Override
  public void close() {
    try (Transaction t = engine.transaction()) {
      if (!closed) {
        closed = true;
        takeBack();
        dropMeters();
      }
    }
  }
}
