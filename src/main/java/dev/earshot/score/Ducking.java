package dev.earshot.score;

import dev.earshot.internal.planning.bank.Bounds;
import dev.earshot.internal.planning.bank.BusSpec;
import java.util.List;

/**
 * How the rest of the mix makes room for speech. Immutable: each method returns a changed copy. A
 * number out of range is clamped, and one that is not finite is ignored.
 */
public final class Ducking {
  private static final Ducking DEFAULTS =
      new Ducking(List.of(BusSpec.MUSIC, "ambience"), 0.4, 0.15, 0.8);

  /** Any quicker, and the ducking would click. */
  private static final Bounds TIME = new Bounds(0.01, Bounds.SECONDS.max());

  final List<String> buses;
  final double gain;
  final double attack;
  final double release;

  private Ducking(List<String> buses, double gain, double attack, double release) {
    this.buses = buses;
    this.gain = gain;
    this.attack = attack;
    this.release = release;
  }

  /** {@code music} and {@code ambience} go to 0.4 in 0.15 s, and come back in 0.8 s. */
  public static Ducking defaults() {
    return DEFAULTS;
  }

  /**
   * The buses that duck, each with all below it. With none, nothing ducks. {@code dialogue} and
   * {@code master} cannot duck.
   */
  public Ducking buses(String... names) {
    return new Ducking(List.of(names), gain, attack, release);
  }

  /** Their linear gain under a line, from 0 to 1. */
  public Ducking gain(double share) {
    return new Ducking(buses, usable(share, Bounds.SHARE, gain), attack, release);
  }

  /** The time that they take to get there. */
  public Ducking attack(double seconds) {
    return new Ducking(buses, gain, usable(seconds, TIME, attack), release);
  }

  /** The time that they take to come back after the last line. */
  public Ducking release(double seconds) {
    return new Ducking(buses, gain, attack, usable(seconds, TIME, release));
  }

  private static double usable(double value, Bounds bounds, double otherwise) {
    return Double.isFinite(value) ? bounds.clamp(value) : otherwise;
  }
}
