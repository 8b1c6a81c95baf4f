package dev.earshot.internal.rendering.mixer;

import dev.earshot.internal.planning.bank.Curve;
import dev.earshot.internal.rendering.dsp.Ramp;

/** One factor of a bus's gain, which moves in straight lines. */
final class Fader {
  private final double glideFrames;
  private Ramp ramp = new Ramp(0, 1, 0, 1, Curve.SET);

  /** What runs until {@link #ramp} starts. */
  private Ramp leadIn = new Ramp(0, 1, 0, 1, Curve.SET);

  Fader(double glideFrames) {
    this.glideFrames = glideFrames;
  }

  void move(double target, double frames, double now) {
    boolean justSet = ramp.start() == now && ramp.end() <= now + glideFrames;
    if (justSet && frames > glideFrames) {
      // "Set to 0, then fade up": the glide runs first, and the fade starts from its end.
      Ramp glide = ramp;
      ramp = leadIn;
      leadIn = glide;
      ramp.set(glide.end(), glide.to(), now + frames, target, Curve.LINEAR);
    } else {
      ramp.set(now, at(now), now + frames, target, Curve.LINEAR);
    }
  }

  double at(double frame) {
    return frame < ramp.start() ? leadIn.at(frame) : ramp.at(frame);
  }

  void copyFrom(Fader other) {
    ramp.copyFrom(other.ramp);
    leadIn.copyFrom(other.leadIn);
  }
}
