package dev.earshot.internal.rendering.dsp;

import dev.earshot.internal.planning.bank.Curve;
import java.util.Arrays;

/** A value over time in frames: flat, then one move, then flat again. */
public class Ramp {
  /** A cubic across this much of an exponential is off by less than a part in 15,000. */
  private static final double CUBIC_BEND = 0.4;

  private double start;
  private double end;
  private double from;
  private double to;
  private Curve curve = Curve.SET;

  /** The change in a frame: added on a line, or the logarithm of the factor. */
  private double slope;

  private double lastTime;
  private double lastValue;
  private float lastStride;
  private double strideFactor;

  public Ramp(double start, double from, double end, double to, Curve curve) {
    set(start, from, end, to, curve);
  }

  /** An exponential move from, to or through 0 cannot be made, so it holds and then jumps. */
  public final void set(double start, double from, double end, double to, Curve curve) {
    this.start = start;
    this.from = from;
    this.end = end;
    this.to = to;
    lastTime = Double.NaN;
    boolean possible = end - start > 1e-9 && (curve != Curve.EXP || from * to > 1e-200);
    this.curve = possible && from != to ? curve : Curve.SET;
    slope =
        switch (this.curve) {
          case SET -> 0;
          case LINEAR -> (to - from) / (end - start);
          case EXP -> (Portable.log(Math.abs(to)) - Portable.log(Math.abs(from))) / (end - start);
        };
  }

  public double start() {
    return start;
  }

  public double end() {
    return end;
  }

  public double from() {
    return from;
  }

  public double to() {
    return to;
  }

  public double at(double time) {
    if (time >= end) {
      return to;
    }
    if (time <= start) {
      return from;
    }
    return curve == Curve.EXP ? exponential(time) : from + slope * (time - start);
  }

  /** Callers ask at even steps, so one multiplication usually does for an exponential. */
  private double exponential(double time) {
    double stride = time - lastTime;
    if (stride == lastStride) {
      lastValue *= strideFactor;
    } else if (stride != 0) {
      lastValue = from * Portable.exp(slope * (time - start));
      strideFactor = stride > 0 && stride <= Block.FRAMES ? Portable.exp(slope * stride) : 0;
      lastStride = strideFactor == 0 ? Float.NaN : (float) stride;
    }
    lastTime = time;
    return lastValue;
  }

  /**
   * Whether a straight line will do for the block that begins at {@code time}.
   *
   * @param bend the most that an exponential may change in the block, as a logarithm
   */
  public boolean isStraight(double time, double bend) {
    double until = time + Block.FRAMES;
    if (time >= end || until < start) {
      return true;
    }
    return time >= start
        && until < end
        && (curve != Curve.EXP || Math.abs(slope) * Block.FRAMES < bend);
  }

  /** Writes frames {@code first} up to {@code last} of the block that begins at {@code time}. */
  public void fill(float[] out, int first, int last, double time) {
    if (last - first == Block.FRAMES && curve == Curve.EXP && isStraight(time, CUBIC_BEND)) {
      float rate = time >= start && time < end ? (float) (slope * Block.FRAMES) : 0;
      float value = (float) at(time);
      float next = (float) at(time + Block.FRAMES);
      Block.curve(out, value, rate * value, next, rate * next);
      return;
    }
    int moves = index(start - time, first, last);
    int rests = index(end - time, moves, last);
    Arrays.fill(out, first, moves, (float) from);
    double value = at(time + moves);
    if (curve == Curve.EXP) {
      double factor = Portable.exp(slope);
      for (int i = moves; i < rests; i++) {
        out[i] = (float) value;
        value *= factor;
      }
    } else {
      for (int i = moves; i < rests; i++) {
        out[i] = (float) value;
        value += slope;
      }
    }
    Arrays.fill(out, rests, last, (float) to);
  }

  /** The first frame at or after an offset, held between two others. */
  public static int index(double offset, int least, int most) {
    return offset <= least ? least : offset >= most ? most : (int) Math.ceil(offset);
  }

  /** Reads from both ends of it, to bring it into the processor's cache. */
  public final double prefetch() {
    return start + strideFactor;
  }

  /** Makes every time {@code factor} times as far from the pivot, and then {@code shift} later. */
  public final void retime(double pivot, double factor, double shift) {
    set(
        pivot + (start - pivot) * factor + shift,
        from,
        pivot + (end - pivot) * factor + shift,
        to,
        curve);
  }

  public final void copyFrom(Ramp other) {
    start = other.start;
    end = other.end;
    from = other.from;
    to = other.to;
    curve = other.curve;
    slope = other.slope;
    lastTime = other.lastTime;
    lastValue = other.lastValue;
    lastStride = other.lastStride;
    strideFactor = other.strideFactor;
  }
}
