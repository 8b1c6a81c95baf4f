package dev.earshot.internal.rendering.mixer;

import dev.earshot.internal.rendering.dsp.Block;
import dev.earshot.internal.rendering.dsp.KWeighting;
import dev.earshot.internal.rendering.dsp.Portable;
import java.util.Arrays;

/**
 * The level and the loudness (ITU-R BS.1770, all channels alike) of what a bus gives. The audio
 * thread feeds it, and any thread may read it. Silence is negative infinity.
 */
public final class BusMeter {
  private static final double STEP_SECONDS = 0.1;
  private static final int PEAK_STEPS = 2;
  private static final int RMS_STEPS = 3;
  private static final int MOMENTARY_STEPS = 4;
  private static final int SHORT_TERM_STEPS = 30;

  /** More than is read, so that a reader is done before its steps are written again. */
  private static final int STEPS = 64;

  private static final double OFFSET_DB = -0.691;
  private static final double ABSOLUTE_GATE_LUFS = -70;
  private static final double RELATIVE_GATE_LU = -10;
  private static final int BINS_PER_LU = 4;
  private static final double DB_PER_NEPER = 10 / Portable.log(10);

  private final KWeighting[] filters;
  private final int stepFrames;
  private final float[] peaks = new float[STEPS];
  private final float[] powers = new float[STEPS];
  private final float[] weightedPowers = new float[STEPS];

  /** The 400 ms blocks so far, sorted by loudness from the absolute gate up. */
  private final int[] binCounts = new int[90 * BINS_PER_LU];

  private final double[] binPowers = new double[binCounts.length];
  private final float[] scaled = new float[Block.FRAMES];
  private int frames;
  private float peak;
  private double energy;
  private double weightedEnergy;
  private boolean ringing;
  private volatile float gain = 1;
  private volatile int steps;

  public BusMeter(int channels, int sampleRate) {
    filters = new KWeighting[channels];
    Arrays.setAll(filters, channel -> new KWeighting(sampleRate));
    stepFrames = (int) Math.round(STEP_SECONDS * sampleRate);
  }

  /** {@code sound} is the bus's block before its gain, which moves from one value to another. */
  void add(Buffer sound, float gainBefore, float gainAfter) {
    gain = gainAfter;
    ringing |= sound.isUsed();
    int split = Math.min(Block.FRAMES, stepFrames - frames);
    add(sound, gainBefore, gainAfter, 0, split);
    if (frames == stepFrames) {
      endStep();
      ringing |= sound.isUsed();
      add(sound, gainBefore, gainAfter, split, Block.FRAMES);
    }
  }

  private void add(Buffer sound, float gainBefore, float gainAfter, int from, int to) {
    frames += to - from;
    for (int c = 0; ringing && c < filters.length; c++) {
      Block.copy(sound.samples[c], scaled);
      Block.scale(scaled, gainBefore, gainAfter);
      for (int i = from; i < to; i++) {
        double weighted = filters[c].next(scaled[i]);
        peak = Math.max(peak, Math.abs(scaled[i]));
        energy += scaled[i] * scaled[i];
        weightedEnergy += weighted * weighted;
      }
    }
  }

  private void endStep() {
    int done = steps + 1;
    int slot = slot(done, 0);
    if (!Double.isFinite(weightedEnergy)) {
      // A game's own effect has run away, which must not break the meter for good.
      for (KWeighting filter : filters) {
        filter.clear();
      }
      peak = 0;
    }
    ringing = peak > 0;
    peaks[slot] = peak;
    powers[slot] = ringing ? (float) (energy / stepFrames / filters.length) : 0;
    weightedPowers[slot] = ringing ? (float) (weightedEnergy / stepFrames) : 0;
    double block = mean(weightedPowers, done, MOMENTARY_STEPS);
    if (done >= MOMENTARY_STEPS && lufs(block) > ABSOLUTE_GATE_LUFS) {
      int bin = bin(lufs(block));
      binCounts[bin]++;
      binPowers[bin] += block;
    }
    frames = 0;
    peak = 0;
    energy = 0;
    weightedEnergy = 0;
    steps = done;
  }

  /** All the factors of the bus's gain together: volumes, snapshots and ducking. */
  public double gain() {
    return decibels((double) gain * gain);
  }

  /** The sample peak of the last 200 ms, in dBFS. */
  public double peak() {
    return highest(PEAK_STEPS);
  }

  /** The sample peak of the last 3 seconds, in dBFS. */
  public double heldPeak() {
    return highest(SHORT_TERM_STEPS);
  }

  /** Over the last 300 ms and all channels, in dBFS. */
  public double rms() {
    return decibels(mean(powers, steps, RMS_STEPS));
  }

  /** The loudness of the last 400 ms, in LUFS. */
  public double momentary() {
    return lufs(mean(weightedPowers, steps, MOMENTARY_STEPS));
  }

  /** The loudness of the last 3 seconds, in LUFS. */
  public double shortTerm() {
    return lufs(mean(weightedPowers, steps, SHORT_TERM_STEPS));
  }

  /** The gated loudness since the meter was made, in LUFS. */
  public double integrated() {
    return steps == 0 ? lufs(0) : loudnessFrom(bin(loudnessFrom(0) + RELATIVE_GATE_LU));
  }

  private double loudnessFrom(int firstBin) {
    long count = Arrays.stream(binCounts, firstBin, binCounts.length).asLongStream().sum();
    return lufs(Arrays.stream(binPowers, firstBin, binPowers.length).sum() / Math.max(1, count));
  }

  private int bin(double lufs) {
    return (int)
        Math.max(0, Math.min(binCounts.length - 1, (lufs - ABSOLUTE_GATE_LUFS) * BINS_PER_LU));
  }

  private double highest(int count) {
    int done = steps;
    double most = 0;
    for (int age = 0; age < count; age++) {
      most = Math.max(most, peaks[slot(done, age)]);
    }
    return decibels(most * most);
  }

  private static double mean(float[] values, int done, int count) {
    double sum = 0;
    for (int age = 0; age < count; age++) {
      sum += values[slot(done, age)];
    }
    return sum / count;
  }

  private static int slot(int done, int age) {
    return Math.floorMod(done - 1 - age, STEPS);
  }

  private static double lufs(double power) {
    return OFFSET_DB + decibels(power);
  }

  private static double decibels(double power) {
    return power > 1e-12 ? DB_PER_NEPER * Portable.log(power) : Double.NEGATIVE_INFINITY;
  }
}
