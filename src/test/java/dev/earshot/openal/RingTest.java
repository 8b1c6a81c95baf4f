package dev.earshot.openal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.earshot.support.Clip;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lwjgl.openal.SOFTLoopback;

/** The ring on a real OpenAL Soft whose clock the test turns. */
class RingTest {
  private static final int PERIOD = 480;

  /** A loopback device names no period, so the bounds stand for it. */
  private static final LatencyBounds BOUNDS = new LatencyBounds(0.014, 0.25);

  private final FloatBuffer heard = FloatBuffer.allocate(2 * 48_000 * 40);
  private final float[] period = new float[2 * PERIOD];
  private ForeseenTone tone;
  private AlDevice device;
  private AlRing ring;
  private Pump pump;

  private void open(Speakers speakers, int deviceRate) throws NoSoundException {
    StreamFormat format = new StreamFormat(48_000, speakers != Speakers.STEREO);
    StreamFormat own = new StreamFormat(deviceRate, false);
    device = AlDevice.loopback(Natives.library(), own, speakers, SOFTLoopback.ALC_STEREO_SOFT);
    device.attach();
    ring = new AlRing(device, format, RingFeeder.reach(format, BOUNDS, 0.01));
    tone = new ForeseenTone(format);
    Handover handover = new Handover();
    handover.offer(ring);
    pump = new Pump(tone, format, BOUNDS, handover);
    pump.step(0, false);
  }

  @AfterEach
  void close() {
    ring.close();
  }

  /** The device plays this many periods while the audio thread stands still. */
  private void pause(int periods) {
    for (int i = 0; i < periods; i++) {
      device.render(period, PERIOD);
      heard.put(period);
    }
  }

  private void run(int periods) {
    for (int i = 0; i < periods; i++) {
      pause(1);
      for (int step = 0; step < 10; step++) {
        pump.step(0.001, false);
      }
    }
  }

  private Clip heard() {
    return Clip.ofInterleaved(Arrays.copyOf(heard.array(), heard.position()));
  }

  private Clip lastTenth() {
    return Clip.ofInterleaved(
        Arrays.copyOfRange(heard.array(), heard.position() - 9600, heard.position()));
  }

  /** How far the left channel ever is from the music, from one frame on. */
  private double musicError(int from, int delay) {
    double worst = 0;
    for (int i = from; i < heard.position() / 2; i++) {
      worst = Math.max(worst, Math.abs(heard.get(2 * i) - ForeseenTone.music(i - delay)));
    }
    return worst;
  }

