package dev.earshot.internal.rendering.effect;

import dev.earshot.internal.rendering.dsp.Block;
import dev.earshot.internal.rendering.dsp.Portable;
import java.math.BigInteger;

/**
 * One channel of reverb: a feedback delay network with the energy and decay of a browser's
 * convolver over noise shaped by (1 - t / seconds)^decay, at a tenth of a convolution's cost.
 */
final class DelayNetwork {
  private static final int LINES = 16;
  private static final double SHORTEST_SECONDS = 0.011;
  private static final double LONGEST_SECONDS = 0.071;
  private static final double[] DIFFUSER_SECONDS = {0.0013, 0.0029, 0.0047, 0.0079};
  private static final float DIFFUSION = 0.65f;

  /** The energy of each second of a browser's normalized impulse response. */
  private static final double ENERGY_PER_SECOND = 0.0633;

  /** An exponential meets the shaped decay at this share of its length. */
  private static final double MATCHED_AT = 0.45;

  /** The bits are the signs with which the lines are fed and tapped; neither is a Hadamard row. */
  private static final int INPUT_SIGNS = 0b0111_1000_1000_1000;

  private static final int OUTPUT_SIGNS = 0b0110_0011_0101_0000;

  private static final float INAUDIBLE = 1e-5f;
  private static final float DENORMAL_GUARD = 1e-18f;

  private final DelayLine[] lines = new DelayLine[LINES];
  private final DelayLine[] diffusers = new DelayLine[DIFFUSER_SECONDS.length];
  private final float[] losses = new float[LINES];
  private final float[][] rows = new float[LINES][Block.FRAMES];
  private final float[] input = new float[Block.FRAMES];
  private final float[] output = new float[Block.FRAMES];
  private final float outputGain;
  private final int quietBlocksToRest;
  private int quietBlocks;

  /** Each {@code variant} has other delays, so that channels do not correlate. */
  DelayNetwork(double seconds, double decay, double wet, int sampleRate, int variant) {
    double stretch = Math.min(1, seconds) * (1 + 0.037 * variant) * sampleRate;
    double energySlope = (2 * decay + 1) * Portable.log(1 - MATCHED_AT) / (MATCHED_AT * seconds);
    double spread = Portable.log(LONGEST_SECONDS / SHORTEST_SECONDS) / (LINES - 1);
    double keptEnergy = 0;
    int length = Block.FRAMES;
    for (int i = 0; i < LINES; i++) {
      length = prime(Math.max(length + 1, SHORTEST_SECONDS * Portable.exp(spread * i) * stretch));
      lines[i] = new DelayLine(length);
      double loss = Portable.exp(energySlope / 2 * length / sampleRate);
      keptEnergy += loss * loss / LINES;
      losses[i] = (float) (loss / Math.sqrt(LINES));
    }
    for (int i = 0; i < diffusers.length; i++) {
      diffusers[i] = new DelayLine(prime(DIFFUSER_SECONDS[i] * stretch));
    }
    double energy = keptEnergy / (1 - keptEnergy);
    outputGain = (float) (wet * Math.sqrt(ENERGY_PER_SECOND * seconds / energy));
    quietBlocksToRest = 2 * length / Block.FRAMES;
    quietBlocks = quietBlocksToRest;
  }

  private static int prime(double least) {
    return BigInteger.valueOf(Math.max(1, (long) least - 1)).nextProbablePrime().intValue();
  }

  public boolean isRinging() {
    return quietBlocks < quietBlocksToRest;
  }

  /** Adds the reverb of {@code send} to {@code sum}. */
  public void process(float[] send, float[] sum) {
    boolean fed = Block.peak(send) > INAUDIBLE;
    if (!fed && !isRinging()) {
      return;
    }
    Block.copy(send, input);
    for (DelayLine diffuser : diffusers) {
      diffuser.allpass(input);
    }
    Block.clear(output);
    for (int i = 0; i < LINES; i++) {
      lines[i].read(rows[i]);
      Block.scale(rows[i], losses[i], losses[i]);
      float tap = sign(OUTPUT_SIGNS, i) * outputGain;
      Block.add(rows[i], tap, tap, output);
    }
    mixRows();
    for (int i = 0; i < LINES; i++) {
      float feed = sign(INPUT_SIGNS, i);
      Block.add(input, feed, feed, rows[i]);
      lines[i].write(rows[i]);
    }
    Block.add(output, sum);
    quietBlocks = fed || Block.peak(output) > INAUDIBLE ? 0 : quietBlocks + 1;
    if (!isRinging()) {
      clear();
    }
  }

  public void clear() {
    quietBlocks = quietBlocksToRest;
    for (DelayLine line : lines) {
      Block.clear(line.samples);
    }
    for (DelayLine diffuser : diffusers) {
      Block.clear(diffuser.samples);
    }
  }

  private static float sign(int bits, int line) {
    return ((bits >> line) & 1) == 0 ? 1 : -1;
  }

  /** A Hadamard transform: every line feeds every other, and no energy is lost. */
  private void mixRows() {
    for (int span = 1; span < LINES; span *= 2) {
      for (int i = 0; i < LINES; i++) {
        if ((i & span) == 0) {
          butterfly(rows[i], rows[i + span]);
        }
      }
    }
  }

  private static void butterfly(float[] a, float[] b) {
    for (int i = 0; i < Block.FRAMES; i++) {
      float x = a[i];
      float y = b[i];
      a[i] = x + y;
      b[i] = x - y;
    }
  }

  private static final class DelayLine {
    final float[] samples;
    private int at;

    DelayLine(int length) {
      samples = new float[length];
    }

    void read(float[] block) {
      int first = Math.min(Block.FRAMES, samples.length - at);
      System.arraycopy(samples, at, block, 0, first);
      System.arraycopy(samples, 0, block, first, Block.FRAMES - first);
    }

    void write(float[] block) {
      int first = Math.min(Block.FRAMES, samples.length - at);
      System.arraycopy(block, 0, samples, at, first);
      System.arraycopy(block, first, samples, 0, Block.FRAMES - first);
      at = (at + Block.FRAMES) % samples.length;
    }

    void allpass(float[] block) {
      int position = at;
      for (int i = 0; i < Block.FRAMES; i++) {
        float delayed = samples[position];
        float fed = (block[i] + DIFFUSION * delayed + DENORMAL_GUARD) - DENORMAL_GUARD;
        samples[position] = fed;
        block[i] = delayed - DIFFUSION * fed;
        position = position + 1 == samples.length ? 0 : position + 1;
      }
      at = position;
    }
  }
}
