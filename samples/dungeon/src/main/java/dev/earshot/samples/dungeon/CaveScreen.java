package dev.earshot.samples.dungeon;

import dev.earshot.samples.kit.Ink;
import dev.earshot.samples.kit.Screen;
import dev.earshot.samples.kit.Tape;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The cave as Alice sees it, with the latest messages to both players beneath. */
final class CaveScreen implements Screen {
  private static final int TILE = 30;
  private static final int LINE = 17;
  private static final Color ROCK = new Color(0x565B69);
  private static final Color WOOD = new Color(0xA9713D);
  static final int LOG_LINES = 10;
  static final int WIDTH = Walls.WIDTH * TILE;
  static final int HEIGHT = Walls.HEIGHT * TILE + (LOG_LINES + 2) * LINE;

  private static final Map<Integer, Action> KEYS =
      Map.of(
          KeyEvent.VK_UP, Action.NORTH,
          KeyEvent.VK_RIGHT, Action.EAST,
          KeyEvent.VK_DOWN, Action.SOUTH,
          KeyEvent.VK_LEFT, Action.WEST,
          KeyEvent.VK_SPACE, Action.APPLY,
          KeyEvent.VK_1, Action.FIREBALL_SMALL,
          KeyEvent.VK_2, Action.FIREBALL_MEDIUM,
          KeyEvent.VK_3, Action.FIREBALL_LARGE);

  private final Session session;
  private final List<String> log;
  private Action next = Action.WAIT;
  private double untilTick;

  CaveScreen(Session session, List<String> log) {
    this.session = session;
    this.log = log;
  }

  @Override
  public void keyPressed(int keyCode) {
    next = KEYS.getOrDefault(keyCode, next);
  }

  @Override
  public void frame(double seconds, Set<Integer> held) {
    for (untilTick -= seconds; untilTick <= 0; untilTick += Session.TICK_SECONDS) {
      try {
        session.tick(next);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      next = Action.WAIT;
    }
    session.alice.update();
    session.bob.update();
    // Bob has no loudspeaker, but his engine must keep time.
    session.bobsTape.output().render((int) (seconds * Tape.RATE));
  }

  @Override
  public void paint(Graphics2D g) {
    Ink.box(g, new Color(0x14161C), 0, 0, WIDTH, HEIGHT, 0);
    Ink.box(g, new Color(0x2A2D36), 0, 0, WIDTH, Walls.HEIGHT * TILE, 0);
    for (int row = 0; row < Walls.HEIGHT; row++) {
      for (int column = 0; column < Walls.WIDTH; column++) {
        if (Walls.isRock(column, row)) {
          Ink.box(g, ROCK, column * TILE, row * TILE, TILE, TILE, 0);
        }
      }
    }
    session.alice.view().lines().forEach(line -> paintThing(g, line.split(" ", 3)));
    int y = Walls.HEIGHT * TILE + LINE;
    Ink.text(g, Ink.GOLD, 13, "Arrows: walk    1, 2, 3: fireball    Space: door or gong", 10, y);
    for (String line : log) {
      y += LINE;
      Ink.text(g, Ink.FAINT, 13, line, 10, y);
    }
  }

  private static void paintThing(Graphics2D g, String[] fields) {
    double x = (Integer.parseInt(fields[0]) + 0.5) * TILE;
    double y = (Integer.parseInt(fields[1]) + 0.5) * TILE;
    switch (fields[2]) {
      case "player" -> Ink.disc(g, Ink.PAPER, x, y, 10);
      case "orc" -> Ink.disc(g, new Color(0x6FA35A), x, y, 11);
      case "fountain" -> Ink.disc(g, new Color(0x5AA6E0), x, y, 14);
      case "brazier" -> Ink.disc(g, new Color(0xE0583A), x, y, 11);
      case "door" -> Ink.box(g, WOOD, x - 5, y - TILE / 2.0, 10, TILE, 0);
      case "open_door" -> Ink.box(g, WOOD, x, y - TILE / 2.0, TILE, 6, 0);
      case "gong" -> Ink.disc(g, Ink.GOLD, x, y, 14);
      case "fireball_small" -> Ink.disc(g, Color.ORANGE, x, y, 5);
      case "fireball_medium" -> Ink.disc(g, Color.ORANGE, x, y, 9);
      case "fireball_large" -> Ink.disc(g, Color.ORANGE, x, y, 14);
      default -> {}
    }
  }
}
