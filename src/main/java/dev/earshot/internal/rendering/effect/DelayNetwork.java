package dev.earshot.internal.rendering.effect;

import dev.earshot.internal.rendering.dsp.Block;
import dev.earshot.internal.rendering.dsp.Portable;

/**
 * A stereo reverb's tail: sixteen delay lines that all feed each other, each through a shelf that
 * sets how quickly low and high sound die. Below the shelf its impulse response has an energy of 1.
 */
final class DelayNetwork {
  private static final int LINES = 16;
  private static final double SHORTEST_SECONDS = 0.011;
  private static final double LONGEST_SECONDS = 0.067;

  /** A shorter reverb than this is a smaller room, with shorter lines. */
  private static final double FULL_SIZE_SECONDS = 1.2;

  /** Each size of room is half the one before. */
  private static final int SIZES = 4;

  /** The left's and the right's, in turn. */
  private static final double[] DIFFUSER_SECONDS = {0.0029, 0.0031, 0.0047, 0.0043, 0.0073, 0.0079};

  private static final double DIFFUSION = 0.65;

  /** The bits are the signs with which the lines are fed; they are like no row of the matrix. */
  private static final int INPUT_SIGNS = 0b0111_1000_1000_1000;

  /** The rows of the matrix that are also the left and right outputs. */
  private static final int[] OUTPUT_ROWS = {6, 11};

  private static final double LOW_HERTZ = 500;
  private static final double SHELF_HERTZ = 3000;
  private static final double HIGH_HERTZ = 8000;

  /** The natural logarithm of 60 dB. */
  private static final double SIXTY_DECIBELS = 6.907755278982137;

  private final DelayLine[] lines = new DelayLine[LINES];
  private final int[][] lengthsBySize = new int[SIZES][LINES];
  private final Tap size;
  private final float[] atOldSize = new float[Block.FRAMES];
  private final Shelf[] shelves = new Shelf[LINES];

  /** For the block after a tuning, which fades from the old sound to the new. */
  private final Shelf[] oldShelves = new Shelf[LINES];

  private final float[][] oldRows = new float[LINES][Block.FRAMES];
  private final float[] oldDiffusions = new float[DIFFUSER_SECONDS.length];
  private final DelayLine[] diffusers = new DelayLine[DIFFUSER_SECONDS.length];
  private final int[] diffuserLengths = new int[DIFFUSER_SECONDS.length];
  private final float[] diffusions = new float[DIFFUSER_SECONDS.length];
  private final float[][] rows = new float[LINES][Block.FRAMES];
  private final int sampleRate;

  /** The shelf's frequency, warped, and the squares of the two others as multiples of it. */
  private final double corner;

  private final double low;
  private final double high;
  private double lowSeconds;
  private double highSeconds;

  /** The size that the shelves are tuned for, or -1 if the times have changed. */
  private int tunedSize = -1;

  private boolean retuned;
  private boolean running;
  private float gainBefore;
  private float gain;

  /** A first-order filter in a line. */
  private static final class Shelf {
    float b0;
    float b1;
    float a1;
    float state;

    void copyFrom(Shelf other) {
      b0 = other.b0;
      b1 = other.b1;
      a1 = other.a1;
      state = other.state;
    }
  }

  DelayNetwork(int sampleRate) {
    this.sampleRate = sampleRate;
    size = new Tap(sampleRate);
    double spread = Portable.log(LONGEST_SECONDS / SHORTEST_SECONDS) / (LINES - 1);
    for (int halvings = 0; halvings < SIZES; halvings++) {
      double frames = (double) sampleRate / (1 << halvings);
      int length = 0;
      for (int i = 0; i < LINES; i++) {
        length = prime(Math.max(length + 1, SHORTEST_SECONDS * Portable.exp(spread * i) * frames));
        lengthsBySize[halvings][i] = length;
      }
    }
    for (int i = 0; i < LINES; i++) {
      lines[i] = new DelayLine(lengthsBySize[0][i]);
      shelves[i] = new Shelf();
      oldShelves[i] = new Shelf();
    }
    for (int i = 0; i < diffusers.length; i++) {
      diffuserLengths[i] = prime(DIFFUSER_SECONDS[i] * sampleRate);
      diffusers[i] = new DelayLine(diffuserLengths[i]);
    }

    double top = Math.min(HIGH_HERTZ, 0.45 * sampleRate);
    corner = warped(SHELF_HERTZ * top / HIGH_HERTZ);
    low = StrictMath.pow(warped(LOW_HERTZ) / corner, 2);
    high = StrictMath.pow(warped(top) / corner, 2);
  }

