package dev.earshot.banks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.earshot.Audio;
import dev.earshot.Play;
import dev.earshot.SoundBank;
import dev.earshot.Voice;
import dev.earshot.score.Scores;
import dev.earshot.support.Clip;
import dev.earshot.support.Rig;
import dev.earshot.support.Wavs;
import dev.earshot.tools.wav.WavWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Loops of several takes. The files a, b and c are a second of 400, 700 and 1,100 Hz. */
class ChainedLoopTest {
  private static final String TWO = "close: ['a.wav', 'b.wav'], ";
  private static final String THREE = "close: ['a.wav', 'b.wav', 'c.wav'], ";

  /** Two of the tones together move by less than this from one sample to the next. */
  private static final double SMOOTH = 0.06;

  @TempDir Path folder;
  private final List<Rig> rigs = new ArrayList<>();

  @BeforeEach
  void writeFiles() throws IOException {
    Wavs.tone(folder.resolve("a.wav"), 400, 1);
    Wavs.tone(folder.resolve("b.wav"), 700, 1);
    Wavs.tone(folder.resolve("c.wav"), 1100, 1);
  }

  @AfterEach
  void close() {
    rigs.forEach(rig -> rig.audio.close());
  }

  private Rig rig(String fields, long seed) throws IOException {
    return open("{samples: [{id: 'x', bus: 'ambience', " + fields + "}]}", seed);
  }

  private Rig open(String json, long seed) throws IOException {
    SoundBank bank = SoundBank.load(Files.writeString(folder.resolve("bank.json"), json));
    Rig rig = new Rig(Audio.builder().mix("dry").seed(seed).bank(bank));
    rigs.add(rig);
    return rig;
  }

  private Clip play(String fields, Play play, double seconds) throws IOException {
    Rig rig = rig(fields, 1);
    rig.audio.play("x", play);
    return rig.render(seconds);
  }

  private static int toneAt(Clip clip, double time) {
    return (int) Math.round(clip.between(time - 0.03, time + 0.03).pitch() / 10) * 10;
  }

  private static List<Integer> tones(Clip clip, int laps, double period) {
    return IntStream.range(0, laps).mapToObj(i -> toneAt(clip, (i + 0.6) * period)).toList();
  }

