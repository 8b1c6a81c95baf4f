package dev.earshot.internal.planning.bank;

import org.jspecify.annotations.Nullable;

/** A {@code relative} depth is a factor of the source's start frequency. */
public record Modulator(
    Target target,
    @Nullable Wave wave,
    Range rate,
    Range depth,
    boolean relative,
    @Nullable Double base) {
  public enum Target {
    GAIN,
    FREQUENCY
  }
}
