package dev.earshot.internal.control.engine;

import dev.earshot.internal.planning.bank.Bounds;
import dev.earshot.internal.planning.bank.Cone;
import dev.earshot.internal.planning.bank.Range;
import dev.earshot.internal.planning.bank.Sample;
import dev.earshot.internal.planning.bank.Sound;
import dev.earshot.internal.planning.plan.Attenuation;
import dev.earshot.internal.planning.propagation.Arrival;
import dev.earshot.internal.rendering.dsp.Portable;
import dev.earshot.internal.rendering.mixer.SteerVoice;
import dev.earshot.internal.rendering.panner.Direction;
import dev.earshot.internal.rendering.panner.Panner;
import dev.earshot.internal.rendering.voice.Dullness;
import dev.earshot.internal.rendering.voice.LiveValues;
import org.jspecify.annotations.Nullable;

/**
 * Works out a part's gain, direction, tone and pitch from its voice's placement and the listener.
 */
final class Steering {
  private Steering() {}

  static void aim(SteerVoice to, VoicePart part, @Nullable LiveValues live) {
    VoiceControl voice = part.voice;
    Placement place = voice.place;
    Sound.Single sound = part.plan.sound();
    double distance = sound.routing().surface(place.distance());
    double occlusion = place.fullOcclusion();
    long now = voice.clock.elapsed();
    // A loop is planned at full level, and a one-shot at the volume and the place of its play.
    double planned = part.loops ? 1 : Attenuation.volume(sound, voice.plannedVolume);
    double scale = voice.isVirtual() || voice.lingersUntil >= 0 ? 0 : 1;
    to.volume = scale * ratio(voice.volume.target(sound), planned);
    to.fadeFrom = scale * ratio(voice.volume.at(sound, now), planned);
    to.fadeFrames = voice.volume.framesLeft(now);
    double level = Attenuation.level(sound, planned, distance, occlusion);
    to.gain = part.loops ? level : ratio(level, part.plan.level());
    feedRoom(to, voice, sound, level / planned);
    muffle(to, place, sound);
    direct(to.direction, part);
    to.trim = curveGain(voice.rules, place);
    to.brightness =
        ratio(Attenuation.brightness(sound, distance, occlusion), part.plan.brightness());
    to.doppler = place.doppler();
    to.rate = voice.clock.rate();
    to.repeats = part.repeats;
    to.frequency = place.frequency;
    to.paused = voice.clock.isPaused();
    for (int i = 0; live != null && i < to.parameters.length; i++) {
      to.parameters[i] = place.parameter(live.names().get(i));
    }
  }

  /** The reverb loses half as many decibels as the direct sound, and none to a cone. */
  private static void feedRoom(
      SteerVoice to, VoiceControl voice, Sound.Single sound, double level) {
    to.room = voice.room == null ? null : voice.room.feed();
    to.roomGain = 0;
    if (to.room != null && level > 0) {
      double loudest = Attenuation.level(sound, 1, sound.routing().falloff().loudestFrom(0), 0);
      to.roomGain = to.gain * Math.sqrt(loudest / level);
    }
  }

  private static void muffle(SteerVoice to, Placement place, Sound.Single sound) {
    Cone cone = sound.routing().cone();
    Arrival heard = place.arrival();
    to.dullness = heard == null ? 0 : Dullness.of(heard.bend);
    to.openness = sound instanceof Sample ? Dullness.openness(to.dullness) : 1;
    if (heard != null && heard.wall > 0 && !(sound instanceof Sample)) {
      double throughWall = Attenuation.throughWall(sound.routing().falloff(), heard.wall);
      to.dullness = Math.max(to.dullness, Dullness.ofOpenness(throughWall));
    }
    double outside = cone == null ? 0 : place.outside(cone);
    if (cone != null && outside > 0) {
      to.gain *= 1 + (cone.gain() - 1) * outside;
      to.openness =
          Math.min(
              to.openness,
              Portable.exp(outside * Portable.log(cone.lowpass() / Attenuation.OPEN_CUTOFF)));
    }
  }

  private static void direct(Direction to, VoicePart part) {
    Placement place = part.voice.place;
    boolean fromPlace = Double.isNaN(place.givenPan);
    to.spread = fromPlace ? place.spread(part.plan.sound().routing()) : 0;
    to.pan = place.pan(part.plan) * (1 - to.spread);
    to.placed = place.isPlaced(to.pan);
    point(
        to,
        fromPlace && !Double.isNaN(to.pan) ? place.arrival() : null,
        part.bus.panner,
        to.spread);
  }

  /** Fills in what a panner for more than two channels needs. */
  static void point(Direction to, @Nullable Arrival heard, Panner panner, double spread) {
    to.bearing = Double.NaN;
    if (heard != null && panner.needsBearing()) {
      to.bearing = heard.bearing();
      to.focus = heard.focus() * (1 - spread);
      to.elevation = heard.elevation();
      to.clarity = heard.clarity() * (1 - spread);
    }
  }

  private static double ratio(double current, double planned) {
    return planned > 1e-9 ? current / planned : 1;
  }

  static double curveGain(PlayRules rules, Placement place) {
    double product = 1;
    for (int i = 0; i < rules.gains().size(); i++) {
      Range gain = rules.gains().get(i);
      if (gain instanceof Range.Live live) {
        product *= live.at(place.parameter(live.param()));
      } else if (gain instanceof Range.Fixed fixed) {
        product *= fixed.value();
      }
    }
    return Bounds.GAIN.clamp(product);
  }
}
