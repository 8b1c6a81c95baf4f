package dev.earshot.internal.engine;

import dev.earshot.internal.mixer.Change;
import dev.earshot.internal.mixer.Mixer;
import dev.earshot.internal.plan.Attenuation;
import dev.earshot.internal.plan.Plan;
import dev.earshot.internal.realize.LiveValues;
import dev.earshot.internal.realize.LiveVoice;
import dev.earshot.internal.recipe.Bounds;
import dev.earshot.internal.recipe.Range;
import dev.earshot.internal.recipe.Sound;
import dev.earshot.internal.spatial.Listener;
import dev.earshot.internal.spatial.Speakers;
import java.util.Arrays;

/** The latest value of everything that can change while a voice sounds. */
final class Steer extends Change {
  private static final double[] NO_VALUES = {};

  private final LiveVoice voice;
  private final double[] gains;
  private final double[] parameters;
  private double volume;
  private double trim;
  private double brightness;
  private double pitch;
  private double frequency;
  private boolean paused;

  Steer(LiveVoice voice) {
    this.voice = voice;
    gains = new double[voice.steering().gainCount()];
    LiveValues live = voice.live();
    parameters = live == null ? NO_VALUES : new double[live.names().size()];
  }

  void aim(Part part, Stage stage, boolean pause, boolean fading) {
    Placement place = part.handle.place;
    Plan.Single plan = part.plan;
    Sound.Single sound = plan.sound();
    double distance = place.distance(stage);
    double given = Attenuation.volume(sound, place.volume);
    double gain;
    if (sound.loops()) {
      volume = fading ? 0 : given;
      gain = Attenuation.level(sound, 1, distance, place.occlusion);
    } else {
      volume = 1;
      gain = ratio(Attenuation.level(sound, given, distance, place.occlusion), plan.level());
    }
    spread(part, stage, gain);
    trim = curveGain(part.handle.rules, place, stage);
    brightness = ratio(Attenuation.brightness(sound, distance, place.occlusion), plan.brightness());
    pitch = place.doppler(stage);
    frequency = place.frequency;
    paused = pause;
    LiveValues live = voice.live();
    for (int i = 0; live != null && i < parameters.length; i++) {
      parameters[i] = place.parameter(stage, live.names().get(i));
    }
  }

  /** The last two gains are the reverb send's; in stereo they are the only two. */
  private void spread(Part part, Stage stage, double gain) {
    Placement place = part.handle.place;
    double pan = place.pan(stage, part.plan);
    Arrays.fill(gains, 0);
    Speakers.stereo(pan, gain, gains, gains.length - 2);
    boolean placed = place.positioned && Double.isNaN(place.givenPan) && !Double.isNaN(pan);
    if (gains.length == Speakers.SURROUND_CHANNELS + 2 && placed && !part.bus.direct) {
      Listener listener = stage.listener;
      double bearing = listener.bearingOf(place.x, place.y, place.z);
      Speakers.surround(bearing, listener.focusOf(place.x, place.y, place.z), gain, gains);
    } else if (gains.length > 2) {
      Speakers.stereo(pan, gain, gains, 0);
    }
  }

  private static double ratio(double current, double planned) {
    return planned > 1e-9 ? current / planned : 1;
  }

  @Override
  protected void apply(Mixer mixer) {
    voice.steering().aim(volume, trim, gains, brightness, pitch);
    voice.pause(paused);
    LiveValues live = voice.live();
    if (live != null) {
      live.aim(frequency, parameters);
    }
  }

  private static double curveGain(PlayRules rules, Placement place, Stage stage) {
    double product = 1;
    for (int i = 0; i < rules.gains().size(); i++) {
      Range gain = rules.gains().get(i);
      if (gain instanceof Range.Live live) {
        product *= live.at(place.parameter(stage, live.param()));
      } else if (gain instanceof Range.Fixed fixed) {
        product *= fixed.value();
      }
    }
    return Bounds.GAIN.clamp(product);
  }
}
