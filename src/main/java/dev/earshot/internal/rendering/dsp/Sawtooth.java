package dev.earshot.internal.rendering.dsp;

/**
 * A band-limited sawtooth without a table: the plain wave, which vectorizes, with each edge then
 * rounded off. It is the cheaper the fewer edges there are. Its phase in turns is a + bt + ct², as
 * t goes from 0 to 1 across the block, and it falls at every half turn.
 */
final class Sawtooth {
  /** How many frames on either side of an edge are rounded. */
  static final int REACH = 12;

  /** The response is flat to 0.38 cycles a frame, and 50 dB down from 0.5. */
  private static final double CUTOFF = 0.44;

  private static final double KAISER_BETA = 4.6;

  /** The places between two frames for which the rounding is known. */
  private static final int PLACES = 32;

  /** What a plain fall of 1 lacks, by how long before a frame it came, and then by frame. */
  private static final float[][] ROUNDING = rounding();

  private Sawtooth() {}

  /** Whether the phase rises steadily enough, also a little beyond the block, to find the edges. */
  static boolean canFollow(double from, double to) {
    return from > 1e-4 && from < 0.25 && to > 0.5 * from && to < 2 * from;
  }

  /** Adds a block of the wave, whose edges are {@code height} high. */
  static void add(float[] sum, float a, float b, float c, float height) {
    Block.addWrapped(sum, a, b, c, height);
    float framesPerTurn = Block.FRAMES / (b + c);
    float lastTurn = Block.nearest(turns(Block.FRAMES + REACH - 1, a, b, c));
    for (float turn = Block.nearest(turns(-REACH, a, b, c)); turn < lastTurn; turn++) {
      float edge = turn + 0.5f;
      // The search repeats the block's own arithmetic, so that it ends on the frame that fell.
      int frame = Math.min((int) ((edge - a) * framesPerTurn) + 1, Block.FRAMES + REACH - 1);
      frame = Math.max(frame, -REACH);
      while (Block.nearest(turns(frame, a, b, c)) <= turn) {
        frame++;
      }
      while (Block.nearest(turns(frame - 1, a, b, c)) > turn) {
        frame--;
      }
      float after = turns(frame, a, b, c);
      round(sum, frame, (after - edge) / (after - turns(frame - 1, a, b, c)), height);
    }
  }

  private static float turns(int frame, float a, float b, float c) {
    float t = frame * (1f / Block.FRAMES);
    return a + t * (b + t * c);
  }

  /** Rounds an edge that came {@code early} frames, from 0 to 1, before {@code frame}. */
  private static void round(float[] sum, int frame, float early, float height) {
    int place = Math.min((int) (early * PLACES), PLACES - 1);
    float[] lower = ROUNDING[place];
    float[] upper = ROUNDING[place + 1];
    float ofUpper = (early * PLACES - place) * height;
    float ofLower = height - ofUpper;
    int start = frame - REACH;
    int taps = Math.min(2 * REACH, Block.FRAMES - start);
    for (int i = Math.max(0, -start); i < taps; i++) {
      sum[start + i] += ofLower * lower[i] + ofUpper * upper[i];
    }
  }

  /** A band-limited step is the integral of a windowed sinc. */
  private static float[][] rounding() {
    double[] step = new double[2 * REACH * PLACES + 1];
    for (int i = 1; i < step.length; i++) {
      double time = (i - 0.5) / PLACES - REACH;
      double window = bessel(KAISER_BETA * Math.sqrt(1 - time * time / (REACH * REACH)));
      step[i] = step[i - 1] + window * StrictMath.sin(2 * Math.PI * CUTOFF * time) / time;
    }
    float[][] rounding = new float[PLACES + 1][2 * REACH];
    for (int place = 0; place <= PLACES; place++) {
      for (int i = 0; i < 2 * REACH; i++) {
        double smooth = step[i * PLACES + place] / step[step.length - 1];
        rounding[place][i] = (float) ((i < REACH ? 0 : 1) - smooth);
      }
    }
    return rounding;
  }

  private static double bessel(double x) {
    double sum = 1;
    double term = 1;
    for (int k = 1; k < 20; k++) {
      term *= x * x / (4 * k * k);
      sum += term;
    }
    return sum;
  }
}
