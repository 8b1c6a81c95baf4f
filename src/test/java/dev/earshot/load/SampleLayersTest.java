package dev.earshot.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.earshot.LoadException;
import dev.earshot.Play;
import dev.earshot.Refusal;
import dev.earshot.SoundBank;
import dev.earshot.SoundEvent;
import dev.earshot.Voice;
import dev.earshot.support.Clip;
import dev.earshot.support.Rig;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Layers whose source is a recording. */
class SampleLayersTest {
  private static final String HELD = "envelope: [[0, 1, 'set']]";

  /** Each file has one overtone of its own, at 3, 5 and 7 times a tenth of its rpm. */
  private static final String ENGINE =
      """
      {loops: [{id: 's', bus: 'world', layers: [
        {source: {kind: 'sample', url: 'low.wav', rate: {param: 'rpm', scale: 0.001}},
         gain: {param: 'rpm', points: [[1000, 1], [2000, 0]]}},
        {source: {kind: 'sample', url: 'mid.wav', rate: {param: 'rpm', scale: 0.0005}},
         gain: {param: 'rpm', points: [[1000, 0], [2000, 1], [4000, 0]]}},
        {source: {kind: 'sample', url: 'high.wav', rate: {param: 'rpm', scale: 0.00025}},
         gain: {param: 'rpm', points: [[2000, 0], [4000, 1]]}}]}]}
      """;

  private final TakeFiles files =
      new TakeFiles()
          .tone("a.wav", 400, 1)
          .tone("short.wav", 400, 0.1)
          .tone("low.wav", 300, 0.25)
          .tone("mid.wav", 1000, 0.25)
          .tone("high.wav", 2800, 0.25)
          .put("count.wav", Rig.RATE, 4800, TakeFiles.counter());

  private static String recipe(String layers) {
    return "{sounds: [{id: 's', bus: 'world', duration: 0.5, tail: 0, layers: [" + layers + "]}]}";
  }

  private static String loop(String layer) {
    return "{loops: [{id: 's', bus: 'world', " + layer + "}]}";
  }

  private Rig rig(String bank) {
    return new Rig(files.engine(bank));
  }

