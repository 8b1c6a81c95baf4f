package dev.earshot.internal.control.engine;

import dev.earshot.internal.control.bus.BusControl;
import dev.earshot.internal.control.bus.BusControl.Pauser;
import dev.earshot.internal.control.bus.BusRoute;
import dev.earshot.internal.control.bus.Snapshots;
import dev.earshot.internal.control.engine.Obstacle.Kind;
import dev.earshot.internal.planning.bank.BusSpec;
import dev.earshot.internal.planning.bank.Cone;
import dev.earshot.internal.planning.bank.Falloff;
import dev.earshot.internal.planning.bank.Sound;
import dev.earshot.internal.planning.plan.Attenuation;
import dev.earshot.internal.planning.propagation.Arrival;
import dev.earshot.internal.rendering.mixer.BusGain;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * A voice's way to the output, as it is now. It reads the mixer's own state, and so is only for the
 * thread that pulls an offline engine, between blocks.
 */
public final class SignalPath {
  private final Engine engine;
  private final VoiceControl voice;

  SignalPath(Engine engine, VoiceControl voice) {
    this.engine = engine;
    this.voice = voice;
  }

  /** Of a voice with several parts, the one whose buses leave the most. */
  private VoicePart part() {
    VoicePart best = voice.parts[0];
    for (int i = 1; i < voice.parts.length; i++) {
      best = gainFrom(voice.parts[i].bus) > gainFrom(best.bus) ? voice.parts[i] : best;
    }
    return best;
  }

  private static double gainFrom(BusControl bus) {
    return bus.gain() * (bus.parent == null ? 1 : gainFrom(bus.parent));
  }

  public BusControl bus() {
    return part().bus;
  }

  /**
   * The buses whose effects all of its sound must pass, from its own up. A send goes round some.
   */
  public List<BusControl> busesPassed() {
    List<BusControl> passed = new ArrayList<>();
    boolean sent = false;
    for (BusControl bus = bus(); bus != null; bus = bus.parent) {
      if (!sent || bus.name().equals(BusSpec.MASTER)) {
        passed.add(bus);
      }
      sent |= !engine.routing.route(bus).targets().isEmpty();
    }
    return passed;
  }

  /** The seconds that it has played; negative while it waits for its delay or its beat. */
  public double age() {
    return engine.transaction.seconds(voice.clock.elapsed());
  }

  /** Whether it is a playlist or a scatterer that is playing none of its sounds. */
  public boolean isEmptySequence() {
    return voice.isSequence() && !voice.hasMembers();
  }

  /** Whether it has ended neither by itself, nor by being stopped or stolen. */
  public boolean wasDropped() {
    return voice.state == VoiceControl.State.OVER
        && !voice.ranOut
        && !voice.stopped
        && voice.stolenFor == null;
  }

  /** Those that leave no more than this gain, the strongest first; then why it is virtual. */
  public List<Obstacle> obstacles(double mostGain) {
    List<Obstacle> found = new ArrayList<>();
    VoicePart part = part();
    addPauses(part.bus, found);
    for (BusControl bus = part.bus; bus != null; bus = bus.parent) {
      addGains(bus, found);
    }
    found.add(new Obstacle(Kind.ROOM_SOLO, engine.monitoring.dropsVoicesOf(part.bus) ? 0 : 1));
    found.add(new Obstacle(Kind.VOLUME, voice.volume.at(part.plan.sound(), voice.clock.elapsed())));
    found.add(new Obstacle(Kind.STEM_GAIN, Steering.curveGain(voice.rules, voice.place)));
    // A playlist's or a scatterer's own plan only stands in.
    List<VoiceControl> members =
        voice.sequencer instanceof ClockedSequencer sequence ? sequence.members : List.of();
    addPlace(members.isEmpty() ? part : members.get(0).parts[0], found);
    found.removeIf(obstacle -> !(obstacle.gain() <= mostGain));
    found.sort(Comparator.comparingDouble(Obstacle::gain));
    if (voice.isVirtual() && (found.isEmpty() || found.get(0).gain() > 0)) {
      // The cap is a cause by itself, whereas a faint loop is so because of the others.
      found.add(
          voice.isInaudible() ? found.size() : 0,
          new Obstacle(voice.isInaudible() ? Kind.FAINT : Kind.LOOP_CAP, 0));
    }
    return found;
  }

  private void addPauses(BusControl own, List<Obstacle> found) {
    found.add(new Obstacle(Kind.HIDDEN, own.isHeldBy(Pauser.HIDDEN) ? 0 : 1));
    found.add(new Obstacle(Kind.GAME_PAUSED, own.isHeldBy(Pauser.GAME) ? 0 : 1));
    BusControl paused = own;
    while (paused.parent != null && paused.parent.isHeldBy(Pauser.BUS)) {
      paused = paused.parent;
    }
    found.add(new Obstacle(Kind.BUS_PAUSED, own.isHeldBy(Pauser.BUS) ? 0 : 1, paused, null));
    found.add(new Obstacle(Kind.VOICE_PAUSED, voice.clock.isPaused() ? 0 : 1));
  }

  private void addGains(BusControl bus, List<Obstacle> found) {
    long now = engine.transaction.now();
    BusRoute route = engine.routing.route(bus);
    found.add(new Obstacle(Kind.MUTED, bus.mix.factor(BusGain.MUTE, now), bus, null));
    found.add(new Obstacle(Kind.BUS_VOLUME, bus.mix.factor(BusGain.VOLUME, now), bus, null));
    found.add(new Obstacle(Kind.PLAYER_VOLUME, bus.mix.factor(BusGain.PLAYER, now), bus, null));
    found.add(new Obstacle(Kind.ROOM_FADER, bus.mix.factor(BusGain.MONITOR, now), bus, null));
    found.add(new Obstacle(Kind.BANK_VOLUME, route.bankVolume(), bus, null));
    for (Snapshots.OnBus on : engine.snapshots.on(bus.name())) {
      double gain = 1 + (on.state().volume() - 1) * on.blend().at(now);
      found.add(
          new Obstacle(on.name() == null ? Kind.DIALOGUE : Kind.SNAPSHOT, gain, bus, on.name()));
    }
    route.forEachDuck(
        (by, chain) -> found.add(new Obstacle(Kind.DUCKED, chain.gain(), bus, by.name())));
  }

  private static void addPlace(VoicePart part, List<Obstacle> found) {
    Placement place = part.voice.place;
    Sound.Single sound = part.plan.sound();
    Falloff falloff = sound.routing().falloff();
    double nearest = falloff.loudestFrom(0);
    double there = falloff.level(1, sound.routing().surface(place.distance()));
    found.add(
        new Obstacle(Kind.FAR, there / falloff.level(1, nearest), null, null, place.distance()));
    Arrival heard = place.arrival();
    double open = Attenuation.level(sound, 1, nearest, 0);
    double wall = heard == null ? 0 : heard.wall;
    found.add(new Obstacle(Kind.WALL, Attenuation.level(sound, 1, nearest, wall) / open));
    found.add(
        new Obstacle(Kind.OCCLUDED, Attenuation.level(sound, 1, nearest, place.occlusion) / open));
    Cone cone = sound.routing().cone();
    if (cone != null) {
      found.add(new Obstacle(Kind.CONE, 1 + (cone.gain() - 1) * place.outside(cone)));
    }
  }
}
