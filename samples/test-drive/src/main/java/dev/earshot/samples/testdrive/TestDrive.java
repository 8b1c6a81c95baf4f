package dev.earshot.samples.testdrive;

import dev.earshot.Audio;
import dev.earshot.samples.kit.Arguments;
import dev.earshot.samples.kit.GameWindow;
import dev.earshot.samples.kit.Tape;
import java.io.IOException;
import java.nio.file.Path;

/** An engine of three recordings on one parameter, a radio on an effect bus, and slow motion. */
public final class TestDrive {
  private static final String USAGE = "Test drive: a car, its radio, a tunnel and slow motion.\n";

  private TestDrive() {}

  public static void main(String[] args) {
    Arguments.launch(args, USAGE, TestDrive::run);
  }

  private static void run(Arguments arguments) throws IOException {
    if (arguments.isHeadless()) {
      record(arguments.out("test-drive.wav"));
      return;
    }
    Car car = new Car();
    try (CarSound sound = new CarSound(car, Audio.builder())) {
      DriveScreen screen = new DriveScreen(car, sound);
      GameWindow.show("Test drive", Road.WIDTH, DriveScreen.HEIGHT, sound.audio, screen);
      System.out.println(car.describe() + ": " + sound.audio.stats());
    }
  }

  private static void record(Path wav) throws IOException {
    Tape tape = new Tape();
    Route.record(tape).forEach(leg -> System.out.println(leg.describe()));
    tape.save(wav);
    System.out.println(wav + ": " + tape.describe());
  }
}
