package dev.earshot.tools.bake;

import java.util.Arrays;

/** Closes a rendered loop: what follows its last frame is faded into its beginning. */
final class Seam {
  /** Below this the two ends cancel, and no gain can make up for it. */
  static final double LEAST_LIKENESS = -0.5;

  private final float[] sound;
  private final int overlap;

  /** The sound must run on for {@code overlap} frames past the longest length asked for. */
  Seam(float[] sound, int overlap) {
    this.sound = sound;
    this.overlap = overlap;
  }

  /** The correlation of the beginning with what follows this length, from -1 to 1. */
  double likeness(int length) {
    double both = 0;
    double head = 0;
    double tail = 0;
    for (int i = 0; i < overlap; i++) {
      double a = sound[i];
      double b = sound[length + i];
      both += a * b;
      head += a * a;
      tail += b * b;
    }
    return head * tail == 0 ? 1 : both / Math.sqrt(head * tail);
  }

  /** The length in this span at which the two ends agree best. */
  int bestLength(int shortest, int longest) {
    int best = shortest;
    double most = likeness(best);
    for (int length = shortest + 1; length <= longest; length++) {
      double likeness = likeness(length);
      if (likeness > most + 1e-6) {
        best = length;
        most = likeness;
      }
    }
    return best;
  }

  float[] close(int length) {
    double likeness = Math.max(LEAST_LIKENESS, likeness(length));
    float[] loop = Arrays.copyOf(sound, length);
    for (int i = 0; i < overlap; i++) {
      double in = 0.5 - 0.5 * StrictMath.cos(Math.PI * i / overlap);
      double out = 1 - in;
      // Tones add in amplitude and noise in power; this keeps the level of both, and of any blend.
      double level = Math.sqrt(in * in + out * out + 2 * likeness * in * out);
      loop[i] = (float) ((in * sound[i] + out * sound[length + i]) / level);
    }
    return loop;
  }
}
