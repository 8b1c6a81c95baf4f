package dev.earshot.recipes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.earshot.Audio;
import dev.earshot.Play;
import dev.earshot.Voice;
import dev.earshot.support.Clip;
import dev.earshot.support.Rig;
import java.util.Arrays;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class BedsTest {
  private static final String BANK =
      """
      {loops: [
        {id: 'hiss', bus: 'ambience', pan: %s, bed: %s, volume: 0.1, layers: [
          {source: {kind: 'noise', offset: 'random'}},
          {source: {kind: 'osc', frequency: 3000}, gain: {param: 'tone'}}]}]}
      """;

  private static Rig rig(boolean pan, boolean bed) {
    return Rig.dry(BANK.formatted(pan, bed));
  }

  private static Clip settled(Rig rig) {
    return rig.render(3).between(1, 3);
  }

  private static double correlation(float[] a, float[] b) {
    double sum = 0;
    for (int i = 0; i < a.length; i++) {
      sum += a[i] * b[i];
    }
    return sum / (Clip.rms(a) * Clip.rms(b) * a.length);
  }

  /** The largest correlation with itself from half a second to half of the clip later. */
  private static double repetition(float[] x) {
    int size = Integer.highestOneBit(x.length * 3 / 2) * 2;
    double[] re = new double[size];
    double[] im = new double[size];
    double[] energy = new double[x.length + 1];
    for (int i = 0; i < x.length; i++) {
      re[i] = x[i];
      energy[i + 1] = energy[i] + x[i] * x[i];
    }
    fft(re, im);
    Arrays.setAll(re, i -> re[i] * re[i] + im[i] * im[i]);
    Arrays.fill(im, 0);
    fft(re, im);
    double most = 0;
    for (int lag = Rig.RATE / 2; lag < x.length / 2; lag++) {
      double overlap = Math.sqrt(energy[x.length - lag] * (energy[x.length] - energy[lag]));
      most = Math.max(most, Math.abs(re[lag]) / size / overlap);
    }
    return most;
  }

  private static void fft(double[] re, double[] im) {
    int size = re.length;
    for (int i = 0; i < size; i++) {
      int j = Integer.reverse(i) >>> (Integer.numberOfLeadingZeros(size) + 1);
      if (i < j) {
        double r = re[i];
        double m = im[i];
        re[i] = re[j];
        im[i] = im[j];
        re[j] = r;
        im[j] = m;
      }
    }
    for (int half = 1; half < size; half *= 2) {
      double turnRe = Math.cos(Math.PI / half);
      double turnIm = Math.sin(Math.PI / half);
      for (int start = 0; start < size; start += 2 * half) {
        double c = 1;
        double s = 0;
        for (int a = start; a < start + half; a++) {
          double r = c * re[a + half] - s * im[a + half];
          double m = c * im[a + half] + s * re[a + half];
          re[a + half] = re[a] - r;
          im[a + half] = im[a] - m;
          re[a] += r;
          im[a] += m;
          double next = c * turnRe - s * turnIm;
          s = c * turnIm + s * turnRe;
          c = next;
        }
      }
    }
  }

  @ParameterizedTest
  @MethodSource("dev.earshot.recipes.Starters#beds")
  void aShippedBedNeverRepeatsAndIsWide(String id) {
    for (int value = 0; value <= 1; value++) {
      Rig rig = new Rig(Audio.builder());
      rig.audio.play(id, Play.defaults().param(Starters.parameter(id), value));
      Clip clip = rig.render(15).between(1, 15);
      assertThat(repetition(value == 0 ? clip.left : clip.right)).isLessThan(0.2);
      assertThat(correlation(clip.left, clip.right)).isCloseTo(0, within(0.1));
      assertThat(Clip.decibels(Clip.rms(clip.left) / Clip.rms(clip.right)))
          .isCloseTo(0, within(1.0));
    }
  }

  @Test
  void anyOtherLoopGoesRoundTheTableInMono() {
    Rig rig = rig(true, false);
    rig.audio.play("hiss");
    Clip clip = rig.render(6).between(1, 6);
    assertThat(repetition(clip.left)).isGreaterThan(0.99);
    assertThat(correlation(clip.left, clip.right)).isGreaterThan(0.99);
  }

  @ParameterizedTest
  @ValueSource(strings = {"unpanned", "centred", "panned", "positioned", "moved"})
  void aBedIsAsLoudOnEachSideAsThePlainLoop(String how) {
    Clip[] clips = new Clip[2];
    for (int bed = 0; bed < 2; bed++) {
      Rig rig = rig(!how.equals("unpanned"), bed == 1);
      Vector3f place = new Vector3f(1, 0, -2);
      Play play = how.equals("positioned") ? Play.at(place) : Play.defaults();
      Voice voice = rig.audio.play("hiss", how.equals("panned") ? play.pan(0.5) : play);
      if (how.equals("moved")) {
        rig.render(0.1);
        voice.position(place);
      }
      clips[bed] = settled(rig);
    }
    assertThat(Clip.rms(clips[1].left) / Clip.rms(clips[0].left)).isCloseTo(1, within(0.01));
    assertThat(Clip.rms(clips[1].right) / Clip.rms(clips[0].right)).isCloseTo(1, within(0.01));
    boolean point = how.equals("positioned") || how.equals("moved");
    assertThat(correlation(clips[1].left, clips[1].right)).isCloseTo(point ? 1 : 0, within(0.02));
  }

  @Test
  void theSeedDecidesABed() {
    float[][] heard = new float[3][];
    for (int i = 0; i < 3; i++) {
      Rig rig = rig(true, true);
      rig.audio.play("hiss", Play.defaults().seed(i / 2));
      heard[i] = settled(rig).left;
    }
    assertThat(heard[1]).isEqualTo(heard[0]);
    assertThat(correlation(heard[0], heard[2])).isCloseTo(0, within(0.02));
  }

  @Test
  void bothSidesFollowTheGame() {
    Rig rig = rig(false, true);
    Voice voice = rig.audio.play("hiss");
    rig.audio.param("tone", 30);
    voice.volume(0.01);
    voice.frequency(500);
    Clip clip = settled(rig);
    assertThat(clip.pitch()).isCloseTo(500, within(15.0));
    assertThat(new Clip(/* left= */ clip.right, /* right= */ clip.left).pitch())
        .isCloseTo(500, within(15.0));
  }
}
