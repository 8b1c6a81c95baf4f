package dev.earshot.internal.rendering.panner;

import dev.earshot.internal.rendering.dsp.Portable;

/** Shares a voice between the two 7.1 speakers on either side of its bearing, at equal power. */
public final class SurroundPanner implements Panner {
  public static final SurroundPanner INSTANCE = new SurroundPanner();

  /** Direct stereo, then 7.1 in OpenAL's order. */
  public static final int CHANNELS = 10;

  /** The ring of speakers, clockwise from behind and once more round: degrees, and channel. */
  private static final double[] DEGREES = {-210, -150, -90, -30, 0, 30, 90, 150, 210};

  private static final int[] CHANNEL = {7, 6, 8, 2, 4, 3, 9, 7, 6};
  private static final int RING = 7;

  private SurroundPanner() {}

  @Override
  public boolean needsBearing() {
    return true;
  }

  @Override
  public void pan(Direction direction, double gain, float[] gains) {
    if (Double.isNaN(direction.bearing)) {
      StereoPanner.INSTANCE.pan(direction, gain, gains);
      return;
    }
    share(direction.bearing, direction.focus, 1 - direction.focus, gain, gains, 0);
  }

  /**
   * Gives a ring, {@code offset} channels on, one power from the bearing and one from all round.
   */
  static void share(
      double bearing, double aimed, double diffuse, double gain, float[] gains, int offset) {
    double degrees = Math.toDegrees(bearing);
    int next = 1;
    while (next < DEGREES.length - 1 && DEGREES[next] < degrees) {
      next++;
    }
    double share = (degrees - DEGREES[next - 1]) / (DEGREES[next] - DEGREES[next - 1]);
    double toNext = Portable.sin(share * Math.PI / 2);
    for (int i = 1; i <= RING; i++) {
      int channel = CHANNEL[i];
      double power =
          channel == CHANNEL[next]
              ? toNext * toNext
              : channel == CHANNEL[next - 1] ? Math.max(0, 1 - toNext * toNext) : 0;
      gains[offset + channel] = (float) (gain * Math.sqrt(aimed * power + diffuse / RING));
    }
  }
}
