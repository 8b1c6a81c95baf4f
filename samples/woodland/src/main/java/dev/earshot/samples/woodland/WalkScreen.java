package dev.earshot.samples.woodland;

import static java.awt.event.KeyEvent.VK_LEFT;
import static java.awt.event.KeyEvent.VK_RIGHT;

import dev.earshot.samples.kit.Ink;
import dev.earshot.samples.kit.Screen;
import dev.earshot.score.ScorePosition;
import java.awt.Color;
import java.awt.Graphics2D;
import java.util.Random;
import java.util.Set;

/** The path from above, and the beat of the music. */
final class WalkScreen implements Screen {
  static final int WIDTH = 800;
  static final int HEIGHT = 400;

  private static final double SCALE = WIDTH / Walk.LENGTH;
  private static final int PATH = 180;
  private static final int PANEL = 320;
  private static final Color GROUND = new Color(0x1E3324);
  private static final Color TREE = new Color(0x2F5A38);
  private static final Color EARTH = new Color(0x5B4A33);
  private static final Color DANGER = new Color(0x40C0392B, true);
  private static final Color DARK = new Color(0x151A21);

  private final Walk walk;
  private final WoodlandSound sound;

  WalkScreen(Walk walk, WoodlandSound sound) {
    this.walk = walk;
    this.sound = sound;
  }

  @Override
  public void frame(double seconds, Set<Integer> held) {
    walk.step((held.contains(VK_RIGHT) ? 1 : 0) - (held.contains(VK_LEFT) ? 1 : 0), seconds);
    sound.follow();
  }

  @Override
  public void paint(Graphics2D g) {
    Ink.box(g, GROUND, 0, 0, WIDTH, PANEL, 0);
    Random trees = new Random(1);
    for (int i = 0; i < 120; i++) {
      Ink.disc(g, TREE, trees.nextInt(WIDTH), trees.nextInt(PANEL), 8 + trees.nextInt(12));
    }
    Ink.box(g, EARTH, 0, PATH - 14, WIDTH, 28, 0);
    Ink.disc(g, DANGER, Walk.DEN * SCALE, PATH, Walk.TERRITORY * SCALE);
    Ink.centred(g, Ink.PAPER, 14, "wolves", Walk.DEN * SCALE, PATH - 60);
    Ink.disc(g, Ink.GOLD, walk.place * SCALE, PATH, 8);

    Ink.box(g, DARK, 0, PANEL, WIDTH, HEIGHT - PANEL, 0);
    Ink.text(g, Ink.PAPER, 18, sound.describe(), 20, PANEL + 32);
    Ink.text(g, Ink.FAINT, 13, "Left and Right walk", 20, PANEL + 60);
    int beat = sound.scores.position("music").map(ScorePosition::beatInBar).orElse(-1);
    for (int i = 0; i < 4; i++) {
      Ink.disc(g, i == beat ? Ink.GOLD : TREE, WIDTH - 130 + 32 * i, PANEL + 40, 10);
    }
    if (!sound.audio.status().isSounding()) {
      Ink.text(g, Ink.PAPER, 12, "No sound: " + sound.audio.status().description(), 12, 18);
    }
  }
}
