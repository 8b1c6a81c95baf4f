package dev.earshot.internal.planning.bank;

import java.util.Map;

/**
 * What a snapshot does to one bus.
 *
 * @param lowpass infinite when it has none
 * @param sends levels, by the bus that they go to
 * @param effects numbers, by the id of their effect
 */
public record BusState(
    double volume,
    double lowpass,
    Map<String, Double> sends,
    Map<String, Map<String, Double>> effects) {
  /** The snapshot that pausing the game blends in. */
  public static final String PAUSED = "paused";
}
