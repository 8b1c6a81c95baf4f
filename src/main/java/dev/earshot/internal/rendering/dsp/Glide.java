package dev.earshot.internal.rendering.dsp;

/** A value that approaches its target exponentially, a block at a time. */
public final class Glide {
  private static final double NEAR_ENOUGH = 1e-6;

  private final double kept;
  private double value;
  private double target;

  /** Takes the result of {@link #kept}. */
  public Glide(double value, double kept) {
    this.value = value;
    this.target = value;
    this.kept = kept;
  }

  /** The share of the way that remains after one block, for a time constant in seconds. */
  public static double kept(double seconds, int sampleRate) {
    return seconds <= 0 ? 0 : Portable.exp(-Block.FRAMES / (seconds * sampleRate));
  }

  /** One block's move; it arrives exactly, so that work at rest can be skipped. */
  public static double toward(double target, double value, double kept) {
    double gap = (value - target) * kept;
    return Math.abs(gap) < NEAR_ENOUGH ? target : target + gap;
  }

  public double value() {
    return value;
  }

  public void aim(double next) {
    target = next;
  }

  public void jump() {
    value = target;
  }

  /** Moves on by one block, and says whether the value changed. */
  public boolean step() {
    if (value == target) {
      return false;
    }
    value = toward(target, value, kept);
    return true;
  }

  public void copyFrom(Glide other) {
    value = other.value;
    target = other.target;
  }
}
