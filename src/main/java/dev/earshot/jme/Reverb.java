package dev.earshot.jme;

import com.jme3.audio.Environment;
import dev.earshot.Audio;
import dev.earshot.Bus;
import dev.earshot.BusEffect;
import org.jspecify.annotations.Nullable;

/**
 * An environment, as a short reverb for its early reflections and a long one for its tail. The
 * levels are fitted to those of OpenAL Soft 1.24, which jMonkeyEngine 3.9 comes with.
 */
final class Reverb {
  private static final String INPUT = "jme/reverb";
  private static final double SPEED_OF_SOUND = 343.3;
  private static final double EARLY_GAIN = 1.23;
  private static final double LATE_GAIN = 0.86;

  /** A short decay has set in before the first echo comes; at density 1 that is this long. */
  private static final double ONSET_SECONDS = 0.005;

  private final Audio audio;
  private @Nullable Buses buses;

  /** What OpenAL has until a game sets one. */
  private Environment environment =
      new Environment(1, 1, 0.32f, 0.89f, 1.49f, 0.83f, 0.05f, 0.007f, 1.26f, 0.011f);

  private record Buses(
      ToneControl tone, BusEffect early, BusEffect earlyGain, BusEffect late, BusEffect lateGain) {}

  Reverb(Audio audio) {
    this.audio = audio;
  }

  /** The bus to feed. A game that uses no reverb gets none. */
  String input() {
    if (buses == null) {
      Bus early = Strip.addBus(audio, INPUT + "/early", "master");
      Bus late = Strip.addBus(audio, INPUT + "/late", "master");
      Bus input = Strip.addBus(audio, INPUT, late.name()).send(early.name(), 1);
      buses =
          new Buses(
              new ToneControl(input),
              early.addEffect("{type: 'reverb', mix: 1, seconds: 0.1, damping: 0}"),
              early.addEffect("{type: 'gain'}"),
              late.addEffect("{type: 'reverb', mix: 1}"),
              late.addEffect("{type: 'gain'}"));
      apply(buses);
    }
    return INPUT;
  }

  void set(Environment next) {
    environment = new Environment(next);
    if (buses != null) {
      apply(buses);
    }
  }

  private void apply(Buses to) {
    double onset = decay(ONSET_SECONDS * StrictMath.cbrt(environment.getDensity()));
    double late = LATE_GAIN * environment.getLateReverbGain();
    double early = EARLY_GAIN * environment.getReflectGain();
    to.tone().set(new Tone(onset * environment.getGain(), 1, environment.getGainHf()));
    to.early().set("preDelay", environment.getReflectDelay());
    to.late()
        .set("seconds", environment.getDecayTime())
        .set("damping", 1 - environment.getDecayHFRatio())
        .set("preDelay", environment.getReflectDelay() + environment.getLateReverbDelay());
    to.earlyGain().set("gain", early);
    to.lateGain().set("gain", late);
  }

  /**
   * How much of an emitter reaches the reverb. What the direct sound loses with distance still
   * comes, less what decays on the way.
   */
  double share(Emitter emitter, double distance) {
    double direct = emitter.falloff(distance, 1);
    double travel = Math.max(0, distance - emitter.refDistance()) / SPEED_OF_SOUND;
    return emitter.falloff(distance, Math.max(0, environment.getRoomRolloffFactor()))
        * (direct + (1 - direct) * decay(travel));
  }

  private double decay(double seconds) {
    return StrictMath.pow(0.001, seconds / Math.max(0.1, environment.getDecayTime()));
  }
}