  private Clip play(String bank, Play options, double seconds) {
    Rig rig = rig(bank);
    assertThat(rig.audio.play("s", options).refusal()).isEmpty();
    return rig.render(seconds);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "gain: 0.5, at: 0.05, envelope: [[0, 0, 'set'], [0.1, 1, 'linear'], ['1d', 0.01, 'exp']]",
        "duration: 0.1, repeat: {count: 3, spacing: 0.15}, " + HELD,
        "filters: [{type: 'lowpass', frequency: {from: 2000, to: 100}}], " + HELD,
        "modulators: [{target: 'gain', rate: 30, depth: 0.4}], " + HELD,
        "wet: 0.6, " + HELD
      })
  void aRecordedSineIsShapedJustAsAnOscillatorIs(String shaping) {
    Clip[] clips = new Clip[2];
    files.put("full.wav", Rig.RATE, Rig.RATE, f -> Math.sin(2 * Math.PI * 400 * f / Rig.RATE));
    String[] sources = {"kind: 'sample', url: 'full.wav'", "kind: 'osc', frequency: 400"};
    for (int i = 0; i < 2; i++) {
      Rig rig =
          new Rig(
              files
                  .engine(recipe("{source: {" + sources[i] + "}, " + shaping + "}"))
                  .mix("art_scene"));
      rig.audio.play("s", Play.at(new Vector3f(3, 0, -2)).volume(0.3));
      clips[i] = rig.render(0.8);
    }
    assertThat(clips[1].peak()).isGreaterThan(0.03);
    assertThat(Clip.difference(clips[0].left, clips[1].left)).isLessThanOrEqualTo(2e-4);
    assertThat(Clip.difference(clips[0].right, clips[1].right)).isLessThanOrEqualTo(2e-4);
  }

  @Test
  void theLayersRateAndThePlaysMultiplyAndOtherLayersSoundBeside() {
    Rig rig =
        rig(
            recipe(
                "{source: {kind: 'osc', frequency: 100}, gain: 0.2, %s}, {source: {kind: 'sample', url: 'a.wav', rate: {param: 'size', scale: 0.5}}, %s}"
                    .formatted(HELD, HELD)));
    rig.audio.play("s", Play.defaults().rate(1.25).param("size", 3));
    Clip clip = rig.render(0.3);
    assertThat(clip.amplitudeAt(750)).isCloseTo(0.5, within(0.005));
    assertThat(clip.amplitudeAt(125)).isCloseTo(0.2, within(0.005));
    assertThat(rig.events(SoundEvent.Type.START).get(0).files()).containsExactly("a.wav");
  }

  @Test
  void inARecipeItStartsAtItsOffsetAndPlaysOnceUnlessItLoops() {
    String layer = "{source: {kind: 'sample', url: 'count.wav', %s}, at: 0.01, " + HELD + "}";
    Clip once = play(recipe(layer.formatted("offset: 0.05")), Play.defaults(), 0.5);
    assertThat(once.firstSound()).isEqualTo(480);
    assertThat(TakeFiles.frameOf(once.left[500])).isEqualTo(2420);
    assertThat(once.between(0.061, 0.5).peak()).isZero();

    Clip looped =
        play(recipe(layer.formatted("loop: {start: 1000, end: 2000}")), Play.defaults(), 0.6);
    assertThat(TakeFiles.frameOf(looped.left[480 + 7321])).isEqualTo(1321);
    assertThat(looped.between(0.511, 0.6).peak()).isZero();
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aLoopThatStartsPartWayIsAtThatPlaceInItsFile(boolean stream) {
    files.put("long.wav", Rig.RATE, 3 * Rig.RATE, TakeFiles.counter());
    String bank = loop("source: {kind: 'sample', url: 'long.wav', stream: " + stream + "}");
    Clip clip = play(bank, Play.defaults().from(2), 2.6);
    assertThat(TakeFiles.frameOf(clip.left[120_000])).isCloseTo(72_000, within(1));
  }

  @ParameterizedTest
  @CsvSource({"0.01, 0.01", "100, 100", "0.01, 100"})
  void theMostExtremeRatesStillPlay(double own, double played) {
    files.put("flat.wav", Rig.RATE, 4800, frame -> 0.25);
    Rig rig = rig(loop("source: {kind: 'sample', url: 'flat.wav', rate: {param: 'speed'}}"));
    Voice voice = rig.audio.play("s", Play.defaults().rate(played).param("speed", 1 / own));
    rig.render(0.1);
    voice.param("speed", own);
    assertThat(rig.render(1.2).between(1.1, 1.2).peak()).isCloseTo(0.25, within(0.03));
  }

  @Test
  void aRecipePlayedAsALoopBeginsItsFileAgainEachLap() {
    Clip clip =
        play(
            recipe("{source: {kind: 'sample', url: 'short.wav'}, " + HELD + "}"),
            Play.defaults().loop(true),
            1.5);
    for (double lap = 0; lap < 1.2; lap += 0.5) {
      assertThat(clip.between(lap + 0.01, lap + 0.09).amplitudeAt(400))
          .isCloseTo(0.5, within(0.01));
      assertThat(clip.between(lap + 0.11, lap + 0.49).peak()).isZero();
    }
  }

  @ParameterizedTest
  @CsvSource({"1000, 1, 0, 0", "1500, 0.5, 0.5, 0", "3000, 0, 0.5, 0.5", "5000, 0, 0, 1"})
  void threeRecordingsFollowOneParameterInPitchAndLevel(
      double rpm, double low, double mid, double high) {
    Rig rig = rig(ENGINE);
    Voice engine = rig.audio.play("s", Play.defaults().param("rpm", 2000));
    rig.render(0.3);
    engine.param("rpm", rpm);
    Clip clip = rig.render(2).between(1.4, 2);
    assertThat(IntStream.of(3, 5, 7).mapToDouble(n -> 2 * clip.amplitudeAt(n * rpm / 10)).toArray())
        .containsExactly(new double[] {low, mid, high}, within(0.005));
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aLiveRateGlidesAcrossLapsWithNoClickEvenFromAParameterThatNobodySet(boolean stream) {
    Rig rig =
        rig(
            loop(
                "source: {kind: 'sample', url: 'a.wav', stream: %s, rate: {param: 'rpm', scale: 0.001}}"
                    .formatted(stream)));
    rig.audio.play("s");
    Clip still = rig.render(1);
    rig.audio.param("rpm", 3000);
    Clip clip = rig.render(2);
    assertThat(clip.between(0.02, 0.04).pitch()).isBetween(200.0, 800.0);
    assertThat(clip.between(1.5, 2).pitch()).isCloseTo(1200, within(0.01));
    assertThat(still.then(clip).largestStep()).isLessThan(1.01 * Math.PI * 1200 / Rig.RATE);
    assertThat(clip.between(1.5, 2).amplitudeAt(1200)).isCloseTo(0.5, within(0.005));
  }

  @Test
  void theVoicesAndTheBussRatesSlowItToo() {
    Rig rig = rig(ENGINE);
    rig.audio.play("s", Play.defaults().param("rpm", 2000)).rate(1.5);
    rig.audio.bus("world").rate(0.5);
    assertThat(rig.render(2).between(1.5, 2).pitch()).isCloseTo(750, within(0.1));
  }

  @ParameterizedTest
  @ValueSource(strings = {"0.2", "{scaleOf: 'frequency', factor: 0.1}"})
  void aFrequencyModulatorMovesItsRate(String depth) {
    Clip clip =
        play(
            loop(
                "source: {kind: 'sample', url: 'a.wav', rate: 2}, modulators: [{target: 'frequency', wave: 'square', rate: 1, depth: %s}]"
                    .formatted(depth)),
            Play.defaults(),
            2);
    assertThat(clip.between(1.1, 1.4).pitch()).isCloseTo(880, within(15.0));
    assertThat(clip.between(1.6, 1.9).pitch()).isCloseTo(720, within(15.0));
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aStereoFileKeepsItsImageUnlessThePlayHasAPlace(boolean pan) {
    files.put("left.wav", Rig.RATE, Rig.RATE, TakeFiles.sine(400, Rig.RATE), frame -> 0);
    String bank = loop("pan: " + pan + ", source: {kind: 'sample', url: 'left.wav'}");
    Clip unplaced = play(bank, Play.defaults(), 1.5).between(1.2, 1.5);
    assertThat(Clip.peak(unplaced.left)).isCloseTo(0.5, within(0.005));
    assertThat(Clip.peak(unplaced.right)).isZero();
    Clip right = play(bank, Play.at(new Vector3f(10, 0, 0)), 1.5).between(1.2, 1.5);
    assertThat(Clip.rms(right.right) > Clip.rms(right.left)).isEqualTo(pan);
  }

  @Test
  void aMissingFileRefusesTheRecipeAndIsNamed() {
    Rig rig = rig(recipe("{source: {kind: 'sample', url: 'gone.wav'}, " + HELD + "}"));
    assertThat(rig.audio.play("s").refusal()).contains(Refusal.NOT_LOADED);
    assertThat(rig.audio.loading().failures()).singleElement().asString().contains("gone.wav");
  }

  @Test
  void theFilesGoWhenTheirSoundIsReplacedOrItsBankRemoved() {
    Rig rig = rig("{}");
    SoundBank engine = files.bank(ENGINE);
    SoundBank plain = SoundBank.parse(loop("source: {kind: 'noise'}"));
    rig.audio.addBank(engine);
    rig.audio.loading().await();
    assertThat(rig.audio.loading().bytes()).isPositive();
    rig.audio.addBank(plain);
    assertThat(rig.audio.loading().bytes()).isZero();
    rig.audio.removeBank(plain);
    rig.audio.play("s", Play.defaults().param("rpm", 1000));
    assertThat(rig.render(1).between(0.8, 1).pitch()).isCloseTo(300, within(0.1));
    rig.audio.removeBank(engine);
    assertThat(rig.audio.loading().bytes()).isZero();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "kind: 'sample'                             | \"url\" is missing",
        "kind: 'sample', url: 'a.wav', rate: 0      | source.rate",
        "kind: 'sample', url: 'a.wav', rte: 2       | \"rate\"",
        "kind: 'sample', url: 'a.wav', stream: true | only a loop or a sample can stream",
        "kind: 'sampel', url: 'a.wav'               | \"sample\""
      })
  void aMistakeIsNamedWithItsPlace(String source, String message) {
    assertThatThrownBy(() -> files.bank(recipe("{source: {" + source + "}, " + HELD + "}")))
        .isInstanceOf(LoadException.class)
        .hasMessageContainingAll("layers[0].source", message);
  }
}