  /** At least a block, so that a whole block can be read before it is written. */
  private static int prime(double least) {
    int number = (int) Math.max(Block.FRAMES, least);
    for (int factor = 2; factor * factor <= number; factor++) {
      if (number % factor == 0) {
        return prime(number + 1);
      }
    }
    return number;
  }

  private double warped(double hertz) {
    return StrictMath.tan(Math.PI * hertz / sampleRate);
  }

  /** The most frames for which sound can be inside without any coming out. */
  int memory() {
    return 2 * lengthsBySize[0][LINES - 1];
  }

  /** Sets the times in which 500 Hz and 8 kHz fall by 60 dB. */
  void decayIn(double lowTime, double highTime) {
    lowSeconds = lowTime;
    highSeconds = highTime;
    tunedSize = -1;
    int halvings = 0;
    while (halvings < SIZES - 1 && lowTime * (1 << halvings) < FULL_SIZE_SECONDS) {
      halvings++;
    }
    size.aim(halvings);
  }

  private void tune() {
    tunedSize = size.to();
    int[] lengths = lengthsBySize[tunedSize];
    double lowRate = SIXTY_DECIBELS / (lowSeconds * sampleRate);
    double highRate = SIXTY_DECIBELS / (highSeconds * sampleRate);
    retuned = running;
    gainBefore = gain;
    System.arraycopy(diffusions, 0, oldDiffusions, 0, diffusions.length);
    double kept = 0;
    for (int i = 0; i < LINES; i++) {
      oldShelves[i].copyFrom(shelves[i]);
      double lowGain = Portable.exp(-lowRate * lengths[i]);
      tune(shelves[i], lowGain, Portable.exp(2 * (lowRate - highRate) * lengths[i]));
      kept += lowGain * lowGain / LINES;
    }
    gain = (float) Math.sqrt((1 - kept) / kept);
    // A diffuser rings too, and must die sooner than the treble does.
    for (int i = 0; i < diffusers.length; i++) {
      diffusions[i] = (float) Math.min(DIFFUSION, Portable.exp(-2 * highRate * diffuserLengths[i]));
    }
  }

  /**
   * The shelf's power is g² (1 + ur) / (1 + u / r), where u is the squared frequency as a multiple
   * of the corner. This solves for the r that gives 8 kHz {@code powerRatio} times the power of 500
   * Hz, as far as a first order can.
   */
  private void tune(Shelf shelf, double lowGain, double powerRatio) {
    double q = Math.max(powerRatio, 3 * low / high);
    double a = high - q * low;
    double b = (1 + high * low) * (1 - q);
    double r = (Math.sqrt(b * b - 4 * a * (low - q * high)) - b) / (2 * a);
    // However deep the shelf, the bass lasts at most twice as long as 500 Hz.
    double bass = Math.min(lowGain * Math.sqrt((1 + low / r) / (1 + low * r)), Math.sqrt(lowGain));

    double zero = Math.sqrt(r) / corner;
    double pole = 1 / (Math.sqrt(r) * corner);
    double scale = bass / Math.sqrt(LINES) / (1 + pole);
    shelf.b0 = (float) (scale * (1 + zero));
    shelf.b1 = (float) (scale * (1 - zero));
    shelf.a1 = (float) ((1 - pole) / (1 + pole));
  }

  /** Replaces a stereo block with its reverb. */
  void process(float[][] sides) {
    size.step(!running);
    if (tunedSize != size.to()) {
      tune();
    }
    for (int i = 0; i < diffusers.length; i++) {
      diffusers[i].read(diffuserLengths[i], rows[0]);
      Block.line(rows[1], retuned ? oldDiffusions[i] : diffusions[i], diffusions[i]);
      allpass(sides[i % 2], rows[0], rows[1]);
      diffusers[i].write(rows[0]);
    }
    // On the way in, so that a new decay time does not change the level of what already rings.
    for (float[] side : sides) {
      Block.scale(side, retuned ? gainBefore : gain, gain);
    }

    readLines(shelves, rows);
    if (retuned) {
      readLines(oldShelves, oldRows);
      for (int i = 0; i < LINES; i++) {
        Block.crossfade(oldRows[i], rows[i]);
      }
    }
    retuned = false;
    running = true;

    for (int i = 0; i < LINES; i += 4) {
      hadamard(rows[i], rows[i + 1], rows[i + 2], rows[i + 3]);
    }
    for (int i = 0; i < 4; i++) {
      hadamard(rows[i], rows[i + 4], rows[i + 8], rows[i + 12]);
    }

    for (int i = 0; i < LINES; i++) {
      if (i != OUTPUT_ROWS[0] && i != OUTPUT_ROWS[1]) {
        feed(i, sides[i % 2], rows[i]);
      }
    }
    for (int side = 0; side < 2; side++) {
      feed(OUTPUT_ROWS[side], sides[side], sides[side]);
      Block.copy(rows[OUTPUT_ROWS[side]], sides[side]);
    }
  }

