package dev.earshot.samples.testdrive;

import dev.earshot.samples.kit.Ink;
import java.awt.Color;
import java.awt.Graphics2D;

/** Draws the car from the side, and what goes past it. */
final class Road {
  static final int WIDTH = 800;
  static final int HEIGHT = 300;

  private static final int GROUND = 240;
  private static final int CAR_X = 220;
  private static final double PIXELS_A_METRE = 20;
  private static final double POST_METRES = 10;
  private static final Color SKY = new Color(0x3D5A80);
  private static final Color HILL = new Color(0x2F4B5E);
  private static final Color ROCK = new Color(0x4A433C);
  private static final Color DARK = new Color(0x1B1917);
  private static final Color TARMAC = new Color(0x30343A);
  private static final Color PAINTWORK = new Color(0xD1495B);

  private Road() {}

  static void paint(Graphics2D g, Car car) {
    double along = car.metres() % Car.LAP_METRES;
    Ink.box(g, SKY, 0, 0, WIDTH, GROUND, 0);
    for (int hill = 0; hill < 5; hill++) {
      Ink.disc(g, HILL, 300 * hill - 2 * car.metres() % 300 - 100, GROUND + 120, 230);
    }
    double length = (Car.TUNNEL_TO - Car.TUNNEL_FROM) * PIXELS_A_METRE;
    Ink.box(g, ROCK, x(Car.TUNNEL_FROM, along), 0, length, GROUND, 0);
    Ink.box(g, DARK, x(Car.TUNNEL_FROM, along), GROUND - 110, length, 110, 0);
    Ink.box(g, TARMAC, 0, GROUND, WIDTH, HEIGHT - GROUND, 0);
    for (int i = -2; i < 4; i++) {
      double post = (Math.floor(along / POST_METRES) + i) * POST_METRES;
      Ink.box(g, Ink.FAINT, x(post, along), GROUND + 32, 70, 4, 0);
      if (post > Car.TUNNEL_FROM && post < Car.TUNNEL_TO) {
        Ink.box(g, Ink.GOLD, x(post, along), GROUND - 106, 24, 5, 4);
      }
    }
    paintCar(g, car);
  }

  private static double x(double metres, double carMetres) {
    return CAR_X + (metres - carMetres) * PIXELS_A_METRE;
  }

  private static void paintCar(Graphics2D g, Car car) {
    Ink.box(g, PAINTWORK, CAR_X - 34, GROUND - 34, 58, 30, 18);
    Ink.box(g, SKY.brighter(), CAR_X - 27, GROUND - 30, 44, 14, 10);
    Ink.box(g, PAINTWORK, CAR_X - 50, GROUND - 18, 100, 22, 12);
    for (int x : new int[] {CAR_X - 28, CAR_X + 28}) {
      double turn = car.metres() * PIXELS_A_METRE / 11;
      Ink.disc(g, Color.BLACK, x, GROUND + 5, 11);
      Ink.disc(g, Ink.FAINT, x + 5 * Math.cos(turn), GROUND + 5 + 5 * Math.sin(turn), 2.5);
    }
  }
}
