package dev.earshot.effects;

import static dev.earshot.effects.Desk.RATE;
import static dev.earshot.effects.Desk.largestDifference;
import static dev.earshot.effects.Desk.logOf;
import static dev.earshot.effects.Desk.noise;
import static dev.earshot.effects.Desk.signal;
import static dev.earshot.effects.Desk.sine;
import static dev.earshot.effects.Desk.through;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.earshot.support.Clip;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ConvolutionTest {
  private static final String EFFECT = "{type: 'convolution', url: 'ir.wav'}";

  /** Only the frames that are not 0 cost anything. */
  private static float[] convolve(float[] sparse, float[] other) {
    float[] sum = new float[sparse.length + other.length];
    for (int i = 0; i < sparse.length; i++) {
      for (int k = 0; sparse[i] != 0 && k < other.length; k++) {
        sum[i + k] += sparse[i] * other[k];
      }
    }
    return sum;
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 128, 129, 1792, 1793, 16_128, 16_129, 50_000, 480_000})
  void itIsThePlainSumWithNoDelayAndNoRescaling(int length) {
    float[] left = noise(1, 0.2, length);
    float[] right = noise(2, 0.2, length);
    float[] in = signal(20_000, i -> i % 1237 == 0 ? Math.cos(i) : 0);
    Clip clip =
        new Desk().file("ir.wav", RATE, left, right).run(EFFECT, (double) length / RATE, in);
    assertThat(largestDifference(clip.left, convolve(in, left))).isLessThan(1e-5);
    assertThat(largestDifference(clip.right, convolve(in, right))).isLessThan(1e-5);
  }

  @Test
  void aMonoResponseServesBothSidesAndIsMixedWithTheDry() {
    float[] left = noise(1, 0.5, 3000);
    float[] right = noise(2, 0.5, 3000);
    Clip clip =
        new Desk()
            .file("ir.wav", RATE, signal(2001, i -> i == 2000 ? 1 : 0))
            .run("{type: 'convolution', url: 'ir.wav', mix: 0.25}", 0.1, left, right);
    float[] mixed = signal(2001, i -> i == 0 ? 0.75 : i == 2000 ? 0.25 : 0);
    assertThat(largestDifference(clip.left, convolve(mixed, left))).isLessThan(1e-5);
    assertThat(largestDifference(clip.right, convolve(mixed, right))).isLessThan(1e-5);
  }

  @ParameterizedTest
  @ValueSource(ints = {22_050, 44_100, 96_000})
  void aFileAtAnotherRateKeepsItsTimesAndGains(int rate) {
    float[] response = signal(rate / 5, i -> i == 0 ? 0.5 : i == rate / 10 ? 0.25 : 0);
    Clip clip = new Desk().file("ir.wav", rate, response).run(EFFECT, 0.1, sine(1000, 1, 0.05));
    assertThat(clip.between(0.01, 0.04).amplitudeAt(1000)).isCloseTo(0.5, within(0.005));
    assertThat(largestDifference(clip.between(0.11, 0.14).left, sine(1000, 0.25, 0.03)))
        .isLessThan(1e-3);
  }

  @Test
  void aFileThatIsTooLongOrMissingIsReportedAndLeftOut() {
    float[] in = noise(1, 0.5, 1000);
    assertThat(
            logOf(
                () ->
                    assertThat(
                            new Desk()
                                .file("ir.wav", 8000, new float[84_000])
                                .run(EFFECT, 0, in)
                                .left)
                        .isEqualTo(in)))
        .contains("ir.wav", "10.50 s", "limit for an impulse response is 10 s");
    assertThat(logOf(() -> assertThat(through(EFFECT, 0, in).left).isEqualTo(in)))
        .contains("Could not load ir.wav");
  }
}