  @ParameterizedTest
  @CsvSource({"STEREO, 2", "STEREO, 6", "STEREO, 40", "SURROUND, 21", "SURROUND, 40"})
  void musicIsExactThroughAPauseAndTheRestComesBackAsPromptAsBefore(Speakers speakers, int periods)
      throws NoSoundException {
    open(speakers, 48_000);
    run(50);
    double effect = Clip.peak(lastTenth().right);
    assertThat(pump.underruns()).isZero();

    pause(periods);
    assertThat(period[2 * PERIOD - 1]).as("the effect, in the pause").isCloseTo(0, within(1e-6f));
    run(20);

    assertThat(musicError(0, 0)).isLessThan(1e-6);
    assertThat(heard().largestStep()).isLessThan(Tones.NO_CLICK);
    assertThat(Clip.peak(lastTenth().right)).isGreaterThan(0.19).isCloseTo(effect, within(1e-3));
    assertThat(pump.underruns()).isOne();
    assertThat(pump.depth()).isEqualTo(0.014);
    assertThat(pump.queued())
        .isEqualTo((tone.frame - heard.position() / 2) / 48_000.0)
        .isBetween(0.01, 0.016);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3})
  void aPauseMayFallInsideAnyCallOfTheMix(int seed) throws NoSoundException {
    open(Speakers.STEREO, 48_000);
    run(30);
    Random random = new Random(seed);
    int[] callsLeft = {-1};
    tone.meanwhile =
        () -> {
          if (callsLeft[0]-- == 0) {
            pause(1 + random.nextInt(random.nextBoolean() ? 3 : 20));
          }
        };
    for (int i = 0; i < 60; i++) {
      callsLeft[0] = random.nextInt(40);
      pause(random.nextInt(3) * random.nextInt(10));
      run(25);
    }
    assertThat(pump.underruns()).isGreaterThan(30);
    assertThat(musicError(0, 0)).isLessThan(1e-6);
    assertThat(heard().largestStep()).isLessThan(Tones.NO_CLICK);
  }

  @ParameterizedTest
  @CsvSource({"STEREO, 48000", "STEREO, 44100", "HEADPHONES, 48000", "SURROUND, 96000"})
  void noSeamClicksWhateverChangesAndHoweverLongThePauses(Speakers speakers, int deviceRate)
      throws NoSoundException {
    open(speakers, deviceRate);
    Random random = new Random(7);
    for (int i = 0; i < 80; i++) {
      if (random.nextBoolean()) {
        tone.volume(random.nextInt(3) / 2.0);
      }
      run(random.nextInt(12));
      pause(random.nextInt(8) == 0 ? 40 + random.nextInt(80) : random.nextInt(8));
    }
    assertThat(heard().peak()).isGreaterThan(0.35);
    assertThat(heard().largestStep()).isLessThan(Tones.NO_CLICK);
  }

  @Test
  void aChangeReplacesTheForecastWithinAFifthOfASecond() throws NoSoundException {
    open(Speakers.STEREO, 48_000);
    run(50);
    tone.volume(0.5);
    long before = tone.foreseenBlocks;
    run(1);
    assertThat(tone.foreseenBlocks - before).as("the work in one period").isBetween(12L, 16L);
    run(19);
    int from = heard.position() / 2;
    pause(40);
    for (int i = from; i < heard.position() / 2; i += 7) {
      assertThat((double) heard.get(2 * i)).isCloseTo(ForeseenTone.music(i) / 2, within(1e-6));
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {65, 500})
  void aPauseThatOutlastsTheForecastEndsInSilenceAndNothingIsHeardTwice(int periods)
      throws NoSoundException {
    open(Speakers.STEREO, 48_000);
    run(50);
    long forecastEnd = tone.forecastFrame();
    pause(periods);
    assertThat(heard().between(1.03, 0.5 + periods / 100.0).peak()).isZero();
    run(20);

    int resumed = (int) forecastEnd + 128;
    while (heard.get(2 * resumed) == 0) {
      resumed++;
    }
    assertThat(musicError(resumed + 128, resumed - (int) forecastEnd)).isLessThan(1e-6);
    assertThat(heard().largestStep()).isLessThan(Tones.NO_CLICK);
    assertThat(pump.underruns()).isOne();
    assertThat(pump.queued()).isBetween(0.01, 0.016);
  }

  @Test
  void withNoForecastSoundIsLateAndNoneIsLost() throws NoSoundException {
    open(Speakers.STEREO, 48_000);
    tone.foresees = false;
    run(20);
    long before = tone.frame;
    pause(30);
    run(20);
    assertThat((tone.frame - before) / 48_000.0).isBetween(0.2, 0.22);
    assertThat(heard().between(0.22, 0.5).peak()).isZero();
    assertThat(lastTenth().peak()).isCloseTo(0.4, within(0.001));
    assertThat(heard().largestStep()).isLessThan(Tones.NO_CLICK);
  }

  @Test
  void closingFadesAtOnceAndPlaysNoneOfTheForecast() throws NoSoundException {
    open(Speakers.STEREO, 48_000);
    run(50);
    pump.step(0.001, true);
    pause(30);
    pump.step(0.3, true);
    assertThat(pump.hasLine()).isFalse();
    assertThat(heard().between(0.525, 0.8).peak()).isZero();
    assertThat(heard().largestStep()).isLessThan(Tones.NO_CLICK);
  }

  @Test
  void aMixThatCannotKeepUpIsStillHeard() throws NoSoundException {
    open(Speakers.STEREO, 48_000);
    run(50);
    int[] calls = {0};
    tone.meanwhile = () -> pause(++calls[0] % 3 == 0 ? 1 : 0);
    while (heard.position() < 2 * 48_000 * 6) {
      pump.step(0.01, false);
      pause(1);
    }
    assertThat(Clip.peak(heard().between(3, 6).right)).isGreaterThan(0.15);
    assertThat(heard().largestStep()).isLessThan(Tones.NO_CLICK);
  }
}
