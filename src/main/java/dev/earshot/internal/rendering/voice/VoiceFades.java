package dev.earshot.internal.rendering.voice;

import dev.earshot.internal.planning.bank.Curve;
import dev.earshot.internal.rendering.dsp.Block;
import dev.earshot.internal.rendering.dsp.Ramp;
import org.jspecify.annotations.Nullable;

/** A voice's fade in and fade out. Times are the voice's frames. */
final class VoiceFades {
  /** A fade of more frames than this has equal power. */
  long longestLinear = Long.MAX_VALUE;

  private @Nullable Ramp in;
  private @Nullable Ramp out;
  private boolean equalPowerIn;
  private boolean equalPowerOut;

  /** The fade began {@code lead} frames before the voice did. */
  void fadeIn(long frames, long lead) {
    equalPowerIn = frames > longestLinear;
    in =
        frames > lead
            ? new Ramp((double) -lead, 0, (double) (frames - lead), 1, Curve.LINEAR)
            : null;
  }

  /** A fade that is under way goes on from where it is, only faster. {@code ramp} is kept. */
  void fadeOut(long now, long from, long frames, Ramp ramp) {
    Ramp fading = out != null && out.at((double) from) < 1 ? out : null;
    double start = fading == null ? (double) from : Math.max((double) now, fading.start());
    double level = fading == null ? 1 : fading.at(start);
    equalPowerOut = fading == null ? frames > longestLinear : equalPowerOut;
    ramp.set(start, level, (double) (from + frames), 0, Curve.LINEAR);
    out = ramp;
  }

  boolean isOver() {
    return in == null && out == null;
  }

  boolean isFadingIn() {
    return in != null;
  }

  /** Call with the first time of each block. */
  void advanceTo(long time) {
    if (in != null && time >= in.end()) {
      in = null;
    }
  }

  /** What is left of a gain at a time. */
  double applyTo(double gain, long time) {
    return gain * valueOf(in, equalPowerIn, time) * valueOf(out, equalPowerOut, time);
  }

  private static double valueOf(@Nullable Ramp fade, boolean equalPower, long time) {
    double share = fade == null ? 1 : fade.at((double) time);
    return equalPower ? Block.equalPower((float) share) : share;
  }

  /** Fades the block that begins at this time. */
  void applyTo(Lane lane, long time) {
    apply(in, equalPowerIn, lane, time);
    apply(out, equalPowerOut, lane, time);
  }

  private static void apply(@Nullable Ramp ramp, boolean equalPower, Lane lane, long time) {
    if (ramp != null) {
      ramp.fill(lane.scratch.curve, 0, Block.FRAMES, (double) time);
      if (equalPower) {
        Block.toEqualPower(lane.scratch.curve);
      }
      Block.multiply(lane.signal, lane.scratch.curve);
    }
  }

  /** A ramp never changes once it is set, so the two share them. */
  void copyFrom(VoiceFades other) {
    longestLinear = other.longestLinear;
    in = other.in;
    out = other.out;
    equalPowerIn = other.equalPowerIn;
    equalPowerOut = other.equalPowerOut;
  }

  boolean fadesOutBefore(long time) {
    return out != null && out.start() < (double) time;
  }
}
