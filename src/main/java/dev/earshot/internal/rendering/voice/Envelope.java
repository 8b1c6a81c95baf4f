package dev.earshot.internal.rendering.voice;

import static dev.earshot.internal.platform.Backports.toImmutableList;

import dev.earshot.internal.planning.bank.Curve;
import dev.earshot.internal.planning.plan.PlannedLayer.PlannedPoint;
import dev.earshot.internal.rendering.dsp.Block;
import dev.earshot.internal.rendering.dsp.Ramp;
import java.util.Comparator;
import java.util.List;

/** Walks a layer's envelope, which is 0 before its first point. */
final class Envelope {
  /** A chord across this much of an exponential is off by less than 0.01 dB. */
  private static final double BEND = 0.08;

  private final List<PlannedPoint> points;
  private final int sampleRate;
  private final Ramp stretch;
  private int next = 1;

  /** The track's time at the envelope's 0, and the frames that each of the envelope's own takes. */
  private double origin;

  private double scale = 1;

  Envelope(List<PlannedPoint> written, int sampleRate) {
    this.points = inTimeOrder(written);
    this.sampleRate = sampleRate;
    PlannedPoint first = points.get(0);
    stretch = new Ramp(-Block.FRAMES, 0, frameOf(first), first.value(), Curve.SET);
  }

  private static List<PlannedPoint> inTimeOrder(List<PlannedPoint> points) {
    for (int i = 1; i < points.size(); i++) {
      if (points.get(i).time() < points.get(i - 1).time()) {
        return points.stream()
            .sorted(Comparator.comparingDouble(PlannedPoint::time))
            .collect(toImmutableList());
      }
    }
    return points;
  }

  /** A hair early, so that a time on a frame is not pushed past it by rounding. */
  private double frameOf(PlannedPoint point) {
    return origin + point.time() * sampleRate * scale - 1e-7;
  }

  /** Makes every time {@code factor} times as far from the pivot. */
  void retime(double pivot, double factor) {
    origin = pivot + (origin - pivot) * factor;
    scale *= factor;
    stretch.retime(pivot, factor, 0);
  }

  /** Begins again, at this time of the track. */
  void rewind(double time) {
    origin = time;
    next = 1;
    PlannedPoint first = points.get(0);
    stretch.set(time - Block.FRAMES, 0, frameOf(first), first.value(), Curve.SET);
  }

  private void advanceTo(double time) {
    while (time >= stretch.end() && next < points.size()) {
      PlannedPoint point = points.get(next++);
      stretch.set(stretch.end(), stretch.to(), frameOf(point), point.value(), point.curve());
    }
  }

  /** Whether a line between two calls of {@link #at} will do for the block. */
  boolean isStraight(double time) {
    advanceTo(time);
    return stretch.isStraight(time, BEND);
  }

  double at(double time) {
    return stretch.at(time);
  }

  void fill(float[] out, double time) {
    if (isStraight(time)) {
      Block.line(out, (float) at(time), (float) at(time + Block.FRAMES));
      return;
    }
    for (int first = 0; first < Block.FRAMES; ) {
      advanceTo(time + first);
      int last =
          next < points.size()
              ? Ramp.index(stretch.end() - time, first + 1, Block.FRAMES)
              : Block.FRAMES;
      stretch.fill(out, first, last, time);
      first = last;
    }
  }

  double prefetch() {
    return stretch.prefetch();
  }

  Envelope twin() {
    return new Envelope(points, sampleRate);
  }

  void copyFrom(Envelope other) {
    stretch.copyFrom(other.stretch);
    next = other.next;
    origin = other.origin;
    scale = other.scale;
  }
}
