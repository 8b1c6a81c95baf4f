package dev.earshot.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.earshot.Play;
import dev.earshot.Refusal;
import dev.earshot.Voice;
import dev.earshot.support.Clip;
import dev.earshot.support.Rig;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A sample's own {@code filters} and {@code wet}. */
class SampleShapingTest {
  /** A lowpass's or highpass's q, in decibels, that leaves half the power at the cutoff. */
  private static final String FLAT = "q: -3.0103";

  private static final String LIVE =
      "filters: [{type: 'lowpass', frequency: {param: 'open', scale: 400}, " + FLAT + "}]";

  private final TakeFiles files = new TakeFiles().tone("a.wav", 400, 1);

  private static String bank(String fields) {
    return "{samples: [{id: 's', bus: 'world', pitch: 0, close: 'a.wav', " + fields + "}]}";
  }

  private Rig rig(String fields) {
    return new Rig(files.engine(bank(fields)));
  }

  @ParameterizedTest
  @CsvSource({"lowpass, 400, 1, 0.7071", "lowpass, 400, 2, 0.7071", "highpass, 800, 1, 0.2425"})
  void aFilterHasItsResponseAndMovesWithTheRate(
      String type, double hertz, double rate, double gain) {
    Rig rig = rig("filters: [{type: '%s', frequency: %s, %s}]".formatted(type, hertz, FLAT));
    rig.audio.play("s", Play.defaults().rate(rate));
    assertThat(rig.render(0.4).amplitudeAt(400 * rate)).isCloseTo(0.5 * gain, within(0.002));
  }

  @Test
  void parallelFiltersAddUpOnEachSideOfAStereoTake() {
    files.put(
        "a.wav", Rig.RATE, Rig.RATE, TakeFiles.sine(400, Rig.RATE), TakeFiles.sine(5000, Rig.RATE));
    Rig rig =
        rig(
            """
            filters: {mode: 'parallel', bank: [
              {type: 'bandpass', frequency: 400, q: 20, level: 0.5}, {type: 'bandpass', frequency: 5000, q: 20}]}
            """);
    rig.audio.play("s");
    Clip clip = rig.render(0.6).between(0.3, 0.6);
    assertThat(Clip.peak(clip.left)).isCloseTo(0.25, within(0.003));
    assertThat(Clip.peak(clip.right)).isCloseTo(0.5, within(0.003));
  }

  @Test
  void aFilterThatRingsAtTheFilesEndDoesNotClick() {
    files.put("a.wav", Rig.RATE, 4830, TakeFiles.sine(400, Rig.RATE));
    Rig rig = rig("filters: [{type: 'bandpass', frequency: 400, q: 10}]");
    rig.audio.play("s");
    assertThat(rig.render(0.2).largestStep()).isBetween(0.02, 0.03);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aParameterIsLiveWhileItLoops(boolean inTheBank) {
    Rig rig = rig("loop: " + inTheBank + ", " + LIVE);
    Voice voice = rig.audio.play("s", Play.defaults().loop(true).param("open", 40));
    assertThat(rig.render(0.5).amplitudeAt(400)).isCloseTo(0.5, within(0.002));
    voice.param("open", 1);
    Clip clip = rig.render(1.5);
    assertThat(clip.between(1.2, 1.5).amplitudeAt(400)).isCloseTo(0.3536, within(0.002));
    assertThat(clip.largestStep()).isLessThan(0.03);
  }

  @Test
  void aOneShotNeedsItsParameterAtThePlay() {
    Rig rig = rig(LIVE);
    assertThat(rig.audio.play("s").refusal()).contains(Refusal.PARAMETER);
    rig.audio.play("s", Play.defaults().param("open", 1));
    assertThat(rig.render(0.5).amplitudeAt(400)).isCloseTo(0.3536, within(0.002));
  }

  @Test
  void aSweepTakesItsSecondsAndNeedsThem() {
    String sweep = "filters: [{type: 'lowpass', frequency: {from: 9000, to: 400%s}, " + FLAT + "}]";
    Rig rig = rig(sweep.formatted(", over: 0.5"));
    rig.audio.play("s");
    Clip clip = rig.render(0.9);
    assertThat(clip.between(0, 0.1).amplitudeAt(400)).isCloseTo(0.5, within(0.002));
    assertThat(clip.between(0.55, 0.9).amplitudeAt(400)).isCloseTo(0.3536, within(0.002));
    assertThatThrownBy(() -> rig(sweep.formatted(""))).hasMessageContaining("needs \"over\"");
  }

  @ParameterizedTest
  @ValueSource(strings = {"world", "music"})
  void wetFeedsTheReverbInProportion(String bus) {
    files.tone("a.wav", 400, 0.1);
    double full = tail(bus, 0.4);
    assertThat(full).isGreaterThan(1e-4);
    assertThat(tail(bus, 0.2) / full).isCloseTo(0.5, within(0.01));
    assertThat(tail(bus, 0)).isZero();
  }

  private double tail(String bus, double wet) {
    Rig rig = new Rig(files.engine(bank("wet: " + wet)).mix("art_scene"));
    rig.audio.play("s", Play.defaults().bus(bus).volume(0.1));
    return Clip.rms(rig.render(0.6).between(0.2, 0.6).left);
  }
}
