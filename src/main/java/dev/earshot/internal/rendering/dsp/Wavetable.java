package dev.earshot.internal.rendering.dsp;

/**
 * One cycle, whose length is a power of two, as the lines between its points. A line's value is
 * {@code base + slope * phase}, with a whole turn 2³², so that reading needs no fraction.
 */
final class Wavetable {
  final int harmonics;

  private final float[] bases;
  private final float[] slopes;

  /** Turns a phase into an index. */
  private final int shift;

  Wavetable(float[] cycle, int harmonics) {
    this.harmonics = harmonics;
    shift = Integer.numberOfLeadingZeros(cycle.length) + 1;
    bases = new float[cycle.length];
    slopes = new float[cycle.length];
    for (int i = 0; i < cycle.length; i++) {
      double rise = (double) cycle[(i + 1) % cycle.length] - cycle[i];
      slopes[i] = (float) (rise * cycle.length / 0x1p32);
      bases[i] = (float) (cycle[i] - (double) slopes[i] * (i << shift));
    }
  }

  float read(int phase) {
    int point = phase >>> shift;
    return bases[point] + slopes[point] * (float) phase;
  }

  /** Reads a block, with a step from frame to frame that changes evenly. */
  void line(float[] out, int start, int firstStep, int stepChange) {
    int phase = start;
    int step = firstStep;
    for (int i = 0; i < Block.FRAMES; i++) {
      out[i] = read(phase);
      phase += step;
      step += stepChange;
    }
  }

  /** Reads from frame {@code first} on, at a frequency for each frame, and gives the next phase. */
  int follow(float[] out, int first, int start, float[] frequencies) {
    int phase = start;
    for (int i = first; i < Block.FRAMES; i++) {
      out[i] = read(phase);
      phase += (int) (long) (frequencies[i] * 0x1p32f);
    }
    return phase;
  }
}
