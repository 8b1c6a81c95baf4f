package dev.earshot.samples.shootingrange;

import static java.awt.event.KeyEvent.VK_1;
import static java.awt.event.KeyEvent.VK_2;
import static java.awt.event.KeyEvent.VK_3;
import static java.awt.event.KeyEvent.VK_DOWN;
import static java.awt.event.KeyEvent.VK_F;
import static java.awt.event.KeyEvent.VK_I;
import static java.awt.event.KeyEvent.VK_LEFT;
import static java.awt.event.KeyEvent.VK_RIGHT;
import static java.awt.event.KeyEvent.VK_SPACE;
import static java.awt.event.KeyEvent.VK_UP;
import static java.awt.event.KeyEvent.VK_W;

import dev.earshot.samples.kit.Ink;
import dev.earshot.samples.kit.Screen;
import java.awt.Color;
import java.awt.Graphics2D;
import java.util.List;
import java.util.Set;

/** The controls, and what the engine chose for the latest shot. */
final class RangeScreen implements Screen {
  static final int HEIGHT = RangeMap.HEIGHT + 100;

  private static final double MOVE_A_SECOND = 1.5;
  private static final double FLASH_SECONDS = 0.2;
  private static final double USUAL_FRAME_SECONDS = 0.02;
  private static final Color PANEL = new Color(0x151A21);
  private static final String KEYS =
      "Space fire    hold F rapid fire    arrows or mouse move    1 2 3 load    I indoors    W wall";

  private final Range range;
  private final Rifle rifle;
  private double flash;
  private double untilNextShot;
  private boolean hasFired;

  RangeScreen(Range range, Rifle rifle) {
    this.range = range;
    this.rifle = rifle;
  }

  @Override
  public void frame(double seconds, Set<Integer> held) {
    double step = MOVE_A_SECOND * seconds;
    range.moveShooter(
        range.metres() * Math.exp(step * axis(held, VK_DOWN, VK_UP)),
        range.bearing() + step * axis(held, VK_LEFT, VK_RIGHT));
    flash = Math.max(0, flash - seconds / FLASH_SECONDS);
    untilNextShot = Math.max(0, untilNextShot - seconds);
    if (held.contains(VK_F) && untilNextShot < USUAL_FRAME_SECONDS) {
      fire(untilNextShot);
      untilNextShot += Rifle.RAPID_FIRE_SECONDS;
    }
  }

  private static int axis(Set<Integer> held, int less, int more) {
    return (held.contains(more) ? 1 : 0) - (held.contains(less) ? 1 : 0);
  }

  private void fire(double delaySeconds) {
    rifle.fire(delaySeconds);
    flash = 1;
    hasFired = true;
  }

  @Override
  public void keyPressed(int keyCode) {
    switch (keyCode) {
      case VK_SPACE -> fire(0);
      case VK_I -> range.indoor = !range.indoor;
      case VK_W -> range.walled = !range.walled;
      case VK_1 -> range.load = Range.Load.LIGHT;
      case VK_2 -> range.load = Range.Load.MEDIUM;
      case VK_3 -> range.load = Range.Load.HEAVY;
      default -> {}
    }
  }

  @Override
  public void mousePressed(int x, int y) {
    mouseDragged(x, y);
    fire(0);
  }

  @Override
  public void mouseDragged(int x, int y) {
    RangeMap.moveShooterTo(range, x, y);
  }

  @Override
  public void paint(Graphics2D g) {
    RangeMap.paint(g, range, flash);
    int top = RangeMap.HEIGHT;
    Ink.box(g, PANEL, 0, top, RangeMap.WIDTH, HEIGHT - top, 0);
    Ink.text(g, Ink.PAPER, 18, range.describe(), 20, top + 30);
    Ink.text(g, Ink.GOLD, 13, heard(), 20, top + 56);
    Ink.text(g, Ink.FAINT, 13, KEYS, 20, top + 82);
    if (!rifle.audio.status().isSounding()) {
      Ink.text(g, Ink.FAINT, 12, "No sound: " + rifle.audio.status().description(), 12, 18);
    }
  }

  private String heard() {
    List<String> failures = rifle.audio.loading().failures();
    if (!failures.isEmpty()) {
      return "The fallback recipe plays: " + failures.get(0);
    }
    if (hasFired && rifle.lastFiles().isEmpty()) {
      return "The fallback recipe stood in while the takes loaded";
    }
    return String.join(" + ", rifle.lastFiles()).replace("weapons/", "");
  }
}
