package dev.earshot.internal.rendering.panner;

import dev.earshot.internal.rendering.dsp.Portable;

/**
 * Shares a voice between the 7.1 ring and a copy of it 45 degrees above or below. On the horizon it
 * gives what {@link SurroundPanner} gives.
 */
public final class HeightPanner implements Panner {
  public static final HeightPanner INSTANCE = new HeightPanner();

  /** Direct stereo, then 7.1 on the horizon, above it and below it. */
  public static final int CHANNELS = 26;

  private static final int DIRECT = 2;
  private static final int RING = 8;
  private static final int CENTRE = 4;
  private static final double RING_ELEVATION = Math.PI / 4;

  private HeightPanner() {}

  /** Whether a channel is a ring's centre. Of the others, the even ones are on the left. */
  public static boolean isCentre(int channel) {
    return channel % RING == CENTRE;
  }

  @Override
  public boolean needsBearing() {
    return true;
  }

  @Override
  public void pan(Direction direction, double gain, float[] gains) {
    if (Double.isNaN(direction.bearing) || direction.elevation == 0) {
      SurroundPanner.INSTANCE.pan(direction, gain, gains);
      return;
    }
    double steepness = Math.abs(direction.elevation);
    double clarity = direction.clarity;
    double rise = Portable.sin(Math.min(1, steepness / RING_ELEVATION) * Math.PI / 2);
    double lifted = Math.min(1, rise * rise) * clarity;
    // Past the outer ring, a sound closes in on the pole amid all of its speakers.
    double focus = Math.max(0, Math.min(1, Portable.cos(steepness) * Math.sqrt(2)));
    int outer = direction.elevation > 0 ? RING : 2 * RING;
    SurroundPanner.share(direction.bearing, clarity - lifted, 1 - clarity, 1, gains, 0);
    SurroundPanner.share(direction.bearing, lifted * focus, lifted * (1 - focus), 1, gains, outer);

    // Speakers one above the other add in phase: nearly at the ears, and wholly if they are folded.
    double power = 0;
    for (int c = DIRECT; c < DIRECT + RING; c++) {
      double column = gains[c] + gains[c + outer];
      power += column * column;
    }
    double scale = gain / Math.sqrt(power);
    for (int c = DIRECT; c < CHANNELS; c++) {
      gains[c] = (float) (gains[c] * scale);
    }
  }
}
