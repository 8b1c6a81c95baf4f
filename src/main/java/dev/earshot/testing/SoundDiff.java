package dev.earshot.testing;

import static dev.earshot.internal.platform.Backports.toImmutableList;

import dev.earshot.Audio;
import dev.earshot.OfflineOutput;
import dev.earshot.SoundBank;
import dev.earshot.internal.control.engine.EngineSetup;
import dev.earshot.internal.diff.Difference;
import dev.earshot.internal.diff.Solo;
import dev.earshot.internal.diff.Survey;
import dev.earshot.internal.diff.Thresholds;
import dev.earshot.spi.Mix;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.DoubleConsumer;

/**
 * Renders the same thing with two banks, and names each sound and bus that has changed, as {@code
 * earshot diff} does. Immutable: each method returns a changed copy.
 *
 * <p>Each measure is of the time in which the thing sounds, and a length is the seconds within 60
 * dB of the peak. In a script a sound is measured as it enters its bus, and a bus as it leaves.
 * Alone, a sound passes through the whole mix, and a loop plays for 3 s.
 */
public final class SoundDiff {
  /** A stretch of a game's sound. */
  @FunctionalInterface
  public interface Script {
    /**
     * Is run once for each bank.
     *
     * @param wait renders so many seconds, and calls {@code audio.update()} meanwhile
     */
    void play(Audio audio, DoubleConsumer wait);
  }

  private final SoundBank before;
  private final SoundBank after;
  private final String mix;
  private final Map<String, Double> params;
  private final Thresholds thresholds;

  private SoundDiff(
      SoundBank before,
      SoundBank after,
      String mix,
      Map<String, Double> params,
      Thresholds thresholds) {
    this.before = before;
    this.after = after;
    this.mix = mix;
    this.params = params;
    this.thresholds = thresholds;
  }

  /** The old bank and the new. */
  public static SoundDiff between(SoundBank before, SoundBank after) {
    return new SoundDiff(before, after, EngineSetup.DEFAULT_MIX, Map.of(), Thresholds.DEFAULT);
  }

  /** See {@code AudioBuilder.mix}. */
  public SoundDiff mix(String profile) {
    return new SoundDiff(before, after, profile, params, thresholds);
  }

  /** Fixes a parameter. With no script, the others take 1, 0.5 and 0.25 in turn. */
  public SoundDiff param(String name, double value) {
    Map<String, Double> more = new LinkedHashMap<>(params);
    more.put(name, value);
    return new SoundDiff(before, after, mix, more, thresholds);
  }

  /**
   * Sets what counts as unchanged.
   *
   * @param levelDb for loudness and peak; 1 by default
   * @param spectrumDb for each octave's share of the energy; 3 by default
   * @param share for the length and the mean frequency; 0.05 by default
   */
  public SoundDiff within(double levelDb, double spectrumDb, double share) {
    return new SoundDiff(before, after, mix, params, new Thresholds(levelDb, spectrumDb, share));
  }

  /**
   * Plays every sound, score, bus and room of both banks alone, and gives a line for each that has
   * changed. What only plays in company bring out, such as limits, transitions, snapshots and
   * events, is compared as it is written.
   */
  public List<String> differences() {
    return compare((bank, survey) -> new Solo(bank, mix, params, survey).play(signal -> true));
  }

  /** Plays a script with each bank, and gives a line for each sound and bus that has changed. */
  public List<String> differences(Script script) {
    return compare(
        (bank, survey) -> {
          OfflineOutput out = OfflineOutput.stereo(survey.sampleRate());
          try (Audio audio = Audio.builder().bank(bank).mix(mix).output(out).open()) {
            Runnable afterBlock = survey.follow(audio);
            params.forEach(audio::param);
            float[] block = new float[2 * Mix.BLOCK_FRAMES];
            double[] until = {0};
            script.play(
                audio,
                seconds -> {
                  for (until[0] += seconds; audio.time() < until[0]; audio.update()) {
                    out.render(block);
                    afterBlock.run();
                  }
                });
            audio.update();
          }
        });
  }

  /** Throws an {@link AssertionError} that lists the {@link #differences()}, if there are any. */
  public void check() {
    require(differences());
  }

  /** The same for a script. */
  public void check(Script script) {
    require(differences(script));
  }

  private static void require(List<String> differences) {
    if (!differences.isEmpty()) {
      throw new AssertionError("The sound has changed:\n  " + String.join("\n  ", differences));
    }
  }

  private List<String> compare(BiConsumer<SoundBank, Survey> render) {
    Survey old = new Survey(Solo.RATE, Survey.Copier.NONE);
    Survey next = new Survey(Solo.RATE, Survey.Copier.NONE);
    render.accept(before, old);
    render.accept(after, next);
    return Difference.between(old, next, thresholds).stream()
        .map(Difference::toString)
        .collect(toImmutableList());
  }
}
