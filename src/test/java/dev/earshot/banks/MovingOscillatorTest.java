package dev.earshot.banks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.earshot.Play;
import dev.earshot.support.Clip;
import dev.earshot.support.Rig;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A wave is made in several ways as its pitch moves, and no change between them may be heard. */
class MovingOscillatorTest {
  private static final double SECONDS = 0.2;

  @ParameterizedTest
  @CsvSource({
    "sawtooth,600,2600",
    "sawtooth,2600,600",
    "square,400,1600",
    "square,1600,400",
    "triangle,600,2600",
    "sine,600,2600"
  })
  void aSweepIsTheSumOfItsHarmonics(String wave, int from, int to) {
    Clip clip =
        Renders.layer(
            "source: {kind: 'osc', wave: '%s', frequency: {from: %d, to: %d, curve: 'linear', over: %s}}, %s"
                .formatted(wave, from, to, SECONDS, Renders.FLAT));
    double error =
        errorBelow8Kilohertz(clip, wave, i -> from + (to - from) * i / (SECONDS * Rig.RATE));
    assertThat(error).isLessThan(0.001);
  }

  @ParameterizedTest
  @CsvSource({
    "sawtooth,1500,5",
    "square,750,5",
    "sawtooth,500,30",
    "sawtooth,500,40",
    "sine,500,40"
  })
  void soIsAVibrato(String wave, int hertz, int rate) {
    Clip clip =
        Renders.layer(
            "source: {kind: 'osc', wave: '%s', frequency: %d}, modulators: [{target: 'frequency', rate: %d, depth: 20}], %s"
                .formatted(wave, hertz, rate, Renders.FLAT));
    double error = errorBelow8Kilohertz(clip, wave, i -> hertz + 20 * Renders.sine(rate, i));
    assertThat(error).isLessThan(0.001);
  }

  @ParameterizedTest
  @CsvSource({"sine,440", "sawtooth,110", "sawtooth,3000", "square,110", "triangle,110"})
  void aLayerCanStartInsideABlock(String wave, int hertz) {
    String layer = "source: {kind: 'osc', wave: '%s', frequency: %d}, ".formatted(wave, hertz);
    Clip clip = Renders.layer("at: 0.001, " + layer + Renders.FLAT);
    assertThat(clip.between(0, 0.001).peak()).isZero();
    assertThat(errorBelow8Kilohertz(clip.between(0.001, 0.05), wave, i -> hertz)).isLessThan(0.001);
  }

  @ParameterizedTest
  @CsvSource({"sawtooth,7", "sawtooth,31", "square,7", "square,31", "triangle,7", "triangle,31"})
  void aSlowModulatorKeepsItsShapeFromEdgeToEdge(String wave, int rate) {
    Clip clip =
        Renders.layer(
            "source: {kind: 'osc', frequency: 1000}, modulators: [{target: 'gain', wave: '%s', rate: %d, depth: 0.5, base: 0.5}], %s"
                .formatted(wave, rate, Renders.FLAT));
    for (int i = 0; i < clip.left.length; i++) {
      double turns = Math.IEEEremainder((double) rate * i / Rig.RATE, 1);
      double value =
          switch (wave) {
            case "sawtooth" -> 1.696 * turns;
            case "square" -> 0.848 * Math.signum(turns);
            default -> Math.asin(Math.sin(2 * Math.PI * turns)) * 2 / Math.PI;
          };
      if (Math.abs(Math.IEEEremainder(turns, 0.5)) > 0.03) {
        assertThat((double) clip.left[i])
            .isCloseTo(Renders.sine(1000, i) * (0.5 + 0.5 * value), within(0.002));
      }
    }
  }

  @Test
  void aSineIsTrueToAPartInTenThousand() {
    String bank =
        Renders.recipe("duration: 1", "source: {kind: 'osc', frequency: 997}, " + Renders.FLAT);
    Renders.assertFollows(
        Renders.play(bank, Play.defaults(), 0.5).left, 1e-4, i -> Renders.sine(997, i));
  }

  /**
   * The largest error that being a microsecond early or late does not explain. Which harmonics
   * sound above 12 kHz is free, but a tick would reach all the way down.
   */
  private static double errorBelow8Kilohertz(Clip clip, String wave, IntToDoubleFunction hertzAt) {
    double[] harmonics = new double[clip.left.length];
    double turns = 0;
    for (int i = 0; i < harmonics.length; i++) {
      double hertz = hertzAt.applyAsDouble(i);
      for (int n = 1; n * hertz < 16_000; n++) {
        double weight = Math.min(1, (16_000 - n * hertz) / 4000);
        harmonics[i] +=
            weight * OscillatorTest.harmonic(wave, n) * Math.sin(2 * Math.PI * n * turns);
      }
      turns += hertz / Rig.RATE;
    }
    double[] wanted = lowpass(harmonics.length, i -> harmonics[i]);
    double[] heard = lowpass(harmonics.length, i -> clip.left[i]);
    double worst = 0;
    for (int i = 1; i < wanted.length - 1; i++) {
      double inAMicrosecond = Math.abs(wanted[i + 1] - wanted[i - 1]) / 2 * Rig.RATE * 1e-6;
      worst = Math.max(worst, Math.abs(heard[i] - wanted[i]) - inAMicrosecond);
    }
    return worst;
  }

  private static double[] lowpass(int frames, IntToDoubleFunction signal) {
    double[] taps = IntStream.rangeClosed(-40, 40).mapToDouble(MovingOscillatorTest::tap).toArray();
    double[] out = new double[frames - taps.length];
    for (int i = 0; i < out.length; i++) {
      for (int k = 0; k < taps.length; k++) {
        out[i] += taps[k] * signal.applyAsDouble(i + k);
      }
    }
    return out;
  }

  private static double tap(int k) {
    double window = 0.42 + 0.5 * Math.cos(Math.PI * k / 41) + 0.08 * Math.cos(2 * Math.PI * k / 41);
    return window * (k == 0 ? 1.0 / 3 : Math.sin(Math.PI * k / 3) / (Math.PI * k));
  }
}
