package dev.earshot.tools.diff;

import dev.earshot.internal.measure.Decibels;
import dev.earshot.internal.measure.Fft;
import dev.earshot.internal.planning.bank.Bounds;
import java.awt.image.BufferedImage;
import java.util.Arrays;

/** Draws sound with time to the right and octaves upward, on one fixed scale of level. */
final class Spectrogram {
  static final int WIDTH = 560;
  static final int HEIGHT = 180;

  private static final int WINDOW = 1024;
  private static final double LOWEST_HERTZ = 40;
  private static final double HIGHEST_HERTZ = 20_000;
  private static final double RANGE_DB = 90;

  private Spectrogram() {}

  /** {@code frames} is what the picture's width stands for. */
  static BufferedImage of(float[] stereo, int frames, int sampleRate) {
    BufferedImage image = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_RGB);
    Fft fft = new Fft(WINDOW);
    double[] piece = new double[WINDOW];
    for (int x = 0; x < WIDTH; x++) {
      double[] power = new double[WINDOW / 2 + 1];
      int from = (int) ((long) frames * x / WIDTH);
      int windows = 0;
      // Every frame is in some window, so that no short sound falls between two columns.
      for (int middle = from;
          windows == 0 || middle < (long) frames * (x + 1) / WIDTH;
          middle += WINDOW / 2) {
        for (int i = 0; i < WINDOW; i++) {
          int at = 2 * (middle - WINDOW / 2 + i);
          double hann = 1 - Math.cos(2 * Math.PI * i / WINDOW);
          piece[i] =
              at < 0 || at >= stereo.length ? 0 : (stereo[at] + stereo[at + 1]) * hann / WINDOW;
        }
        fft.addPower(piece, power);
        windows++;
      }
      for (int y = 0; y < HEIGHT; y++) {
        int low = bin(HEIGHT - 1 - y, sampleRate);
        int high = Math.max(low + 1, bin(HEIGHT - y, sampleRate));
        double most =
            Arrays.stream(power, Math.min(low, power.length), Math.min(high, power.length))
                .max()
                .orElse(0);
        image.setRGB(x, y, colour(1 + Decibels.ofPower(most / windows) / RANGE_DB));
      }
    }
    return image;
  }

  private static int bin(int row, int sampleRate) {
    return (int)
        Math.round(
            LOWEST_HERTZ
                * Math.pow(HIGHEST_HERTZ / LOWEST_HERTZ, (double) row / HEIGHT)
                * WINDOW
                / sampleRate);
  }

  /** From black through red and yellow to white. */
  private static int colour(double level) {
    int rgb = 0;
    for (int part = 0; part < 3; part++) {
      rgb = rgb << 8 | (int) (255 * Bounds.SHARE.clamp(3 * level - part));
    }
    return rgb;
  }
}
