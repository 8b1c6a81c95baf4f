package dev.earshot.internal.planning.bank;

import java.util.List;

/** A synthesized sound that runs until it is stopped; the smoothings are time constants. */
public record Loop(
    Entry entry,
    Routing routing,
    List<Layer> layers,
    double volume,
    double startAbove,
    double volumeSmoothing,
    double frequencySmoothing)
    implements Sound.Single {
  public static final double DEFAULT_START_ABOVE = 0.002;
  public static final double DEFAULT_FREQUENCY_SMOOTHING = 0.08;

  @Override
  public boolean loops() {
    return true;
  }
}
