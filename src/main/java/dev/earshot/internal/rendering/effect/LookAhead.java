package dev.earshot.internal.rendering.effect;

import dev.earshot.internal.rendering.dsp.Block;
import dev.earshot.internal.rendering.dsp.Portable;
import java.util.Arrays;

/**
 * A limiter's delayed path. It finds the true peaks as the sound comes in, and brings the gain down
 * smoothly before each goes out. The gain moves in straight lines, a step of 16 frames at a time.
 */
final class LookAhead {
  static final double LONGEST_SECONDS = 0.1;

  /** The oversampler's delay, so that the peaks are known exactly one step late. */
  private static final int STEP = Oversampler.DELAY;

  private static final int STEPS = Block.FRAMES / STEP;
  private static final int FEWEST_STEPS = 4;

  /** Allows for the peaks that the oversampler reads too low: 0.15 dB. */
  private static final float MARGIN = 0.983f;

  private final DelayLine[] lines;
  private final Oversampler[] oversamplers;
  private final float[] lastPeaks;

  /** For each step, the share that its peak needs taken off, and the same with hold and release. */
  private final DelayLine cuts;

  private final DelayLine heldCuts;
  private final float[][] phases = new float[Oversampler.FACTOR][Block.FRAMES];
  private final float[] doubt = new float[Block.FRAMES];
  private final float[] peaks = new float[STEPS];
  private final float[] gains = new float[Block.FRAMES];
  private final int holdSteps;
  private final float kept;
  private float cut;
  private int held;

  LookAhead(int channels, int sampleRate, double holdSeconds, double releaseSeconds) {
    int longest = frames(LONGEST_SECONDS, sampleRate) + Block.FRAMES;
    lines = new DelayLine[channels];
    oversamplers = new Oversampler[channels];
    lastPeaks = new float[channels];
    Arrays.setAll(lines, c -> new DelayLine(longest));
    Arrays.setAll(oversamplers, c -> new Oversampler());
    cuts = new DelayLine(longest / STEP + 1);
    heldCuts = new DelayLine(longest / STEP + 1);
    holdSteps = (int) (holdSeconds * sampleRate / STEP);
    kept = (float) Portable.exp(-STEP / (releaseSeconds * sampleRate));
  }

  /** The nearest delay that it can have. */
  static int frames(double seconds, int sampleRate) {
    return STEP * (int) Math.max(FEWEST_STEPS, Math.round(seconds * sampleRate / STEP));
  }

  boolean isRecovering() {
    return cut > 0;
  }

  /** Takes the next block. */
  void feed(float[][] channels, float ceiling) {
    float most = ceiling * MARGIN;
    Arrays.fill(peaks, 0f);
    for (int c = 0; c < channels.length; c++) {
      lines[c].write(channels[c]);
      oversamplers[c].feed(channels[c]);
      float peak = Block.peak(channels[c]);
      if (Math.max(peak, lastPeaks[c]) * Oversampler.OVERSHOOT > most) {
        findPeaks(oversamplers[c]);
      }
      lastPeaks[c] = peak;
    }

    for (float peak : peaks) {
      float needed = peak > most ? 1 - most / peak : 0;
      if (held > 0) {
        held--;
      } else {
        cut = cut < 1e-4f ? 0 : cut * kept;
      }
      if (needed > 0 && 1 - needed < (1 - cut) * 1.01f) {
        cut = Math.max(cut, needed);
        held = holdSteps;
      }
      cuts.write(needed);
      heldCuts.write(cut);
    }
  }

  private void findPeaks(Oversampler oversampler) {
    oversampler.up(phases);
    oversampler.doubt(doubt);
    float[] largest = phases[0];
    for (float[] phase : phases) {
      for (int i = 0; i < Block.FRAMES; i++) {
        largest[i] = Math.max(Math.abs(largest[i]), Math.abs(phase[i]));
      }
    }
    for (int step = 0; step < STEPS; step++) {
      float peak = 0;
      float unsure = 0;
      for (int i = step * STEP; i < (step + 1) * STEP; i++) {
        peak = Math.max(peak, largest[i]);
        unsure = Math.max(unsure, Math.abs(doubt[i]));
      }
      peaks[step] = Math.max(peaks[step], peak + 1.5f * unsure);
    }
  }

  /** Gives the last block that was fed as it sounds with a delay that {@link #frames} gave. */
  void read(int delay, float[][] channels) {
    int ahead = delay / STEP - 1;
    float from = gainBefore(ahead + STEPS, ahead);
    for (int step = 0; step < STEPS; step++) {
      float to = gainBefore(ahead + STEPS - step - 1, ahead);
      for (int i = 0; i < STEP; i++) {
        gains[step * STEP + i] = from + (to - from) * i / STEP;
      }
      from = to;
    }
    for (int c = 0; c < channels.length; c++) {
      lines[c].read(delay + Block.FRAMES, channels[c]);
      Block.multiply(channels[c], gains);
    }
  }

  /**
   * The gain at the start of the step that came in so many steps ago: the mean, over every reach up
   * to {@code ahead}, of the least gain within that reach. It is never more than the step allows,
   * and it levels off before a peak, which therefore keeps its shape.
   */
  private float gainBefore(int ago, int ahead) {
    float deepest = heldCuts.read(ago);
    double sum = 0;
    for (int k = 0; k < ahead; k++) {
      deepest = Math.max(deepest, cuts.read(ago - k));
      sum += deepest;
    }
    return (float) (1 - sum / ahead);
  }

  void copyFrom(LookAhead other) {
    for (int i = 0; i < lines.length; i++) {
      lines[i].copyFrom(other.lines[i]);
    }
    for (int i = 0; i < oversamplers.length; i++) {
      oversamplers[i].copyFrom(other.oversamplers[i]);
    }
    System.arraycopy(other.lastPeaks, 0, lastPeaks, 0, lastPeaks.length);
    cuts.copyFrom(other.cuts);
    heldCuts.copyFrom(other.heldCuts);
    cut = other.cut;
    held = other.held;
  }
}