  private static double difference(Clip a, Clip b) {
    return IntStream.range(0, a.left.length)
        .mapToDouble(
            i -> Math.max(Math.abs(a.left[i] - b.left[i]), Math.abs(a.right[i] - b.right[i])))
        .max()
        .orElseThrow();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "loop: true | 0.25",
        "loop: true, stream: true | 0.25",
        "loop: {crossfade: 0.1} | 0.1",
        "loop: {crossfade: 0} | 0",
        "loop: {crossfade: 9} | 0.5",
        "loop: {crossfade: 9}, stream: true | 0.5"
      })
  void takesCrossWithEqualPower(String loop, double fade) throws IOException {
    Clip heard = play(TWO + loop, Play.defaults(), 5);

    int first = toneAt(heard, 0.2);
    int period = (int) Math.round((1 - fade) * Rig.RATE);
    double worst = 0;
    for (int i = 0; i < heard.left.length; i++) {
      int lap = i / period;
      double time = (double) (i % period) / Rig.RATE;
      double hertz = lap % 2 == 0 ? first : 1100 - first;
      double angle = lap > 0 && time < fade ? Math.PI / 2 * time / fade : Math.PI / 2;
      double expected =
          Math.sin(angle) * Math.sin(2 * Math.PI * hertz * time)
              + Math.cos(angle) * Math.sin(2 * Math.PI * (1100 - hertz) * (time + 1 - fade));
      worst = Math.max(worst, Math.abs(heard.left[i] - 0.3 * expected));
    }
    assertThat(worst).isLessThan(1e-4);
  }

  @Test
  void noTakeFollowsItselfAndTheSeedDecides() throws IOException {
    List<List<Integer>> orders = new ArrayList<>();
    for (long seed : new long[] {1, 1, 2}) {
      Rig rig = rig(THREE + "loop: true", seed);
      rig.audio.play("x");
      orders.add(tones(rig.render(15), 20, 0.75));
    }

    List<Integer> order = orders.get(0);
    assertThat(order)
        .containsOnly(400, 700, 1100)
        .isEqualTo(orders.get(1))
        .isNotEqualTo(orders.get(2));
    assertThat(IntStream.range(1, 20)).allMatch(i -> !order.get(i).equals(order.get(i - 1)));
    assertThat(IntStream.range(2, 20)).anyMatch(i -> order.get(i).equals(order.get(i - 2)));
  }

  @Test
  void aLoneTakeLoopsOnItself() throws IOException {
    Clip plain = play("close: 'a.wav', loop: true", Play.defaults(), 2.5);

    assertThat(play("close: 'a.wav', loop: {crossfade: 0.3}", Play.defaults(), 2.5).left)
        .isEqualTo(plain.left);
    assertThat(plain.between(0.9, 1.1).amplitudeAt(400)).isCloseTo(0.3, within(1e-3));
  }

  @Test
  void eachTakeKeepsItsGainPartSampleRateAndChannels() throws IOException {
    float[] leftOnly = new float[2 * 44_100];
    for (int i = 0; i < 44_100; i++) {
      leftOnly[2 * i] = (float) (0.3 * Math.sin(2 * Math.PI * 900 * i / 44_100));
    }
    try (WavWriter wav = new WavWriter(folder.resolve("left.wav"), 44_100, 2, false)) {
      wav.write(leftOnly, leftOnly.length);
    }
    Clip heard =
        play(
            "close: ['left.wav', {url: 'a.wav', gain: 0.5, offset: 0.25, duration: 0.5}], loop: {crossfade: 0.1}",
            Play.defaults(),
            6);

    double stereoAt = toneAt(heard, 0.2) == 900 ? 0 : 0.4;
    for (double at = stereoAt; at < 4; at += 0.9 + 0.4) {
      Clip stereo = heard.between(at + 0.11, at + 0.89);
      Clip mono = heard.between(at + 1.01, at + 1.29);
      assertThat(stereo.amplitudeAt(900)).isCloseTo(0.3, within(1e-3));
      assertThat(Clip.peak(stereo.right)).isZero();
      assertThat(mono.amplitudeAt(400)).isCloseTo(0.15, within(1e-3));
      assertThat(mono.right).isEqualTo(mono.left);
    }
  }

  @Test
  void farTakesHaveAChainOfTheirOwn() throws IOException {
    Wavs.tone(folder.resolve("d.wav"), 1500, 1);
    Clip heard =
        play(
            TWO
                + "far: ['c.wav', 'd.wav'], loop: true, cutoffK: 0, falloff: {model: 'none'}, pan: false",
            Play.at(new Vector3f(0, 0, -55)),
            1.5);

    Clip first = heard.between(0.3, 0.7);
    Clip second = heard.between(1.05, 1.45);
    for (int hertz : new int[] {400, 700, 1100, 1500}) {
      assertThat(first.amplitudeAt(hertz) + second.amplitudeAt(hertz))
          .isCloseTo(0.3 * Math.sqrt(0.5), within(2e-3));
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aLaterStartJoinsTheSameChain(boolean stream) throws IOException {
    String fields = THREE + "loop: true, stream: " + stream;
    Clip whole = play(fields, Play.defaults(), 8);

    for (double from : new double[] {0.6, 3.8, 4.3}) {
      Clip joined = play(fields, Play.defaults().from(from), 3);
      assertThat(difference(joined.between(0.1, 3), whole.between(from + 0.1, from + 3)))
          .isLessThan(1e-4);
    }
  }

  @Test
  void itKeepsTimeWhileItIsNotHeard() throws IOException {
    Clip whole = play(THREE + "loop: true", Play.defaults(), 9);
    Rig rig = rig(THREE + "loop: true", 1);
    Voice voice = rig.audio.play("x");

    rig.render(0.4);
    voice.volume(0);
    rig.render(5.6);
    voice.volume(1);

    assertThat(difference(rig.render(3).between(1.5, 3), whole.between(7.5, 9))).isLessThan(1e-3);
    assertThat(voice.time()).isCloseTo(9, within(0.01));
    assertThat(voice.length()).isEmpty();
  }

  @Test
  void aRateMovesPitchAndLapsAlike() throws IOException {
    Rig rig = rig(TWO + "loop: true", 1);
    Voice voice = rig.audio.play("x", Play.defaults().rate(2));
    Clip fast = rig.render(1.6);
    voice.rate(0.5);
    Clip slow = rig.render(4);

    int first = toneAt(fast, 0.2);
    assertThat(tones(fast, 4, 0.375))
        .containsOnly(800, 1400)
        .containsExactly(first, 2200 - first, first, 2200 - first);
    assertThat(List.of(toneAt(slow, 0.5), toneAt(slow, 2))).containsExactlyInAnyOrder(200, 350);
    assertThat(fast.then(slow).largestStep()).isLessThan(2 * SMOOTH);
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, 1})
  void toldNotToLoopItFinishesTheTake(double volume) throws IOException {
    Rig rig = rig(TWO + "loop: true", 1);
    Voice voice = rig.audio.play("x", Play.defaults().volume(volume));
    rig.render(1.2);

    voice.loop(false);
    Clip rest = rig.render(0.54);
    assertThat(voice.isPlaying()).isTrue();
    Clip after = rig.render(0.1);

    assertThat(rest.between(0.5, 0.54).peak()).isCloseTo(0.3 * volume, within(1e-3));
    assertThat(after.between(0.011, 0.1).peak()).isZero();
    assertThat(voice.isPlaying()).isFalse();
  }

  @Test
  void toldToLoopAgainLateInTheTakeItGoesOnWithoutAClick() throws IOException {
    Rig rig = rig(TWO + "loop: true", 1);
    Voice voice = rig.audio.play("x");
    Clip heard = rig.render(0.5);
    voice.loop(false);
    heard = heard.then(rig.render(0.43));
    voice.loop(true);
    heard = heard.then(rig.render(2));

    assertThat(heard.largestStep()).isLessThan(SMOOTH);
    assertThat(heard.between(0.92, 0.935).peak()).isCloseTo(0.3, within(0.02));
    assertThat(toneAt(heard, 1.3) + toneAt(heard, 2.1)).isEqualTo(1100);
  }

  @Test
  void playedOnceItIsOneTake() throws IOException {
    Clip heard = play(TWO + "loop: true", Play.defaults().loop(false), 1.5);

    assertThat(toneAt(heard, 0.95)).isEqualTo(toneAt(heard, 0.2));
    assertThat(heard.between(1.001, 1.5).peak()).isZero();
  }

  @Test
  void aStemStaysWithOneTake() throws IOException {
    Rig rig =
        open(
            "{samples: [{id: 'x', bus: 'music', "
                + TWO
                + "loop: true}], scores: [{id: 's', stems: [{sound: 'x'}]}]}",
            1);
    Scores.of(rig.audio).start("s");

    Clip heard = rig.render(3);

    assertThat(tones(heard, 4, 0.75)).containsOnly(toneAt(heard, 0.2));
  }

  @Test
  void tinyAndEmptyTakesDoNoHarm() throws IOException {
    Wavs.write(folder.resolve("dot.wav"), Rig.RATE, 2.0 / Rig.RATE, time -> 0.1);
    Clip heard =
        play(
            "close: ['dot.wav', {url: 'a.wav', offset: 5}, {url: 'b.wav', duration: 0.001}], loop: true",
            Play.defaults().rate(4),
            1);

    assertThat(heard.between(0.9, 1).peak()).isBetween(0.1, 0.45);
  }
}
