package dev.earshot.internal.rendering.panner;

import dev.earshot.internal.rendering.dsp.Portable;

/** Shares a voice between left and right, at equal power. */
public final class StereoPanner implements Panner {
  public static final StereoPanner INSTANCE = new StereoPanner();

  private StereoPanner() {}

  @Override
  public void pan(Direction direction, double gain, float[] gains) {
    pan(direction.pan(), gain, gains, 0);
  }

  /** The same for the pair of channels that begins at {@code left}. */
  public static void pan(double pan, double gain, float[] gains, int left) {
    double angle = (pan + 1) * (Math.PI / 4);
    gains[left] = (float) (Double.isNaN(pan) ? gain : gain * Portable.cos(angle));
    gains[left + 1] = (float) (Double.isNaN(pan) ? gain : gain * Portable.sin(angle));
  }
}
