package dev.earshot.internal.planning.plan;

import dev.earshot.internal.planning.bank.Bounds;

/**
 * The numbers that a play can be given. Scenes, recordings and requests all go by this table, and
 * call each by its name in lower case.
 */
public enum PlayOption {
  VOLUME(Bounds.GAIN),
  DISTANCE(Bounds.POSITIVE),
  PAN(Bounds.PAN),
  RATE(Bounds.RATE, 1),
  DELAY(new Bounds(0, 86_400), 0),
  OCCLUSION(Bounds.SHARE),
  INTENSITY(Bounds.ANY),
  FREQUENCY(Bounds.HERTZ);

  @SuppressWarnings("ImmutableEnumChecker") // A record of numbers and text.
  public final Bounds bounds;

  /** NaN if leaving it out means more than a value. */
  public final double byDefault;

  PlayOption(Bounds bounds) {
    this(bounds, Double.NaN);
  }

  PlayOption(Bounds bounds, double byDefault) {
    this.bounds = bounds;
    this.byDefault = byDefault;
  }
}
