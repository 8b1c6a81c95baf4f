package dev.earshot.effects;

import static dev.earshot.effects.Desk.RATE;
import static dev.earshot.effects.Desk.SMOOTH;
import static dev.earshot.effects.Desk.frames;
import static dev.earshot.effects.Desk.hum;
import static dev.earshot.effects.Desk.impulse;
import static dev.earshot.effects.Desk.largestDifference;
import static dev.earshot.effects.Desk.noise;
import static dev.earshot.effects.Desk.roughness;
import static dev.earshot.effects.Desk.signal;
import static dev.earshot.effects.Desk.sine;
import static dev.earshot.effects.Desk.through;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.earshot.Audio;
import dev.earshot.OfflineOutput;
import dev.earshot.internal.rendering.effect.EffectType;
import dev.earshot.support.Clip;
import dev.earshot.support.Rig;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What each built-in effect does to a signal. */
class EffectsTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "lowpass",
        "highpass",
        "bandpass",
        "notch",
        "allpass",
        "peaking",
        "lowshelf",
        "highshelf"
      })
  void aFilterIsTheSameAsInALayer(String type) {
    String filter = "{type: '%s', frequency: 900, q: 3, gain: 7, level: 0.5}".formatted(type);
    String bank =
        """
        {buses: {fx: {effects: [%s]}}, sounds: [{id: 's', bus: 'fx', duration: 0.2, layers: [
          {source: {kind: 'noise'}, filters: {bank: [%s]}, envelope: [[0, 1, 'set']]}]}]}
        """;
    List<float[]> both =
        Stream.of(bank.formatted(filter, ""), bank.formatted("", filter))
            .map(
                json -> {
                  Rig rig = new Rig(Rig.builder(json).seed(1));
                  rig.audio.play("s");
                  return rig.render(0.1).left;
                })
            .toList();
    assertThat(Clip.peak(both.get(0))).isGreaterThan(0.05);
    assertThat(largestDifference(both.get(0), both.get(1))).isLessThan(1e-4);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "type: 'drive', amount: 0",
        "type: 'delay', mix: 0",
        "type: 'chorus', mix: 0",
        "type: 'reverb', mix: 0",
        "type: 'compressor', threshold: -3",
        "type: 'compressor', ratio: 1",
        "type: 'limiter', lookAhead: 0"
      })
  void anEffectThatIsTurnedOffChangesNoBit(String effect) {
    float[] noise = noise(1, 0.5, 4000);
    assertThat(through("{" + effect + "}", 0, noise).left).isEqualTo(noise);
  }

  @Test
  void driveAddsOddHarmonicsAndKeepsFullScale() {
    double last = 0;
    for (double amount : new double[] {0.2, 0.5, 1}) {
      Clip clip =
          through("{type: 'drive', amount: %s}".formatted(amount), 0, sine(200, 1, 0.3))
              .between(0.1, 0.3);
      assertThat(clip.peak()).isCloseTo(1, within(0.01));
      assertThat(clip.amplitudeAt(600)).isGreaterThan(last + 0.03);
      assertThat(clip.amplitudeAt(400)).isLessThan(1e-4);
      last = clip.amplitudeAt(600);
    }
  }

  @Test
  void driveFoldsNoHarmonicBack() {
    Clip clip = through("{type: 'drive', amount: 1}", 0, sine(5000, 0.8, 0.2)).between(0.1, 0.2);
    assertThat(clip.amplitudeAt(15_000)).isGreaterThan(0.3);
    for (int hertz = 1000; hertz < 20_000; hertz += 1000) {
      if (hertz % 5000 != 0) {
        assertThat(Clip.decibels(clip.amplitudeAt(hertz))).as("%d Hz", hertz).isLessThan(-65);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.001, 0.1, 0.7})
  void eachEchoComesOnTimeAtItsLevel(double seconds) {
    int gap = frames(seconds);
    float[] heard =
        through(
                "{type: 'delay', seconds: %s, feedback: 0.6, mix: 0.4}".formatted(seconds),
                5 * seconds,
                impulse())
            .left;
    float[] wanted =
        signal(
            heard.length,
            i -> i == 0 ? 0.6 : i % gap == 0 ? 0.4 * Math.pow(0.6, (double) i / gap - 1) : 0);
    assertThat(largestDifference(heard, wanted)).isLessThan(1e-5);
  }

  @Test
  void aChorusBendsThePitchByItsRateAndDepth() {
    Clip clip = through("{type: 'chorus', rate: 2, depth: 0.5, mix: 1}", 0, sine(1000, 0.5, 1));
    double bend = 1000 * Math.PI * 2 * 0.005;
    assertThat(clip.between(0.615, 0.635).pitch()).isCloseTo(1000 - bend, within(1.0));
    assertThat(clip.between(0.865, 0.885).pitch()).isCloseTo(1000 + bend, within(1.0));
    assertThat(largestDifference(clip.left, clip.right)).isGreaterThan(0.5);
  }

  @Test
  void withAShortDelayAChorusIsAComb() {
    String flanger = "{type: 'chorus', depth: 0, delay: 0.001, feedback: %s}";
    assertThat(through(flanger.formatted(0), 0, sine(500, 0.5, 0.1)).between(0.05, 0.1).peak())
        .isLessThan(1e-4);
    assertThat(through(flanger.formatted(0.5), 0, sine(1000, 0.5, 0.1)).between(0.05, 0.1).peak())
        .isCloseTo(0.75, within(1e-3));
  }

  /** From the energy left in the octave round a frequency, as it falls from -5 to -35 dB. */
  static double decayTime(float[] response, double hertz) {
    double[] x = IntStream.range(0, response.length).mapToDouble(i -> response[i]).toArray();
    double angle = 2 * Math.PI * hertz / RATE;
    double alpha = Math.sin(angle) / 2;
    for (int pass = 0; pass < 5; pass++) {
      double z1 = 0;
      double z2 = 0;
      // Backwards, so that the filter's own ringing does not lengthen the decay.
      for (int i = x.length - 1; i >= 0; i--) {
        double y = (alpha * x[i] + z1) / (1 + alpha);
        z1 = 2 * Math.cos(angle) * y + z2;
        z2 = -alpha * x[i] - (1 - alpha) * y;
        x[i] = y;
      }
    }
    double[] left = new double[x.length + 1];
    for (int i = x.length - 1; i >= 0; i--) {
      left[i] = left[i + 1] + x[i] * x[i];
    }
    return 2.0
        * Arrays.stream(left)
            .filter(e -> e < left[0] * Math.pow(10, -0.5) && e > left[0] * Math.pow(10, -3.5))
            .count()
        / RATE;
  }

  @ParameterizedTest
  @CsvSource({
    "0.2,0", "0.3,0.5", "0.5,0.8", "1,0", "1,0.3", "1.2,0.8", "2.4,0.5", "3,0.9", "8,0.7"
  })
  void aReverbDecaysInItsTimeLowAndHigh(double seconds, double damping) {
    Clip clip =
        through(
            "{type: 'reverb', seconds: %s, damping: %s, mix: 1}".formatted(seconds, damping),
            seconds + 0.2,
            impulse());
    for (float[] side : List.of(clip.left, clip.right)) {
      assertThat(decayTime(side, 500)).isCloseTo(seconds, withinPercentage(15));
      assertThat(decayTime(side, 8000)).isCloseTo(seconds * (1 - damping), withinPercentage(15));
    }
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.4, 1, 4})
  void aReverbSpreadsAHardLeftSoundAndKeepsItsEnergy(double seconds) {
    String reverb = "{type: 'reverb', seconds: %s, damping: 0, mix: 1}".formatted(seconds);
    Clip tail = through(reverb, 1, impulse(), new float[512]).between(0.2, 1);
    assertThat(Clip.decibels(Clip.rms(tail.left) / Clip.rms(tail.right))).isCloseTo(0, within(1.5));
    assertThat(Clip.energy(through(reverb, seconds, impulse()).left)).isCloseTo(1, within(0.2));
  }

  @ParameterizedTest
  @CsvSource({"0.2,0", "0.3,0.5", "0.5,0.8", "1,0.5", "4,0.5"})
  void aReverbWhoseTimeFollowsAParameterDecaysInThatTime(double seconds, double damping) {
    Rig rig =
        new Desk()
            .sound("in", "fx", impulse())
            .open(
                "buses: {fx: {effects: {type: 'reverb', seconds: {param: 's'}, damping: %s, mix: 1}}}"
                    .formatted(damping));
    rig.audio.param("s", seconds);
    rig.audio.play("in");
    float[] tail = rig.render(seconds + 0.3).left;
    assertThat(decayTime(tail, 500)).isCloseTo(seconds, withinPercentage(15));
    assertThat(decayTime(tail, 8000)).isCloseTo(seconds * (1 - damping), withinPercentage(15));
  }

  @ParameterizedTest
  @ValueSource(strings = {"delay', seconds: 0.01", "chorus'", "reverb'"})
  void mixIsAStraightLineFromDryToWet(String effect) {
    float[] dry = noise(1, 0.5, 6000);
    float[] wet = through("{type: '%s, mix: 1}".formatted(effect), 0, dry).left;
    assertThat(largestDifference(wet, dry)).isGreaterThan(0.3);
    assertThat(
            largestDifference(
                through("{type: '%s, mix: 0.25}".formatted(effect), 0, dry).left,
                signal(dry.length, i -> 0.75 * dry[i] + 0.25 * wet[i])))
        .isLessThan(1e-6);
  }

  @ParameterizedTest
  @EnumSource(EffectType.class)
  void atTheEndsOfItsNumbersAnEffectStaysFiniteOnAnyOutput(EffectType type) {
    Random random = new Random(type.ordinal());
    Desk desk =
        new Desk().file("ir.wav", RATE, noise(1, 0.1, 300)).sound("in", "fx", noise(2, 0.5, 9000));
    for (int rate : new int[] {8000, 44_100, 192_000}) {
      OfflineOutput out =
          rate == 44_100 ? OfflineOutput.surround(rate) : OfflineOutput.stereo(rate);
      String numbers =
          type.fields().stream()
              .map(field -> "%s: {param: '%1$s'}".formatted(field.name()))
              .collect(Collectors.joining(", "));
      String effect =
          "type: '%s', %s%s".formatted(type, type.needsFile() ? "url: 'ir.wav', " : "", numbers);
      try (Audio audio =
          desk.builder("buses: {fx: {effects: {%s}}}".formatted(effect)).output(out).open()) {
        for (int turn = 0; turn < 6; turn++) {
          type.fields()
              .forEach(field -> audio.param(field.name(), random.nextBoolean() ? 1e9 : -1e9));
          audio.play("in");
          assertThat(Clip.peak(out.render(rate / 20))).isLessThan(1e12);
        }
      }
    }
  }

  @Test
  void preDelayPutsTheReverbOff() {
    String reverb = "{type: 'reverb', preDelay: %s, mix: 1}";
    assertThat(through(reverb.formatted(0.5), 0.7, impulse()).between(0.5, 0.7).left)
        .isEqualTo(through(reverb.formatted(0), 0.2, impulse()).between(0, 0.2).left);
  }

  @ParameterizedTest
  @CsvSource({"-30,-24", "-20,-14", "-12,-12", "0,-9"})
  void aCompressorFollowsItsRatioAboveTheThreshold(double in, double out) {
    Clip clip =
        through(
            "{type: 'compressor', threshold: -20, ratio: 4, makeup: 6}",
            0,
            sine(1000, Math.pow(10, in / 20), 0.2));
    assertThat(Clip.decibels(clip.between(0.15, 0.2).peak())).isCloseTo(out, within(0.05));
  }

  @Test
  void aCompressorsAttackAndReleaseAreTimeConstants() {
    float[] steps = signal(frames(1), i -> i < frames(0.5) ? 1 : 0.01);
    float[] heard =
        through(
                "{type: 'compressor', threshold: -20, ratio: 100, attack: 0.05, release: 0.2}",
                0,
                steps)
            .left;
    assertThat((double) heard[frames(0.05)]).isCloseTo(0.1 + 0.9 / Math.E, within(0.02));
    assertThat(heard[frames(0.7)] / 0.01).isCloseTo(1 - 0.9 / Math.E, within(0.02));
  }

  /** The largest value between the samples, from a long windowed sinc at sixteen places a frame. */
  private static double truePeak(float[] x) {
    double peak = Clip.peak(x);
    for (int p = 1; p < 16; p++) {
      double offset = p / 16.0;
      float[] kernel =
          signal(
              64,
              k -> {
                double t = Math.PI * (k - 31 - offset);
                return Math.sin(t) / t * (0.5 + 0.5 * Math.cos(t / 32));
              });
      for (int i = 0; i + kernel.length <= x.length; i++) {
        double sum = 0;
        for (int k = 0; k < kernel.length; k++) {
          sum += kernel[k] * x[i + k];
        }
        peak = Math.max(peak, Math.abs(sum));
      }
    }
    return peak;
  }

  private static float[] burst(float[] sound) {
    return signal(sound.length + 1001, i -> i < 1001 ? 0 : sound[i - 1001]);
  }

  private static long longestFlatTop(float[] x) {
    double top = Clip.peak(x) * 0.999;
    int run = 0;
    int longest = 0;
    for (float sample : x) {
      run = Math.abs(sample) > top ? run + 1 : 0;
      longest = Math.max(longest, run);
    }
    return longest;
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.002, 0.005, 0.02})
  void withLookAheadALimiterLeavesNoFlatTop(double lookAhead) {
    String limiter = "{type: 'gain', gain: 4}, {type: 'limiter', ceiling: -6, lookAhead: %s}";
    float[] burst = burst(sine(50, 1, 0.2));
    Clip clip = through(limiter.formatted(lookAhead), 0.05, burst);
    // A clean sine of 50 Hz is within 0.1% of its top for 14 frames.
    assertThat(longestFlatTop(clip.left)).isLessThan(17);
    assertThat(longestFlatTop(through(limiter.formatted(0), 0, burst).left)).isGreaterThan(100);
    assertThat(Clip.decibels(clip.peak())).isBetween(-6.3, -6.0);
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.0001, 0.005})
  void withLookAheadNoTruePeakIsAboveTheCeiling(double lookAhead) {
    String limiter =
        "{type: 'gain', gain: 4}, {type: 'limiter', lookAhead: %s}".formatted(lookAhead);
    for (float[] sound :
        List.of(
            signal(4000, i -> Math.sin(Math.PI / 2 * (i + 0.5))),
            noise(2, 1, 9000),
            noise(3, 0.2, 9000),
            sine(19_000, 1, 0.1),
            impulse())) {
      assertThat(Clip.decibels(truePeak(through(limiter, 0.02, burst(sound)).left)))
          .isBetween(-2.5, -1.0);
    }
  }

  @Test
  void underItsCeilingALimiterOnlyDelays() {
    float[] noise = noise(1, 0.3, 4000);
    assertThat(Arrays.copyOfRange(through("{type: 'limiter'}", 0.005, noise).left, 240, 4240))
        .isEqualTo(noise);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      type: 'lowpass'                    | frequency | 100   | 4000
      type: 'peaking', frequency: 100    | gain      | -12   | 6
      type: 'lowpass', frequency: 100    | q         | -6    | 6
      type: 'lowpass', frequency: 900    | level     | 1     | 0.2
      type: 'gain'                       | gain      | 1     | 0.1
      type: 'drive'                      | amount    | 0     | 0.4
      type: 'delay', mix: 0.5            | seconds   | 0.01  | 0.025
      type: 'delay', seconds: 0.02       | feedback  | 0     | 0.6
      type: 'delay', seconds: 0.025      | mix       | 0     | 0.5
      type: 'chorus'                     | rate      | 0     | 5
      type: 'chorus', rate: 3            | depth     | 0     | 1
      type: 'chorus', depth: 0           | delay     | 0.001 | 0.015
      type: 'chorus', depth: 0           | feedback  | 0     | -0.7
      type: 'chorus', depth: 0           | mix       | 0     | 0.5
      type: 'reverb', mix: 1             | seconds   | 0.2   | 0.6
      type: 'reverb', mix: 1             | seconds   | 2     | 0.15
      type: 'reverb', seconds: 0.3       | preDelay  | 0     | 0.055
      type: 'reverb', seconds: 0.3       | mix       | 0     | 1
      type: 'convolution', url: 'ir.wav' | mix       | 0     | 1
      type: 'compressor'                 | threshold | 0     | -30
      type: 'compressor'                 | ratio     | 1     | 20
      type: 'compressor', threshold: -30 | knee      | 0     | 30
      type: 'compressor'                 | makeup    | 0     | 6
      type: 'limiter'                    | ceiling   | 0     | -20
      type: 'limiter', ceiling: -12      | lookAhead | 0     | 0.015
      """)
  void aNumberFollowsAParameterWithNoClick(String effect, String number, double from, double to) {
    Desk desk =
        new Desk()
            .file("ir.wav", RATE, signal(300, i -> i == 200 ? 0.5 : 0))
            .sound("in", "fx", hum(2));
    String bank = "buses: {fx: {effects: {%s, %s: {param: 'p'}}}}".formatted(effect, number);
    Rig rig = desk.open(bank);
    Rig still = desk.open(bank);
    for (Rig each : List.of(rig, still)) {
      each.audio.param("p", from);
      each.audio.play("in");
    }
    Clip clip = rig.render(0.503);
    rig.audio.param("p", to);
    clip = clip.then(rig.render(0.503));
    assertThat(largestDifference(clip.left, still.render(1).left)).isGreaterThan(0.02);
    rig.audio.param("p", from);
    clip = clip.then(rig.render(0.3)).between(0.4, 1.3);
    assertThat(roughness(clip)).isLessThan(SMOOTH);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "type: 'lowpass', frequency: 50, q: 20",
        "type: 'drive'",
        "type: 'delay', seconds: 0.3, feedback: 0.1",
        "type: 'chorus', feedback: 0.7",
        "type: 'reverb', seconds: 0.5, preDelay: 0.4",
        "type: 'convolution', url: 'ir.wav'",
        "type: 'limiter', lookAhead: 0.1"
      })
  void aTailRingsOutAndThenTheEffectRests(String effect) {
    Rig rig =
        new Desk()
            .file("ir.wav", RATE, noise(1, 0.01, 30_000))
            .sound("in", "fx", noise(2, 0.5, 1024))
            .open("buses: {fx: {effects: {%s}}}".formatted(effect));
    rig.audio.play("in");
    Clip clip = rig.frames(1024);
    Clip tail = rig.frames(128);
    for (int i = 0; i < 100 && !rig.audio.isIdle(); i++) {
      tail = tail.then(rig.frames(1280));
    }
    assertThat(rig.audio.isIdle()).isTrue();
    assertThat(tail.peak()).isGreaterThan(1e-3);
    assertThat(rig.render(1).peak()).isZero();
    for (float sample : clip.then(tail).left) {
      assertThat(sample == 0 || Math.abs(sample) >= Float.MIN_NORMAL).isTrue();
    }
    // Nothing of the first sound is left in it.
    rig.audio.play("in");
    assertThat(Clip.rms(rig.frames(1024 + tail.left.length).left))
        .isCloseTo(Clip.rms(clip.then(tail).left), withinPercentage(5));
  }
}
