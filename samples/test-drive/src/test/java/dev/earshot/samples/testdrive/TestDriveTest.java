package dev.earshot.samples.testdrive;

import static dev.earshot.testing.SoundAssert.assertSound;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.earshot.Audio;
import dev.earshot.samples.kit.Tape;
import dev.earshot.samples.testdrive.Car.Pedal;
import dev.earshot.testing.SoundClip;
import java.util.Arrays;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TestDriveTest {
  private final Tape tape = new Tape();
  private final Car car = new Car();
  private final CarSound sound = new CarSound(car, Audio.builder().output(tape.output()));

  @AfterEach
  void close() {
    sound.close();
  }

  /** The car drives on unheard, and then stands still in time while its sound settles. */
  private void driveUntil(BooleanSupplier there) {
    car.pedal = Pedal.THROTTLE;
    while (!there.getAsBoolean()) {
      car.step(0.01);
    }
    sound.follow();
    hear(1);
  }

  private float[] hear(double seconds) {
    return tape.runTo(tape.seconds() + seconds);
  }

  private static SoundClip clip(float[] stereo) {
    return SoundClip.of(stereo, 2, Tape.RATE);
  }

  private static double amplitudeAt(float[] stereo, double hertz) {
    int frames = stereo.length / 2;
    double re = 0;
    double im = 0;
    for (int i = 0; i < frames; i += 8) {
      double windowed = stereo[2 * i] * (1 - Math.cos(2 * Math.PI * i / frames));
      re += windowed * Math.cos(2 * Math.PI * hertz * i / Tape.RATE);
      im += windowed * Math.sin(2 * Math.PI * hertz * i / Tape.RATE);
    }
    return 16 * Math.hypot(re, im) / frames;
  }

  private static double strongestTone(float[] stereo) {
    double[] amplitudes = new double[200];
    Arrays.setAll(amplitudes, hertz -> amplitudeAt(stereo, hertz));
    return IntStream.range(20, amplitudes.length)
        .reduce((a, b) -> amplitudes[b] > amplitudes[a] ? b : a)
        .orElseThrow();
  }

  @ParameterizedTest
  @ValueSource(ints = {900, 1900, 2500, 3700, 5700})
  void theEngineFiresTwiceATurnAndNoCrossfadeLeavesAHole(int rpm) {
    driveUntil(() -> car.rpm() >= rpm);
    float[] heard = hear(0.5);
    assertThat(strongestTone(heard)).isCloseTo(car.rpm() / 30, within(1.0));
    assertThat(amplitudeAt(heard, car.rpm() / 30)).isBetween(0.05, 0.12);
  }

  @Test
  void slowMotionLowersTheEngineAndTheRadio() {
    driveUntil(() -> car.rpm() >= 4500);
    car.slowMotion = true;
    car.radio = true;
    driveUntil(() -> car.timeScale() == Car.SLOW_MOTION);
    assertThat(strongestTone(hear(0.5))).isCloseTo(0.4 * car.rpm() / 30, within(1.0));
    sound.audio.bus("car").mute(true);
    hear(0.2);
    // The song takes eight seconds, and so now twenty.
    float[] first = hear(0.5);
    hear(19.5);
    assertThat(clip(first).peakDb()).isGreaterThan(-30);
    assertThat(hear(0.5)).containsExactly(first, within(2e-3f));
  }

  @Test
  void theRadioHasNoBassAndFadesInTheTunnel() {
    sound.audio.bus("car").mute(true);
    hear(0.2);
    assertSound(clip(hear(0.2))).isSilent();
    car.radio = true;
    sound.follow();
    hear(0.6);
    float[] open = hear(8);
    // Without the highpasses, the bass's A would have a quarter of the tune's.
    assertThat(amplitudeAt(open, 55)).isLessThan(0.05 * amplitudeAt(open, 440));
    driveUntil(() -> car.tunnel() == 1);
    SoundClip inside = clip(hear(8));
    assertThat(inside.loudness()).isLessThan(clip(open).loudness() - 3);
    assertThat(inside.centroid()).isLessThan(0.8 * clip(open).centroid());
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, 1})
  void onlyTheTunnelRingsOnWhenTheEngineStops(double tunnel) {
    driveUntil(() -> car.rpm() > 4000 && car.tunnel() == tunnel);
    sound.audio.stopAll(0);
    hear(0.2);
    assertThat(clip(hear(0.2)).peakDb() > -50).isEqualTo(tunnel == 1);
  }

  @Test
  void theRouteStaysUnderTheCeilingAndGetsBrighterWithSpeed() {
    List<Route.Leg> legs = Route.record(new Tape());
    legs.forEach(leg -> assertSound(leg.heard()).hasPeakAtMost(-1));
    assertThat(legs.get(2).heard().centroid()).isGreaterThan(2 * legs.get(0).heard().centroid());
    assertThat(legs.get(legs.size() - 1).state()).startsWith("0 km/h, gear 1");
  }
}
