package dev.earshot.internal.planning.plan;

import dev.earshot.internal.planning.bank.Bounds;

/**
 * The numbers, flags and names that a play can be given. Scenes, recordings and requests all go by
 * this table.
 */
public enum PlayOption {
  VOLUME("volume", Bounds.GAIN),
  DISTANCE("distance", Bounds.POSITIVE),
  PAN("pan", Bounds.PAN),
  RATE("rate", Kind.NUMBER, Bounds.RATE, 1),
  DELAY("delay", Kind.NUMBER, new Bounds(0, 86_400), 0),
  OCCLUSION("occlusion", Bounds.SHARE),
  INTENSITY("intensity", Bounds.ANY),
  FREQUENCY("frequency", Bounds.HERTZ),
  FADE_IN("fadeIn", Kind.NUMBER, Bounds.SECONDS, 0),
  FROM("from", Kind.NUMBER, new Bounds(0, 1e7, "seconds"), 0),
  LOOP("loop", Kind.FLAG),
  BUS("bus", Kind.NAME),
  CHANNEL("channel", Kind.NAME);

  /** How a value is given. A flag is kept as the number 0 or 1. */
  public enum Kind {
    NUMBER,
    FLAG,
    NAME
  }

  /** What files and messages call it. */
  public final String key;

  public final Kind kind;

  @SuppressWarnings("ImmutableEnumChecker") // A record of numbers and text.
  public final Bounds bounds;

  /** NaN if leaving it out means more than a value. */
  public final double byDefault;

  PlayOption(String key, Bounds bounds) {
    this(key, Kind.NUMBER, bounds, Double.NaN);
  }

  PlayOption(String key, Kind kind) {
    this(key, kind, Bounds.SHARE, Double.NaN);
  }

  PlayOption(String key, Kind kind, Bounds bounds, double byDefault) {
    this.key = key;
    this.kind = kind;
    this.bounds = bounds;
    this.byDefault = byDefault;
  }
}
