package dev.earshot.openal;

import static dev.earshot.openal.StreamFormat.DIRECT_CHANNELS;
import static dev.earshot.openal.StreamFormat.RINGS;
import static dev.earshot.openal.StreamFormat.RING_CHANNELS;

import java.util.ArrayList;
import java.util.List;

/**
 * The channels of the mix that one source plays. Height goes to mono sources, each in its own
 * direction, because OpenAL Soft's HRTF renders ambisonics at first order only.
 *
 * @param folded how many of the last rings are added to these channels, the ring on the horizon
 */
record ChannelGroup(int first, int count, int folded) {
  static final ChannelGroup DIRECT = new ChannelGroup(0, DIRECT_CHANNELS, 0);

  /** The bearings of FL FR FC LFE BL BR SL SR. */
  private static final double[] DEGREES = {-30, 30, 0, Double.NaN, -150, 150, -90, 90};

  /** All of a mix, with the direct pair first, for a device that plays 1 to 3 of its rings. */
  static List<ChannelGroup> of(StreamFormat format, int rings) {
    List<ChannelGroup> groups = new ArrayList<>(List.of(DIRECT));
    if (format.spatial()) {
      groups.add(new ChannelGroup(DIRECT_CHANNELS, RING_CHANNELS, RINGS - rings));
      for (int c = DIRECT_CHANNELS + RING_CHANNELS;
          c < DIRECT_CHANNELS + rings * RING_CHANNELS;
          c++) {
        if (!Double.isNaN(degrees(c))) {
          groups.add(new ChannelGroup(c, 1, 0));
        }
      }
    }
    return groups;
  }

  private static double degrees(int channel) {
    return DEGREES[(channel - DIRECT_CHANNELS) % RING_CHANNELS];
  }

  /** One of its channels, from the frame of the mix that begins at {@code frame}. */
  float sample(float[] block, int frame, int channel) {
    int at = frame + first + channel;
    float sum = block[at];
    for (int ring = RINGS - folded; ring < RINGS; ring++) {
      sum += block[at + ring * RING_CHANNELS];
    }
    return sum;
  }

  /** Where a group of one channel is, in OpenAL's axes. */
  float[] position() {
    double bearing = Math.toRadians(degrees(first));
    float above = first < DIRECT_CHANNELS + 2 * RING_CHANNELS ? 1 : -1;
    return new float[] {(float) StrictMath.sin(bearing), above, (float) -StrictMath.cos(bearing)};
  }
}
