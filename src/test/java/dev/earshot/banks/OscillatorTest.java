package dev.earshot.banks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.earshot.Play;
import dev.earshot.support.Clip;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class OscillatorTest {
  static Stream<Arguments> tones() {
    return Stream.of("sine", "square", "sawtooth", "triangle")
        .flatMap(wave -> Stream.of(48_000, 44_100).map(rate -> Arguments.of(wave, rate)));
  }

  static double harmonic(String wave, int n) {
    return switch (wave) {
      case "square" -> n % 2 * 1.080 / n;
      case "sawtooth" -> (n % 2 == 1 ? 0.540 : -0.540) / n;
      case "triangle" -> n % 2 * (n % 4 == 1 ? 0.811 : -0.811) / n / n;
      default -> n == 1 ? 1 : 0;
    };
  }

  /** A tenth of a second holds whole cycles, so what the harmonics leave over is aliasing. */
  @ParameterizedTest
  @MethodSource("tones")
  void harmonicsAreIntactTo12KilohertzAndAliasingIs60DecibelsDown(String wave, int rate) {
    for (int hertz : new int[] {40, 110, 470, 1190, 2390, 3970, 5990, 11_990, 17_030}) {
      String layer = "source: {kind: 'osc', wave: '%s', frequency: %d}, ".formatted(wave, hertz);
      String bank = Renders.recipe("duration: 1", layer + Renders.FLAT);
      float[] heard =
          Clip.ofInterleaved(Renders.play(bank, "dry", Play.defaults(), rate, 0.1)).left;
      double[] sines =
          IntStream.range(0, heard.length)
              .mapToDouble(i -> Math.sin(2 * Math.PI * i / heard.length))
              .toArray();
      double[] rest = IntStream.range(0, heard.length).mapToDouble(i -> heard[i]).toArray();
      for (int n = 1; n * hertz < rate / 2; n++) {
        double amplitude = removeSine(rest, sines, n * hertz / 10);
        if (n * hertz <= 12_000) {
          double wanted = harmonic(wave, n);
          assertThat(amplitude)
              .as("harmonic %d of %d Hz", n, hertz)
              .isCloseTo(wanted, within(0.03 * Math.abs(wanted) + 2e-5));
        }
      }
      double aliasing = Math.sqrt(2 * Arrays.stream(rest).map(x -> x * x).sum() / rest.length);
      assertThat(Clip.decibels(aliasing / harmonic(wave, 1))).as("%d Hz", hertz).isLessThan(-60);
    }
  }

  private static double removeSine(double[] signal, double[] sines, int cycles) {
    double amplitude = 0;
    for (int i = 0; i < signal.length; i++) {
      amplitude += 2 * signal[i] * sines[i * cycles % sines.length] / signal.length;
    }
    for (int i = 0; i < signal.length; i++) {
      signal[i] -= amplitude * sines[i * cycles % sines.length];
    }
    return amplitude;
  }

  @ParameterizedTest
  @CsvSource({"sine,0", "square,0", "sine,30000", "sawtooth,30000", "triangle,200000"})
  void isSilentAtNoHertzAndBeyondHalfTheRate(String wave, int hertz) {
    String source = "source: {kind: 'osc', wave: '%s', frequency: %d}, ".formatted(wave, hertz);
    assertThat(Renders.layer(source + Renders.FLAT).peak()).isLessThan(1e-3);
  }

  @ParameterizedTest
  @CsvSource({"linear,2500", "exp,2000"})
  void aSweepFollowsItsCurveAndThenHolds(String curve, double halfway) {
    Clip clip =
        Renders.layer(
            "source: {kind: 'osc', frequency: {from: 1000, to: 4000, curve: '%s', over: '0.1d'}}, %s"
                .formatted(curve, Renders.FLAT));
    assertThat(clip.between(0.047, 0.053).pitch()).isCloseTo(halfway, within(15.0));
    assertThat(clip.between(0.1, 0.2).pitch()).isCloseTo(4000, within(0.1));
  }

  @Test
  void anExponentialSweepFromZeroHoldsAndThenJumps() {
    Clip clip =
        Renders.layer(
            "source: {kind: 'osc', frequency: {from: 0, to: 500, curve: 'exp', over: 0.1}}, "
                + Renders.FLAT);
    assertThat(clip.between(0, 0.099).peak()).isLessThan(1e-4);
    assertThat(clip.between(0.101, 0.2).pitch()).isCloseTo(500, within(0.1));
  }

  @ParameterizedTest
  @ValueSource(strings = {"200", "{scaleOf: 'frequency', factor: 0.1}"})
  void aModulatorOnFrequencyAddsHertz(String depth) {
    Clip clip =
        Renders.layer(
            "source: {kind: 'osc', frequency: 2000}, modulators: [{target: 'frequency', rate: 5, depth: %s}], %s"
                .formatted(depth, Renders.FLAT));
    assertThat(clip.between(0.047, 0.053).pitch()).isCloseTo(2200, within(2.0));
    assertThat(clip.between(0.147, 0.153).pitch()).isCloseTo(1800, within(2.0));
  }
}
