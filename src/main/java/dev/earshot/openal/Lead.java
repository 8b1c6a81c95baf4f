package dev.earshot.openal;

import java.util.Arrays;

/**
 * How far the mix runs ahead of a ring's cursor: what the device takes at a time, and the seam. A
 * pause does not lengthen it, since the forecast covers that. Only underruns in quick succession
 * do, and a cold JVM, and only for as long as the cause lasts.
 */
final class Lead {
  /** That of OpenAL Soft 1.23, until a device has said. */
  private static final double USUAL_PERIOD = 0.02;

  /** This many underruns within a second are worse to hear than a longer lead. */
  private static final int TOO_MANY = 5;

  /** A need is remembered for between one and two spans of this many seconds. */
  private static final double SPAN = 0.75;

  private final LatencyBounds bounds;
  private final double seam;

  private final double[] underrunTimes = new double[TOO_MANY];
  private final double[] underrunNeeds = new double[TOO_MANY];
  private int oldest;

  private double period;
  private double covered;
  private double now;
  private double spanEnd;
  private double needThisSpan;
  private double needLastSpan;

  Lead(LatencyBounds bounds, StreamFormat format) {
    this.bounds = bounds;
    // The last block fades into the forecast, and rounding up to blocks adds half of one.
    seam = 1.5 * format.seconds(1);
    usePeriod(USUAL_PERIOD);
  }

  void usePeriod(double seconds) {
    period = seconds;
    covered = 0;
    Arrays.fill(underrunTimes, Double.NEGATIVE_INFINITY);
  }

  /** On average, just after the ring has been filled. */
  double seconds() {
    return bounds.apply(Math.max(covered + seam, bounds.coldDepth(now)), period + seam);
  }

  /** The most that the device can take at once without reaching the seam. */
  double clear() {
    return seconds() - seam;
  }

  /** The device has taken this many seconds since the ring was last full. */
  void took(double need, double elapsed) {
    now += elapsed;
    if (now > spanEnd) {
      covered = Math.min(covered, Math.max(needThisSpan, needLastSpan));
      needLastSpan = needThisSpan;
      needThisSpan = 0;
      spanEnd = now + SPAN;
    }
    if (need <= covered + seam) {
      needThisSpan = Math.max(needThisSpan, need);
    }
  }

  /** The device reached the seam, by taking this many seconds. */
  void ranOut(double need) {
    underrunTimes[oldest] = now;
    underrunNeeds[oldest] = need;
    oldest = (oldest + 1) % TOO_MANY;
    if (now - underrunTimes[oldest] < 1) {
      double least = need;
      for (double each : underrunNeeds) {
        least = Math.min(least, each);
      }
      covered = Math.max(covered, least);
      needThisSpan = covered;
    }
  }
}