  private void readLines(Shelf[] through, float[][] into) {
    for (int i = 0; i < LINES; i++) {
      lines[i].read(lengthsBySize[size.to()][i], into[i]);
      if (size.isMoving()) {
        lines[i].read(lengthsBySize[size.from()][i], atOldSize);
        size.blend(atOldSize, into[i]);
      }
    }
    for (int i = 0; i < LINES; i += 4) {
      damp(through, into, i);
    }
  }

  /** Writes a line's row and its input to the line, by way of {@code sum}. */
  private void feed(int line, float[] input, float[] sum) {
    float sign = (INPUT_SIGNS >> line & 1) == 0 ? 1 : -1;
    float[] row = rows[line];
    for (int i = 0; i < Block.FRAMES; i++) {
      sum[i] = DelayLine.flush(row[i] + sign * input[i]);
    }
    lines[line].write(sum);
  }

  /** Leaves in {@code delayed} what the diffuser is to remember. */
  private static void allpass(float[] sound, float[] delayed, float[] diffusion) {
    for (int i = 0; i < Block.FRAMES; i++) {
      float old = delayed[i];
      float fed = DelayLine.flush(sound[i] + diffusion[i] * old);
      delayed[i] = fed;
      sound[i] = old - diffusion[i] * fed;
    }
  }

  /** A filter waits on its own last sample, so four take little longer than one. */
  private static void damp(Shelf[] shelves, float[][] rows, int first) {
    Shelf p = shelves[first];
    Shelf q = shelves[first + 1];
    Shelf r = shelves[first + 2];
    Shelf s = shelves[first + 3];
    float[] px = rows[first];
    float[] qx = rows[first + 1];
    float[] rx = rows[first + 2];
    float[] sx = rows[first + 3];
    float pz = p.state;
    float qz = q.state;
    float rz = r.state;
    float sz = s.state;
    for (int i = 0; i < Block.FRAMES; i++) {
      float x = px[i];
      float y = p.b0 * x + pz;
      px[i] = y;
      pz = p.b1 * x - p.a1 * y;
      x = qx[i];
      y = q.b0 * x + qz;
      qx[i] = y;
      qz = q.b1 * x - q.a1 * y;
      x = rx[i];
      y = r.b0 * x + rz;
      rx[i] = y;
      rz = r.b1 * x - r.a1 * y;
      x = sx[i];
      y = s.b0 * x + sz;
      sx[i] = y;
      sz = s.b1 * x - s.a1 * y;
    }
    p.state = DelayLine.flush(pz);
    q.state = DelayLine.flush(qz);
    r.state = DelayLine.flush(rz);
    s.state = DelayLine.flush(sz);
  }

  private static void hadamard(float[] a, float[] b, float[] c, float[] d) {
    for (int i = 0; i < Block.FRAMES; i++) {
      float p = a[i] + b[i];
      float q = a[i] - b[i];
      float r = c[i] + d[i];
      float s = c[i] - d[i];
      a[i] = p + r;
      b[i] = q + s;
      c[i] = p - r;
      d[i] = q - s;
    }
  }

  void clear() {
    running = false;
    for (int i = 0; i < LINES; i++) {
      lines[i].clear();
      shelves[i].state = 0;
    }
    for (DelayLine diffuser : diffusers) {
      diffuser.clear();
    }
  }

  void copyFrom(DelayNetwork other) {
    for (int i = 0; i < lines.length; i++) {
      lines[i].copyFrom(other.lines[i]);
    }
    for (int i = 0; i < shelves.length; i++) {
      shelves[i].copyFrom(other.shelves[i]);
    }
    for (int i = 0; i < diffusers.length; i++) {
      diffusers[i].copyFrom(other.diffusers[i]);
    }
    System.arraycopy(other.diffusions, 0, diffusions, 0, diffusions.length);
    size.copyFrom(other.size);
    lowSeconds = other.lowSeconds;
    highSeconds = other.highSeconds;
    tunedSize = other.tunedSize;
    running = other.running;
    gain = other.gain;
  }
}
