package dev.earshot.samples.testdrive;

import dev.earshot.Audio;
import dev.earshot.AudioBuilder;
import dev.earshot.SoundBank;
import dev.earshot.spi.AssetSource;

/** All of the sample's sound. The game gives a few numbers; the bank says what follows them. */
final class CarSound implements AutoCloseable {
  final Audio audio;

  private final Car car;
  private boolean radio;

  CarSound(Car car, AudioBuilder builder) {
    this.car = car;
    SoundBank bank = SoundBank.load(AssetSource.classPath(CarSound.class), "drive/bank.json");
    audio = builder.bank(SoundBank.shipped("ui")).bank(bank).mix("unity").open();
    follow();
    // Both start as soon as their files have loaded.
    audio.play("engine");
    audio.play("song");
  }

  /** Call once a frame. */
  void follow() {
    audio.param("rpm", car.rpm());
    audio.param("tunnel", car.tunnel());
    // The switch is on the bus "ui", which keeps its speed.
    audio.bus("world").rate(car.timeScale());
    audio.bus("radio").rate(car.timeScale()).mute(!car.radio);
    if (radio != car.radio) {
      radio = car.radio;
      audio.play(radio ? "ui_toggle_on" : "ui_toggle_off");
    }
  }

  @Override
  public void close() {
    audio.close();
  }
}
