package dev.earshot.internal.diff;

import dev.earshot.Audio;
import dev.earshot.Internals;
import dev.earshot.OfflineOutput;
import dev.earshot.Play;
import dev.earshot.SoundBank;
import dev.earshot.Voice;
import dev.earshot.internal.control.engine.VoiceControl;
import dev.earshot.internal.planning.bank.Bank;
import dev.earshot.internal.planning.bank.Parameters;
import dev.earshot.internal.planning.bank.Sound;
import dev.earshot.internal.rendering.dsp.Block;
import java.util.Map;
import java.util.Set;

/**
 * Plays a sound alone, for a comparison that has no scene: near with a few seeds, and from afar.
 */
public final class Solo {
  public static final int RATE = 48_000;

  private static final int SEEDS = 3;
  private static final double ENDLESS_SECONDS = 3;

  /** One seed is enough for a sound that lasts longer than this. */
  private static final double LONG_SECONDS = 10;

  private static final Play FAR = Play.at(12, 0, -16);

  private final SoundBank bank;
  private final String mix;
  private final Map<String, Double> params;
  private final Survey survey;

  /** A parameter with no value here takes 1, 0.5 and 0.25 in turn. */
  public Solo(SoundBank bank, String mix, Map<String, Double> params, Survey survey) {
    this.bank = Internals.soundBank(Internals.bank(bank).withoutBeds());
    this.mix = mix;
    this.params = params;
    this.survey = survey;
  }

  /** Does nothing if the bank lacks the id. */
  public void play(String id) {
    Bank all = Internals.bank(bank);
    Sound sound = all.ids().contains(id) ? all.find(id) : null;
    if (sound == null) {
      return;
    }
    Set<String> names = Parameters.names(sound, all);
    Parameters.family(sound, all)
        .forEach(
            member -> Parameters.variables(member).forEach(drawn -> names.remove(drawn.name())));
    double seconds = 0;
    for (int seed = 1; seed <= SEEDS && seconds < LONG_SECONDS; seed++) {
      seconds =
          play(
              new Signal(Signal.Kind.SOUND, id),
              Play.defaults(),
              seed,
              names,
              Double.POSITIVE_INFINITY);
    }
    play(new Signal(Signal.Kind.FAR_SOUND, id), FAR, 1, names, LONG_SECONDS);
  }

  /** Gives the seconds for which its voice played. */
  private double play(
      Signal signal, Play options, int seed, Set<String> names, double mostSeconds) {
    OfflineOutput out = OfflineOutput.stereo(RATE);
    try (Audio audio = Audio.builder().bank(bank).mix(mix).seed(seed).output(out).open()) {
      audio.onEvent(event -> survey.count(signal, event));
      names.forEach(name -> audio.param(name, params.getOrDefault(name, 2.0 / (1 << seed))));
      Voice voice = audio.play(signal.name(), options);
      double limit =
          Math.min(
              mostSeconds,
              voice.length().isPresent() && !isLoop(voice)
                  ? voice.length().getAsDouble() * 2 + 1
                  : ENDLESS_SECONDS);
      float[][] block = new float[2][Block.FRAMES];
      double played = 0;
      while (!audio.isIdle() && audio.time() < limit + ENDLESS_SECONDS) {
        if (audio.time() >= limit) {
          voice.stop(0.05);
        }
        played = voice.isPlaying() ? audio.time() : played;
        float[] samples = out.render(Block.FRAMES);
        for (int i = 0; i < samples.length; i++) {
          block[i % 2][i / 2] = samples[i];
        }
        survey.take(signal, block);
      }
      audio.update();
      survey.of(signal).finish();
      return played;
    }
  }

  private static boolean isLoop(Voice voice) {
    return Internals.result(voice) instanceof VoiceControl control && control.loops();
  }
}
