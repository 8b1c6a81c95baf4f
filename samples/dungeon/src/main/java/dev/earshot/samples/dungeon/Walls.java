package dev.earshot.samples.dungeon;

import java.util.List;

/** The cave's rock: a hall on the left, the orcs' lair on the right, and a passage behind both. */
final class Walls {
  private static final List<String> ROWS =
      List.of(
          "##########..................",
          "##########..................",
          "##########.#################",
          "...............#............",
          "...............#............",
          "...............#............",
          "...............#............",
          "............................",
          "...............#............",
          "...............#............",
          "...............#............",
          "...............#............",
          "...............#............",
          "...............#............",
          "...............#............");

  static final int WIDTH = ROWS.get(0).length();
  static final int HEIGHT = ROWS.size();

  private Walls() {}

  static boolean isRock(int x, int y) {
    return x < 0 || x >= WIDTH || y < 0 || y >= HEIGHT || ROWS.get(y).charAt(x) == '#';
  }
}
