package dev.earshot.internal.rendering.dsp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.earshot.internal.planning.bank.Curve;
import dev.earshot.internal.planning.bank.Filter;
import dev.earshot.internal.planning.bank.Wave;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** The signal arithmetic, against its definitions. */
class DspTest {
  private static float[] noise(long seed) {
    Random random = new Random(seed);
    float[] x = new float[Block.FRAMES];
    for (int i = 0; i < x.length; i++) {
      x[i] = 2 * random.nextFloat() - 1;
    }
    return x;
  }

  private static TunedBiquad filter(Filter.Type type, double cycles) {
    TunedBiquad filter = new TunedBiquad(type, 2, 6, 1);
    filter.tune(cycles);
    return filter;
  }

  /** From the impulse response. */
  private static double decibelsAt(Biquad filter, double cycles) {
    double re = 0;
    double im = 0;
    for (int block = 0; block < 40; block++) {
      float[] x = new float[Block.FRAMES];
      x[0] = block == 0 ? 1 : 0;
      filter.run(x, 0, Block.FRAMES);
      for (int i = 0; i < x.length; i++) {
        double angle = 2 * Math.PI * cycles * (block * Block.FRAMES + i);
        re += x[i] * Math.cos(angle);
        im += x[i] * Math.sin(angle);
      }
    }
    return 20 * Math.log10(Math.hypot(re, im));
  }

  /** As in Web Audio, a lowpass's and a highpass's Q is its gain in decibels at the cutoff. */
  @ParameterizedTest
  @CsvSource({
    "LOWPASS, 0, 0",
    "LOWPASS, 0.05, 2",
    "HIGHPASS, 0.5, 0",
    "HIGHPASS, 0.05, 2",
    "BANDPASS, 0.05, 0",
    "PEAKING, 0.05, 6",
    "PEAKING, 0, 0",
    "LOWSHELF, 0, 6",
    "LOWSHELF, 0.05, 3",
    "HIGHSHELF, 0.5, 6",
    "NOTCH, 0.5, 0",
    "ALLPASS, 0.02, 0"
  })
  void aBiquadHasItsResponse(Filter.Type type, double cycles, double decibels) {
    assertThat(decibelsAt(filter(type, 0.05), cycles)).isCloseTo(decibels, within(0.01));
  }

  @Test
  void fourFiltersAbreastGiveWhatEachGivesAlone() {
    Biquad[] alone = new Biquad[4];
    Biquad[] abreast = new Biquad[4];
    Arrays.setAll(alone, i -> filter(Filter.Type.values()[i], 0.01 + 0.1 * i));
    Arrays.setAll(abreast, i -> filter(Filter.Type.values()[i], 0.01 + 0.1 * i));
    for (long block = 0; block < 3; block++) {
      float[][] x = {noise(block), noise(block), noise(block), noise(block)};
      Biquad.runFour(
          abreast[0], x[0], abreast[1], x[1], abreast[2], x[2], abreast[3], x[3], 0, Block.FRAMES);
      for (int i = 0; i < 4; i++) {
        float[] wanted = noise(block);
        alone[i].run(wanted, 0, Block.FRAMES);
        assertThat(x[i]).containsExactly(wanted, within(1e-5f));
      }
    }
  }

  @Test
  void aSineKeepsItsPhaseThroughBlocksAndSkips() {
    Oscillator sine = new Oscillator(Wave.SINE);
    float[] out = new float[Block.FRAMES];
    float[] spare = new float[Block.FRAMES];
    sine.render(out, 0, 0.0123, 0.0123, spare);
    sine.skip(1000, 0.0123);
    sine.render(out, 0, 0.0123, 0.0123, spare);
    for (int i = 0; i < out.length; i++) {
      assertThat((double) out[i])
          .isCloseTo(Math.sin(2 * Math.PI * 0.0123 * (1128 + i)), within(2e-4));
    }
  }

  @ParameterizedTest
  @EnumSource(
      value = Curve.class,
      names = {"LINEAR", "EXP"})
  void aRampFillsWhatItsFormulaSaysAlsoWhenRetimed(Curve curve) {
    Ramp ramp = new Ramp(50, 1, 350, 0.01, curve);
    ramp.retime(0, 2, 30);
    float[] out = new float[Block.FRAMES];
    for (int time = 0; time < 1000; time += Block.FRAMES) {
      ramp.fill(out, 0, Block.FRAMES, time);
      for (int i = 0; i < out.length; i++) {
        double share = Math.max(0, Math.min(1, (time + i - 130) / 600.0));
        assertThat((double) out[i])
            .isCloseTo(curve == Curve.EXP ? Math.pow(0.01, share) : 1 - 0.99 * share, within(1e-4));
      }
    }
  }

  @Test
  void aGlideHasItsTimeConstantAndArrives() {
    Glide glide = new Glide(1, Glide.kept(0.08, 48_000));
    glide.aim(0);
    int blocks = 0;
    while (glide.step()) {
      if (++blocks == 30) {
        assertThat(glide.value()).isCloseTo(1 / Math.E, within(1e-6));
      }
    }
    assertThat(glide.value()).isZero();
    assertThat(blocks).isBetween(31, 30 * 15);
  }

  @Test
  void aGainAcrossABlockMeetsTheNextBlocks() {
    float[] x = noise(1);
    float[] sum = noise(2);
    float[] before = sum.clone();
    Block.add(x, 0.25f, 0.75f, sum);
    for (int i = 0; i < x.length; i++) {
      assertThat(sum[i])
          .isCloseTo(before[i] + x[i] * (0.25f + 0.5f * i / Block.FRAMES), within(1e-6f));
    }
  }

  @Test
  void thePortableFunctionsAreTheRealOnes() {
    for (double x = 0.001; x < Math.PI / 2; x += 0.0173) {
      assertThat(Portable.sin(x)).isCloseTo(Math.sin(x), within(1e-7));
      assertThat(Portable.cos(x)).isCloseTo(Math.cos(x), within(1e-7));
      assertThat(Portable.exp(-9 * x) / Math.exp(-9 * x)).isCloseTo(1, within(1e-8));
      assertThat(Portable.log(1000 * x)).isCloseTo(Math.log(1000 * x), within(1e-9));
    }
  }
}
