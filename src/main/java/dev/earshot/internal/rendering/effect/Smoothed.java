package dev.earshot.internal.rendering.effect;

import dev.earshot.internal.rendering.dsp.Block;

/** One of an effect's numbers, which moves in a straight line across a block. */
final class Smoothed {
  private double from = Double.NaN;
  private double to = Double.NaN;

  /** The first value is there at once. */
  void set(double value) {
    from = Double.isNaN(to) ? value : to;
    to = value;
  }

  /** Its value at the start of the block. */
  double from() {
    return from;
  }

  /** Its value at the end of the block. */
  double to() {
    return to;
  }

  /** Its value at a frame of the block. */
  float at(int frame) {
    return (float) (from + (to - from) * frame / Block.FRAMES);
  }

  /** Taking this as a mix, makes {@code dry} into (1 - mix) × dry + mix × wet. */
  void mix(float[] wet, float[] dry) {
    Block.scale(dry, (float) (1 - from), (float) (1 - to));
    Block.add(wet, (float) from, (float) to, dry);
  }

  boolean isMoving() {
    return from != to;
  }

  void copyFrom(Smoothed other) {
    from = other.from;
    to = other.to;
  }
}
