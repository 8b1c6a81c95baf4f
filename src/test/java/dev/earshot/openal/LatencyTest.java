package dev.earshot.openal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.earshot.Audio;
import dev.earshot.support.Clip;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How far ahead of a ring's cursor the mix runs, on a device with a period of 20 ms. */
class LatencyTest {
  private final FakeMachine machine = new FakeMachine("Speakers");

  private void start() {
    machine.start(new ForeseenTone(FakeMachine.FORMAT));
    machine.run(1);
  }

  private void pauseEvery(double interval, double pause, int times) {
    for (int i = 0; i < times; i++) {
      machine.stall(pause);
      machine.run(interval);
    }
  }

  @Test
  void aPlayIsHeardWithinAPeriodAndSixMillisecondsOfAPlainSource() {
    Audio audio = machine.open();
    for (int i = 0; i < 12; i++) {
      machine.stall(i % 3 * 0.2);
      machine.run(0.406);
      // A plain source would start with the next frame that the device takes.
      double plain = machine.line().clock();
      audio.play("beep");
      machine.run(0.08);
      int later = machine.line().played().between(plain, plain + 0.06).firstSound();
      assertThat(later / 48_000.0).isBetween(0.02, 0.026);
    }
  }

  @Test
  void theEnginesLoopIsHeardThroughPausesAsIfThereWereNone() {
    FakeMachine calm = new FakeMachine("Speakers");
    calm.open().play("hiss");
    machine.open().play("hiss");
    machine.run(1);
    pauseEvery(0.5, 0.4, 3);
    calm.run(machine.now());
    assertThat(machine.status().underruns()).isEqualTo(3);
    assertThat(calm.line().lately().peak()).isGreaterThan(0.05);
    assertThat(Clip.difference(machine.line().played().left, calm.line().played().left))
        .isLessThanOrEqualTo(1e-6);
  }

  @Test
  void theCollectorsPausesDoNotLengthenIt() {
    start();
    pauseEvery(0.3, 0.06, 30);
    assertThat(machine.depth()).isCloseTo(0.024, within(1e-9));
    assertThat(machine.status().underruns()).isEqualTo(30);
  }

  @Test
  void constantStallsLengthenItUntilTwoSecondsAfterTheLast() {
    start();
    pauseEvery(0.062, 0.038, 50);
    assertThat(machine.status().underruns()).isEqualTo(5);
    assertThat(machine.depth()).isBetween(0.04, 0.07);
    pauseEvery(1, 0.3, 2);
    assertThat(machine.depth()).isCloseTo(0.024, within(1e-9));
  }

  @Test
  void aColdMixersSlowBlocksAreCoveredAndTheLeadIsThenGivenBackGradually() {
    machine.bounds = machine.bounds.startingCold();
    machine.start(new ForeseenTone(FakeMachine.FORMAT));
    machine.run(0.02);
    pauseEvery(0.1, 0.08, 4);
    assertThat(machine.status().underruns()).isZero();
    machine.run(1.5 - machine.now());
    assertThat(machine.depth()).isCloseTo(0.07, within(0.005));
    machine.run(0.5);
    assertThat(machine.depth()).isCloseTo(0.024, within(0.001));
    assertThat(machine.status().underruns()).isZero();
  }

  @Test
  void aColdStartKeepsToTheGamesMaximum() {
    machine.bounds = new LatencyBounds(0, 0.04).startingCold();
    machine.start(new ForeseenTone(FakeMachine.FORMAT));
    machine.run(0.5);
    assertThat(machine.depth()).isCloseTo(0.04, within(1e-9));
  }

  @ParameterizedTest
  @CsvSource({"0.05, 0.06, 0.05, 0.06", "0.1, 0.1, 0.1, 0.1", "0, 0.01, 0.024, 0.024"})
  void staysWithinTheGamesBoundsUnlessTheDeviceNeedsMore(
      double min, double max, double calm, double troubled) {
    machine.bounds = new LatencyBounds(min, max);
    start();
    assertThat(machine.depth()).isCloseTo(calm, within(1e-9));
    assertThat(machine.status().latency() - FakeDeviceStream.LATENCY)
        .isCloseTo(calm, within(0.0014));
    assertThat(machine.status().underruns()).isZero();
    pauseEvery(0.02, 0.12, 10);
    assertThat(machine.depth()).isCloseTo(troubled, within(1e-9));
  }
}
