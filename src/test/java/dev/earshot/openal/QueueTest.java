package dev.earshot.openal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.earshot.Audio;
import dev.earshot.Voice;
import dev.earshot.spi.Mix;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The plain queue, for an OpenAL that cannot read a ring. */
class QueueTest {
  /** The depth is a whole number of these. */
  private static final double BLOCK = FakeMachine.FORMAT.seconds(1);

  private final FakeMachine machine = new FakeMachine("Speakers");

  QueueTest() {
    machine.plainQueue = true;
  }

  private void startBare() {
    machine.start((block, offset) -> {});
    machine.run(1);
  }

  private void pauseEvery(double interval, double pause, int times) {
    for (int i = 0; i < times; i++) {
      machine.stall(pause);
      machine.run(interval);
    }
  }

  @Test
  void startsNear43MillisecondsAndShrinksSlowlyToWhatThePeriodNeeds() {
    startBare();
    machine.run(29);
    assertThat(machine.depth()).isCloseTo(0.043, within(0.001));
    machine.run(5);
    assertThat(machine.depth()).isBetween(0.036, 0.040);
    machine.run(60);
    assertThat(machine.depth()).isCloseTo(0.032, within(1e-9));
    assertThat(machine.status().underruns()).isZero();
  }

  @Test
  void oneUnderrunIsEnoughToCoverPausesOfThatLength() {
    startBare();
    pauseEvery(4.006, 0.07, 30);
    assertThat(machine.status().underruns()).isOne();
    assertThat(machine.depth()).isBetween(0.09, 0.12);

    machine.run(150);
    assertThat(machine.depth()).isCloseTo(0.032, within(1e-9));
  }

  @Test
  void nearMissesDeepenTheQueueBeforeAnythingIsHeard() {
    startBare();
    for (double pause = 0.02; pause < 0.1; pause *= 1.15) {
      pauseEvery(1.006, pause, 1);
    }
    assertThat(machine.status().underruns()).isZero();
    assertThat(machine.depth()).isGreaterThan(0.1);
  }

  @Test
  void rarePausesTeachItToStopShrinking() {
    startBare();
    pauseEvery(100, 0.08, 4);
    long whileLearning = machine.status().underruns();
    pauseEvery(100, 0.08, 4);
    assertThat(whileLearning).isBetween(2L, 3L);
    assertThat(machine.status().underruns()).isEqualTo(whileLearning);
  }

  @ParameterizedTest
  @CsvSource({"0.05, 0.06, 0.05, 0.06", "0.1, 0.1, 0.1, 0.1", "0, 0.01, 0.032, 0.032"})
  void staysWithinTheGamesBoundsUnlessTheDeviceNeedsMore(
      double min, double max, double calm, double troubled) {
    machine.bounds = new LatencyBounds(min, max);
    startBare();
    assertThat(machine.depth()).isBetween(calm, calm + BLOCK);
    assertThat(machine.status().underruns()).isZero();
    pauseEvery(1, 0.2, 5);
    assertThat(machine.depth()).isBetween(troubled, troubled + BLOCK);
    assertThat(machine.status().underruns()).isEqualTo(5);
  }

  @Test
  void aColdMixersSlowBlocksAreCovered() {
    machine.bounds = machine.bounds.startingCold();
    machine.open().play("hum");
    machine.run(0.02);
    pauseEvery(0.1, 0.08, 4);
    assertThat(machine.status().underruns()).isZero();
  }

  @Test
  void aLoadingScreenWithoutUpdatesCausesNoUnderrun() {
    Audio audio = machine.open();
    audio.play("hum");
    machine.run(3);
    assertThat(audio.stats().underruns()).isZero();
    assertThat(machine.line().played().between(0.1, 3).amplitudeAt(100))
        .isCloseTo(0.5, within(0.001));
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void afterALongStallAStopStillWorksAndNoBacklogBurstsOut(boolean hasDevice) {
    if (!hasDevice) {
      machine.unplug("Speakers");
    }
    Audio audio = machine.open();
    Voice hum = audio.play("hum");
    machine.run(1);
    double before = audio.time();
    machine.stall(2);
    for (int i = 0; i < 10_000; i++) {
      hum.volume(i % 100 / 200.0);
      audio.update();
    }
    hum.stop();
    machine.run(0.5);
    assertThat(audio.time() - before).isBetween(0.5, 0.61);
    assertThat(audio.isIdle()).isTrue();
    assertThat(machine.depth()).isLessThan(0.07);
  }

  @Test
  void oneShotsAskedForDuringAStallDoNotBurstOutAfterIt() throws InterruptedException {
    machine.realTime = true;
    Audio audio = machine.open();
    machine.run(0.1);
    for (int i = 0; i < 20; i++) {
      audio.play("beep");
    }
    machine.stall(2);
    // The engine judges staleness by the real clock.
    Thread.sleep(600);
    machine.run(0.5);
    assertThat(machine.line().played().peak()).isZero();
    Waiting.until(
        "a later play is heard",
        () -> {
          audio.play("beep");
          machine.run(0.2);
          return machine.line().lately().peak() > 0.1;
        });
  }

  @Test
  void renderedTimeLessLatencyIsWhatIsHeardToOnePeriod() {
    // Each sample is the time at which it was rendered.
    long[] frames = {0};
    machine.start(
        (block, offset) -> {
          for (int i = 0; i < Mix.BLOCK_FRAMES; i++) {
            block[offset + 2 * i] = frames[0]++ / 48_000f;
          }
        });
    for (double pause : new double[] {0, 0.1, 0.2}) {
      machine.stall(pause);
      machine.run(0.5);
      for (int i = 0; i < 50; i++) {
        machine.run(0.006);
        double sincePeriod = Math.round(machine.now() * 1000) % 20 / 1000.0;
        double heard =
            machine.line().sampleBefore((int) ((FakeDeviceStream.LATENCY - sincePeriod) * 48_000));
        assertThat(frames[0] / 48_000.0 - machine.status().latency())
            .isCloseTo(heard, within(0.021));
      }
    }
    assertThat(machine.status().underruns()).isEqualTo(2);
  }
}
