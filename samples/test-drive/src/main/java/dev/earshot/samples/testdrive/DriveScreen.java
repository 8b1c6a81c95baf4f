package dev.earshot.samples.testdrive;

import static java.awt.event.KeyEvent.VK_DOWN;
import static java.awt.event.KeyEvent.VK_R;
import static java.awt.event.KeyEvent.VK_S;
import static java.awt.event.KeyEvent.VK_UP;

import dev.earshot.samples.kit.Ink;
import dev.earshot.samples.kit.Screen;
import dev.earshot.samples.testdrive.Car.Pedal;
import java.awt.Color;
import java.awt.Graphics2D;
import java.util.List;
import java.util.Set;

/** The controls, the rev counter, and a meter for each of the sample's buses. */
final class DriveScreen implements Screen {
  static final int HEIGHT = Road.HEIGHT + 120;

  private static final Color PANEL = new Color(0x151A21);
  private static final Color TROUGH = new Color(0x2A333F);
  private static final List<String> BUSES = List.of("car", "tunnel", "radio");
  private static final double METER_DECIBELS = 48;
  private static final String KEYS = "Up throttle    Down brake    R radio    S slow motion";

  private final Car car;
  private final CarSound sound;

  DriveScreen(Car car, CarSound sound) {
    this.car = car;
    this.sound = sound;
  }

  @Override
  public void frame(double seconds, Set<Integer> held) {
    car.pedal =
        held.contains(VK_DOWN) ? Pedal.BRAKE : held.contains(VK_UP) ? Pedal.THROTTLE : Pedal.NONE;
    car.step(seconds);
    sound.follow();
  }

  @Override
  public void keyPressed(int keyCode) {
    switch (keyCode) {
      case VK_R -> car.radio = !car.radio;
      case VK_S -> car.slowMotion = !car.slowMotion;
      default -> {}
    }
  }

  @Override
  public void paint(Graphics2D g) {
    Road.paint(g, car);
    int top = Road.HEIGHT;
    Ink.box(g, PANEL, 0, top, Road.WIDTH, HEIGHT - top, 0);
    Ink.text(g, Ink.PAPER, 18, car.describe(), 20, top + 32);
    bar(g, Ink.GOLD, car.rpm() / Car.MOST_RPM, 20, top + 50, 480);
    Ink.text(g, Ink.FAINT, 13, KEYS, 20, top + 98);
    for (int i = 0; i < BUSES.size(); i++) {
      double decibels = 20 * Math.log10(sound.audio.bus(BUSES.get(i)).peak());
      Ink.text(g, Ink.FAINT, 13, BUSES.get(i), 560, top + 34 + 32 * i);
      bar(g, Ink.PAPER, 1 + decibels / METER_DECIBELS, 615, top + 22 + 32 * i, 165);
    }
    if (!sound.audio.status().isSounding()) {
      Ink.text(g, Ink.PAPER, 12, "No sound: " + sound.audio.status().description(), 12, 18);
    }
  }

  private static void bar(Graphics2D g, Color color, double share, int x, int y, int width) {
    Ink.box(g, TROUGH, x, y, width, 14, 6);
    Ink.box(g, color, x, y, width * Math.max(0, Math.min(1, share)), 14, 6);
  }
}
