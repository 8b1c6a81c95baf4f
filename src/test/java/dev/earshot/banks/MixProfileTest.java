package dev.earshot.banks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.earshot.Play;
import dev.earshot.support.Clip;
import dev.earshot.support.Rig;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The figures are those of Chromium's compressor and convolver. */
class MixProfileTest {
  private static Clip play(String mix, String recipe, int rate, double seconds) {
    String bank = "{mixes: {m: {%s}}, sounds: [%s]}".formatted(mix, recipe);
    return Clip.ofInterleaved(Renders.play(bank, "m", Play.defaults(), rate, seconds));
  }

  private static String tone(double decibels) {
    return Renders.recipe(
        "duration: 2",
        "source: {kind: 'osc', frequency: 440}, gain: %s, %s"
            .formatted(Math.pow(10, decibels / 20), Renders.FLAT));
  }

  @ParameterizedTest
  @CsvSource({"-20,-19.5", "-6,-5.7", "0,-0.3", "6,4.4", "12,8.1"})
  void theCompressorFollowsTheWebAudioCurve(double in, double out) {
    Clip clip =
        play("compressor: {threshold: -12, ratio: 5}, limiter: false", tone(in), Rig.RATE, 1);
    assertThat(Clip.decibels(clip.between(0.8, 1).peak())).isCloseTo(out, within(1.0));
  }

  @Test
  void theLimiterFollowsTheMasterGainAndChangesNothingUnderItsCeiling() {
    Clip quiet = play("master: 0.5", tone(0), Rig.RATE, 0.1);
    Renders.assertFollows(quiet.left, 1e-3, i -> 0.5 * Renders.sine(440, i));
    assertThat(Clip.decibels(play("master: 0.5", tone(20), Rig.RATE, 0.1).peak()))
        .isBetween(-1.5, -0.999);
  }

  /** One frame of noise is an impulse; what a render without the reverb lacks is the response. */
  @ParameterizedTest
  @ValueSource(ints = {48_000, 44_100})
  void theReverbHoldsTheEnergyOfShapedStereoNoise(int rate) {
    String impulse =
        Renders.recipe(
            "duration: 0.01",
            "source: {kind: 'noise'}, wet: 0.5, envelope: [[0, 1, 'set'], [0.00001, 0, 'set']]");
    Clip clip =
        play("reverb: {seconds: 2.2, decay: 3.4, wet: 0.4}, limiter: false", impulse, rate, 3);
    double sent = Math.abs(Renders.noise(0)) * 0.5 * 0.4;
    for (float[] side : List.of(clip.left, clip.right)) {
      side[0] -= (float) Renders.noise(0);
      for (double[] after : new double[][] {{0, -8.5}, {0.25, -12.6}, {0.5, -17.2}, {1, -29.1}}) {
        double energy = Clip.energy(Arrays.copyOfRange(side, (int) (after[0] * rate), side.length));
        assertThat(Clip.decibels(Math.sqrt(energy) / sent))
            .as("after %s s", after[0])
            .isCloseTo(after[1], within(2.0));
      }
    }
    double shared =
        IntStream.range(0, clip.left.length).mapToDouble(i -> clip.left[i] * clip.right[i]).sum();
    assertThat(Math.abs(shared) / Clip.energy(clip.left))
        .as("correlation of the sides")
        .isLessThan(0.2);
  }

  @Test
  void theDefaultReverbSpreadsToBothEars() {
    String bank =
        Renders.recipe(
            "duration: 0.05, pan: true",
            "source: {kind: 'noise'}, gain: 0.1, wet: 1, " + Renders.FLAT);
    Clip tail =
        Clip.ofInterleaved(
                Renders.play(bank, "art_scene", Play.at(new Vector3f(9, 0, 0)), Rig.RATE, 1))
            .between(0.2, 1);
    assertThat(Clip.decibels(Clip.rms(tail.right) / Clip.rms(tail.left))).isCloseTo(0, within(1.5));
  }
}
