package dev.earshot.internal.rendering.decode.mp3;

/** Turns mid and side, or one signal and a position for each band, into left and right. */
final class JointStereo {
  private static final float HALF_POWER = (float) StrictMath.sqrt(0.5);
  private static final int MPEG1_POSITIONS = 7;
  private static final int ALL_WINDOWS = (1 << Bands.WINDOWS) - 1;

  private final boolean mpeg1;
  private final float[] left;
  private final float[] right;

  JointStereo(boolean mpeg1, float[] left, float[] right) {
    this.mpeg1 = mpeg1;
    this.left = left;
    this.right = right;
  }

  void midSide(int from, int to) {
    for (int i = from; i < to; i++) {
      float mid = left[i];
      left[i] = (mid + right[i]) * HALF_POWER;
      right[i] = (mid - right[i]) * HALF_POWER;
    }
  }

  /** Above the right channel's last line in each window, its scale factors are positions. */
  void intensity(Granule granule, ScaleFactors positions, boolean midSideElsewhere) {
    Bands bands = granule.bands;
    int stride = bands.allLong() ? 1 : Bands.WINDOWS;
    int windowsInUse = 0;
    for (int band = bands.count - 1; band >= 0; band--) {
      int from = bands.start(band);
      int to = bands.start(band + 1);
      int windows = band < bands.longCount ? ALL_WINDOWS : 1 << bands.window(band);
      windowsInUse |= rightIsSilent(from, to) ? 0 : windows;
      // The top band has no scale factor, and takes the position of the one below.
      boolean top = band >= bands.count - stride;
      int source = top ? band - stride : band;
      boolean centred = top && !rightIsSilent(bands.start(source), bands.start(source + 1));
      int position = !centred ? positions.value(source) : mpeg1 ? MPEG1_POSITIONS / 2 : 0;
      boolean isPosition =
          centred || (mpeg1 ? position < MPEG1_POSITIONS : !positions.isFull(source));
      if ((windowsInUse & windows) == 0 && isPosition) {
        pan(from, to, position, granule);
      } else if (midSideElsewhere) {
        midSide(from, to);
      }
    }
  }

  private boolean rightIsSilent(int from, int to) {
    for (int i = from; i < to; i++) {
      if (right[i] != 0) {
        return false;
      }
    }
    return true;
  }

  private void pan(int from, int to, int position, Granule granule) {
    float leftGain;
    float rightGain;
    if (mpeg1) {
      double ratio = StrictMath.tan(position * Math.PI / 12);
      leftGain = (float) (ratio / (1 + ratio));
      rightGain = (float) (1 / (1 + ratio));
    } else {
      int quarters = ((position + 1) / 2) << (granule.scaleFactorFormat & 1);
      float lower = (float) StrictMath.pow(2, -quarters / 4.0);
      leftGain = position % 2 == 1 ? lower : 1;
      rightGain = position % 2 == 1 ? 1 : lower;
    }
    for (int i = from; i < to; i++) {
      right[i] = left[i] * rightGain;
      left[i] *= leftGain;
    }
  }
}
