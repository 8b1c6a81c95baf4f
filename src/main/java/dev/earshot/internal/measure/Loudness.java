package dev.earshot.internal.measure;

import dev.earshot.internal.rendering.dsp.KWeighting;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Loudness of mono or stereo sound by ITU-R BS.1770, in LUFS. Silence is negative infinity. */
public final class Loudness {
  private static final double OFFSET_DB = -0.691;
  private static final double ABSOLUTE_GATE_LUFS = -70;
  private static final double RELATIVE_GATE_LU = -10;
  private static final int STEPS_A_SECOND = 100;
  private static final int BLOCK_STEPS = 40;
  private static final int HOP_STEPS = 10;

  /** The weighted energy of each 10 ms step. */
  private final double[] stepEnergy;

  private final int wholeSteps;

  public Loudness(Waveform sound) {
    long rate = sound.sampleRate();
    wholeSteps = (int) ((long) sound.frames() * STEPS_A_SECOND / rate);
    stepEnergy = new double[Math.max(BLOCK_STEPS, wholeSteps + 1)];
    for (int channel = 0; channel < sound.channels(); channel++) {
      KWeighting filter = new KWeighting(sound.sampleRate());
      for (int frame = 0; frame < sound.frames(); frame++) {
        double weighted = filter.next(sound.at(frame, channel));
        int step = (int) ((long) frame * STEPS_A_SECOND / rate);
        stepEnergy[step] += weighted * weighted / (double) rate;
      }
    }
  }

  /** Gated, over the whole sound. One shorter than a 400 ms block is filled up with silence. */
  public double integrated() {
    double[] blocks = blockPowers(HOP_STEPS, Math.max(BLOCK_STEPS, wholeSteps));
    double gate = meanAbove(blocks, ABSOLUTE_GATE_LUFS) + RELATIVE_GATE_LU;
    return meanAbove(blocks, Math.max(gate, ABSOLUTE_GATE_LUFS));
  }

  /** The loudest 400 ms, which suits a short sound: silence around it changes nothing. */
  public double momentaryMax() {
    double[] blocks = blockPowers(1, stepEnergy.length);
    double loudest = lufs(Arrays.stream(blocks).max().orElse(0));
    return loudest < 2 * Waveform.SILENCE_DB ? Double.NEGATIVE_INFINITY : loudest;
  }

  private double[] blockPowers(int hop, int steps) {
    return IntStream.rangeClosed(0, Math.floorDiv(steps - BLOCK_STEPS, hop))
        .map(block -> BLOCK_STEPS + block * hop)
        .mapToDouble(end -> Arrays.stream(stepEnergy, end - BLOCK_STEPS, end).sum())
        .map(energy -> energy * STEPS_A_SECOND / BLOCK_STEPS)
        .toArray();
  }

  private static double meanAbove(double[] powers, double gate) {
    return lufs(Arrays.stream(powers).filter(power -> !(lufs(power) <= gate)).average().orElse(0));
  }

  private static double lufs(double power) {
    return OFFSET_DB + Decibels.ofPower(power);
  }
}
