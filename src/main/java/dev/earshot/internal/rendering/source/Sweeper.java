package dev.earshot.internal.rendering.source;

import dev.earshot.internal.planning.bank.Curve;
import dev.earshot.internal.planning.plan.PlannedLayer.PlannedSweep;
import dev.earshot.internal.rendering.dsp.Ramp;

/** A planned frequency over a track's time, in cycles a frame. A loop may move its ends. */
public final class Sweeper extends Ramp {
  private final Curve planned;
  private final int sampleRate;

  public Sweeper(PlannedSweep sweep, int sampleRate) {
    super(
        0,
        sweep.from() / sampleRate,
        sweep.seconds() * sampleRate,
        sweep.to() / sampleRate,
        sweep.curve());
    this.sampleRate = sampleRate;
    planned = sweep.curve();
  }

  public void setFrom(double hertz) {
    double from = hertz / sampleRate;
    set(start(), from, end(), planned == Curve.SET ? from : to(), planned);
  }

  public void setTo(double hertz) {
    set(start(), from(), end(), hertz / sampleRate, planned);
  }

  public Sweeper twin() {
    return new Sweeper(PlannedSweep.steady(0), sampleRate);
  }
}
