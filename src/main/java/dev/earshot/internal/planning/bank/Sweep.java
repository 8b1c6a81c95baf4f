package dev.earshot.internal.planning.bank;

import org.jspecify.annotations.Nullable;

/**
 * A frequency, steady if it has no {@code to}; {@code over} is seconds, or a share of the layer.
 */
public record Sweep(Range from, @Nullable Range to, Curve curve, Range over, boolean overIsShare) {
  public static Sweep steady(Range value) {
    return new Sweep(value, null, Curve.LINEAR, Range.ZERO, false);
  }
}
