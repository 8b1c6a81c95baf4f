package dev.earshot.internal.planning.bank;

import java.util.List;

/**
 * A synthesized sound that runs until it is stopped; the smoothings are time constants.
 *
 * @param bed whether it never repeats, and is wide unless it comes from one place
 */
public record Loop(
    Entry entry,
    Routing routing,
    List<Layer> layers,
    double volume,
    double startAbove,
    double volumeSmoothing,
    double frequencySmoothing,
    boolean bed)
    implements Sound.Single {
  public static final double DEFAULT_START_ABOVE = 0.002;
  public static final double DEFAULT_FREQUENCY_SMOOTHING = 0.08;

  /** As {@link Layer#work}; a bed runs its layers once for each side. */
  public int work() {
    return Layer.work(layers) * (bed ? 2 : 1);
  }

  @Override
  public boolean loops() {
    return true;
  }
}
