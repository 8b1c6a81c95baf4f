package dev.earshot.internal.rendering.dsp;

import java.util.Arrays;

/**
 * Band-limited resampling, by way of a grid at twice the lower of the two sample rates. A sharp
 * {@link HalfBand} filter joins the grid to the lower rate, and a six-tap kernel joins it to the
 * higher. So the cutoff follows the rate with no steps, and both directions agree at a rate of 1.
 *
 * <p>It keeps nothing between blocks, so one serves every source on a thread, and the same frames
 * give the same bits wherever they came from. Positions are fixed-point, with 32 bits of fraction.
 */
public final class Resampler {
  public static final long ONE = 1L << 32;

  /** The fastest that a source may be read, in its frames for each frame rendered. */
  public static final int FASTEST = 32;

  /** How far the two filters reach to each side, in frames of the lower rate. */
  private static final int REACH = HalfBand.REACH + 1;

  /** The longest {@link #span}. */
  public static final int WINDOW = FASTEST * (Block.FRAMES + 2 * REACH) + 2;

  private static final int TAPS = 6;

  /** Places on the grid before a block's first frame: the reach, its rounding, and the taps. */
  private static final int MARGIN = 2 * REACH + 4 + TAPS;

  /**
   * The weights of the first three taps, as polynomials in the place between two grid points, from
   * -0.5 to 0.5; the others mirror them. They are a minimax fit: up to 0.2 of the grid's rate the
   * loss is 0.35 dB at most and spurs are 73 dB down, and 60 dB for all that the half-band passes,
   * even at simple ratios of rates, where several images fall on one frequency.
   */
  private static final double[][] KERNEL = {
    {-0.000979584, 0.022788682, -0.060729223, 0.138831133, -0.000828068, -0.328789449},
    {-0.066143230, -0.063847303, 0.435750707, -0.647985812, -0.034659866, 1.037830197},
    {0.567122815, -0.924175071, -0.375021484, 1.329533651, 0.035487935, -1.721885170}
  };

  /** Rounding to one of this many places errs less than the kernel itself. */
  private static final int PHASE_BITS = 12;

  private static final int PHASES = 1 << PHASE_BITS;

  /** Each phase's weights lie a power of two apart, which shows the compiler their bounds. */
  private static final int ROW = 8;

  private static final float[] WEIGHTS = weights();

  /** The source's frames: {@link #span} of them, from {@link #reach} before its position. */
  public final float[] window = new float[WINDOW];

  private final HalfBand halfBand = new HalfBand();
  private final float[] midpoints = new float[HalfBand.CAPACITY];
  private final float[] odd = new float[HalfBand.CAPACITY];
  private final float[] grid = new float[2 * (Block.FRAMES + MARGIN)];

  private static float[] weights() {
    float[] weights = new float[ROW * PHASES];
    for (int phase = 0; phase < PHASES; phase++) {
      weigh(phase, weights);
    }
    return weights;
  }

  /** Apart, because a cold JVM compiles a method that is called often sooner than a long loop. */
  private static void weigh(int phase, float[] weights) {
    double x = (phase + 0.5) / PHASES - 0.5;
    for (int tap = 0; tap < KERNEL.length; tap++) {
      double[] k = KERNEL[tap];
      float weight = (float) (((((k[5] * x + k[4]) * x + k[3]) * x + k[2]) * x + k[1]) * x + k[0]);
      weights[ROW * phase + tap] = weight;
      weights[ROW * (PHASES - 1 - phase) + TAPS - 1 - tap] = weight;
    }
  }

  /** The step for a speed, in the source's frames for each frame rendered. */
  public static long step(double speed) {
    return Math.max(1, (long) (Math.min(speed, FASTEST) * ONE + 0.5));
  }

  /** Whether the source's own frames are the answer, so that the caller should just copy them. */
  public static boolean isCopy(long fraction, long step) {
    return step == ONE && fraction == 0;
  }

  /** The source's frames that are needed on each side of a position. */
  public static int reach(long step) {
    return (int) ((REACH * Math.max(step, ONE) + ONE - 1) >>> 32);
  }

  /** The source's frames that are needed to render this many. */
  public static int span(long fraction, long step, int frames) {
    return (int) ((fraction + step * (frames - 1)) >>> 32) + 2 * reach(step) + 1;
  }

  /** Writes a block from {@code first} on, starting {@code fraction} past the source's position. */
  public void render(long fraction, long step, float[] out, int first) {
    int frames = Block.FRAMES - first;
    int span = span(fraction, step, frames);
    if (step <= ONE) {
      doubleRate(span);
      gather(grid, 2 * fraction, 2 * step, out, frames);
    } else {
      double spacing = 2.0 * ONE / (double) step;
      long start = MARGIN * ONE - (long) ((double) (reach(step) * ONE + fraction) * spacing);
      Arrays.fill(grid, 0f);
      scatter(window, span, start - 2 * ONE, (long) (spacing * ONE + 0.5), grid);
      halveRate(out, frames, (float) (spacing / 2));
    }
    if (first > 0) {
      System.arraycopy(out, 0, out, first, frames);
    }
  }

  /** Fills the grid from the window, beginning one frame before the position. */
  private void doubleRate(int span) {
    int count = span - 2 * HalfBand.REACH;
    halfBand.midpoints(window, 1, midpoints, count);
    for (int i = 0; i < count; i++) {
      grid[2 * i] = window[i + HalfBand.REACH];
      grid[2 * i + 1] = midpoints[i];
    }
    grid[2 * count] = window[count + HalfBand.REACH];
  }

  private void halveRate(float[] out, int frames, float gain) {
    for (int i = 0; i < frames + 2 * HalfBand.REACH - 1; i++) {
      odd[i] = grid[2 * i + MARGIN + 1 - 2 * HalfBand.REACH];
    }
    halfBand.midpoints(odd, 0, midpoints, frames);
    for (int i = 0; i < frames; i++) {
      out[i] = gain * (grid[2 * i + MARGIN] + midpoints[i]);
    }
  }

  /** Reads frames from between the grid's points. {@code position} is that of the first tap. */
  private static void gather(float[] grid, long position, long step, float[] out, int frames) {
    for (int i = 0; i < frames; i++) {
      int at = (int) (position >>> 32);
      int w = weightsAt(position);
      out[i] =
          (grid[at] * WEIGHTS[w] + grid[at + 1] * WEIGHTS[w + 1])
              + (grid[at + 2] * WEIGHTS[w + 2] + grid[at + 3] * WEIGHTS[w + 3])
              + (grid[at + 4] * WEIGHTS[w + 4] + grid[at + 5] * WEIGHTS[w + 5]);
      position += step;
    }
  }

  /** The reverse: shares each frame among the grid's points round it. */
  private static void scatter(float[] in, int frames, long position, long step, float[] grid) {
    for (int i = 0; i < frames; i++) {
      int at = (int) (position >>> 32);
      int w = weightsAt(position);
      float x = in[i];
      grid[at] += x * WEIGHTS[w];
      grid[at + 1] += x * WEIGHTS[w + 1];
      grid[at + 2] += x * WEIGHTS[w + 2];
      grid[at + 3] += x * WEIGHTS[w + 3];
      grid[at + 4] += x * WEIGHTS[w + 4];
      grid[at + 5] += x * WEIGHTS[w + 5];
      position += step;
    }
  }

  private static int weightsAt(long position) {
    return ((int) position >>> (32 - PHASE_BITS)) * ROW;
  }
}
