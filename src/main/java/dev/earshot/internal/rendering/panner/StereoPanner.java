package dev.earshot.internal.rendering.panner;

import dev.earshot.internal.rendering.dsp.Portable;

/** Shares a voice between left and right, at equal power. */
public final class StereoPanner implements Panner {
  public static final StereoPanner INSTANCE = new StereoPanner();

  private StereoPanner() {}

  @Override
  public void pan(Direction direction, double gain, float[] gains) {
    pan(direction.pan, gain, gains, 0);
  }

  /** The same for the pair of channels that begins at {@code left}. */
  public static void pan(double pan, double gain, float[] gains, int left) {
    double angle = (pan + 1) * (Math.PI / 4);
    gains[left] = (float) (Double.isNaN(pan) ? gain : gain * Portable.cos(angle));
    gains[left + 1] = (float) (Double.isNaN(pan) ? gain : gain * Portable.sin(angle));
  }

  /** What a balance leaves of a stereo take's left (0) or right (1): it turns the far side down. */
  public static double balance(double pan, int side) {
    double away = side == 0 ? pan : -pan;
    return away >= 1 ? 0 : away > 0 ? Portable.cos(away * Math.PI / 2) : 1;
  }
}
