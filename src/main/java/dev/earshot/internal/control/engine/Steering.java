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
    double given = Attenuation.volume(sound, place.volume);
    if (sound.loops()) {
      to.volume = voice.isVirtual() || voice.lingersUntil >= 0 ? 0 : given;
      to.gain = Attenuation.level(sound, 1, distance, place.occlusion);
    } else {
      to.volume = 1;
      to.gain =
          ratio(Attenuation.level(sound, given, distance, place.occlusion), part.plan.level());
    }
    direct(to, part, acoustics);
    to.trim = curveGain(voice.rules, place, acoustics);
    to.brightness =
        ratio(Attenuation.brightness(sound, distance, place.occlusion), part.plan.brightness());
    to.pitch = place.doppler(acoustics);
    to.frequency = place.frequency;
    to.paused = voice.clock.isPaused();
    for (int i = 0; live != null && i < to.parameters.length; i++) {
      to.parameters[i] = place.parameter(acoustics, live.names().get(i));
    }
  }

  private static void direct(SteerVoice to, VoicePart part, Acoustics acoustics) {
    Placement place = part.voice.place;
    to.pan = place.pan(acoustics, part.plan);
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
