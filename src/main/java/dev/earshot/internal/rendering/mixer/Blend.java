package dev.earshot.internal.rendering.mixer;

import dev.earshot.internal.planning.bank.Curve;
import dev.earshot.internal.rendering.dsp.Ramp;

/** How far a snapshot, or the ducking, is in: from 0 to 1, moving in a straight line. */
public final class Blend {
  /** What a blend does to one bus when it is fully in; the cutoff is in hertz. */
  public record OnBus(Blend blend, double volume, double cutoff) {}

  private final Ramp weight = new Ramp(0, 0, 0, 0, Curve.SET);

  void move(double target, double frames, long now) {
    weight.set((double) now, weight.at((double) now), (double) now + frames, target, Curve.LINEAR);
  }

  public double at(long frame) {
    return weight.at((double) frame);
  }

  double target() {
    return weight.to();
  }
}
