package dev.earshot.internal.control.engine;

import dev.earshot.internal.planning.bank.Bounds;
import dev.earshot.internal.planning.bank.Range;
import dev.earshot.internal.planning.bank.Sound;
import dev.earshot.internal.planning.plan.Attenuation;
import dev.earshot.internal.rendering.mixer.SteerVoice;
import dev.earshot.internal.rendering.voice.LiveValues;
import org.jspecify.annotations.Nullable;

/**
 * Works out a part's gain, direction, tone and pitch from its voice's placement and the listener.
 */
final class Steering {
  private Steering() {}

  static void aim(SteerVoice to, VoicePart part, @Nullable LiveValues live, Acoustics acoustics) {
    VoiceControl voice = part.voice;
    Placement place = voice.place;
    Sound.Single sound = part.plan.sound();
    double distance = place.distance(acoustics);
    long now = voice.clock.elapsed();
    // A loop is planned at full level, and a one-shot at the volume and the place of its play.
    double planned = part.loops ? 1 : Attenuation.volume(sound, voice.plannedVolume);
    double scale = voice.isVirtual() || voice.lingersUntil >= 0 ? 0 : 1;
    to.volume = scale * ratio(voice.volume.target(sound), planned);
    to.fadeFrom = scale * ratio(voice.volume.at(sound, now), planned);
    to.fadeFrames = voice.volume.framesLeft(now);
    double level = Attenuation.level(sound, planned, distance, place.occlusion);
    to.gain = part.loops ? level : ratio(level, part.plan.level());
    direct(to, part, acoustics);
    to.trim = curveGain(voice.rules, place, acoustics);
    to.brightness =
        ratio(Attenuation.brightness(sound, distance, place.occlusion), part.plan.brightness());
    to.doppler = place.doppler(acoustics);
    to.rate = voice.clock.rate();
    to.repeats = part.repeats;
    to.frequency = place.frequency;
    to.paused = voice.clock.isPaused();
    for (int i = 0; live != null && i < to.parameters.length; i++) {
      to.parameters[i] = place.parameter(acoustics, live.names().get(i));
    }
  }

  private static void direct(SteerVoice to, VoicePart part, Acoustics acoustics) {
    Placement place = part.voice.place;
    to.pan = place.pan(acoustics, part.plan);
    to.placed = place.isPlaced(to.pan);
    to.bearing = Double.NaN;
    boolean placed = place.positioned && Double.isNaN(place.givenPan) && !Double.isNaN(to.pan);
    if (placed && part.bus.panner.needsBearing()) {
      to.bearing = acoustics.listener.bearingOf(place.x, place.y, place.z);
      to.focus = acoustics.listener.focusOf(place.x, place.y, place.z);
    }
  }

  private static double ratio(double current, double planned) {
    return planned > 1e-9 ? current / planned : 1;
  }

  private static double curveGain(PlayRules rules, Placement place, Acoustics acoustics) {
    double product = 1;
    for (int i = 0; i < rules.gains().size(); i++) {
      Range gain = rules.gains().get(i);
      if (gain instanceof Range.Live live) {
        product *= live.at(place.parameter(acoustics, live.param()));
      } else if (gain instanceof Range.Fixed fixed) {
        product *= fixed.value();
      }
    }
    return Bounds.GAIN.clamp(product);
  }
}
