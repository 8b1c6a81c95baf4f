package dev.earshot.samples.testdrive;

import dev.earshot.Audio;
import dev.earshot.samples.kit.Tape;
import dev.earshot.samples.testdrive.Car.Pedal;
import dev.earshot.testing.SoundClip;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The headless run: up through the gears, through the tunnel, and back to a stand. */
final class Route {
  private static final int FRAMES_A_SECOND = 60;

  /** {@code state} is the car's at the end of the leg. */
  record Leg(String name, double at, SoundClip heard, String state) {
    String describe() {
      return String.format(
          Locale.ROOT,
          "%5.1f s  %-12s %6.1f LUFS %5.0f Hz  %s",
          at,
          name,
          heard.loudness(),
          heard.centroid(),
          state);
    }
  }

  private final Car car = new Car();
  private final List<Leg> legs = new ArrayList<>();
  private final Tape tape;
  private final CarSound sound;

  private Route(Tape tape) {
    this.tape = tape;
    sound = new CarSound(car, Audio.builder().output(tape.output()));
  }

  static List<Leg> record(Tape tape) {
    Route route = new Route(tape);
    try (route.sound) {
      route.drive();
      return route.legs;
    }
  }

  private void drive() {
    leg("idle", Pedal.NONE, 2);
    leg("pulling away", Pedal.THROTTLE, 7);
    leg("cruising", Pedal.NONE, 2);
    car.radio = true;
    leg("radio", Pedal.NONE, 3);
    leg("tunnel", Pedal.NONE, 4);
    car.slowMotion = true;
    leg("slow motion", Pedal.NONE, 4);
    car.slowMotion = false;
    leg("braking", Pedal.BRAKE, 5);
    sound.audio.stopAll(0.5);
    tape.runTo(tape.seconds() + 0.6);
  }

  private void leg(String name, Pedal pedal, int seconds) {
    car.pedal = pedal;
    double start = tape.seconds();
    FloatBuffer heard = FloatBuffer.allocate(2 * seconds * Tape.RATE);
    for (int frame = 1; frame <= seconds * FRAMES_A_SECOND; frame++) {
      car.step(1.0 / FRAMES_A_SECOND);
      sound.follow();
      sound.audio.update();
      heard.put(tape.runTo(start + (double) frame / FRAMES_A_SECOND));
    }
    legs.add(new Leg(name, start, SoundClip.of(heard.array(), 2, Tape.RATE), car.describe()));
  }
}
