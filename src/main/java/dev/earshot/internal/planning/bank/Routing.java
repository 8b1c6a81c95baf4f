package dev.earshot.internal.planning.bank;

import org.jspecify.annotations.Nullable;

/**
 * Where a sound goes, and how its place is heard.
 *
 * @param radius the metres from its position to its surface
 */
public record Routing(
    String bus, double priority, Falloff falloff, boolean pan, @Nullable Cone cone, double radius) {
  public Routing(String bus, double priority, Falloff falloff, boolean pan) {
    this(bus, priority, falloff, pan, null, 0);
  }

  public Routing with(Falloff other) {
    return new Routing(bus, priority, other, pan, cone, radius);
  }

  /** The distance to its surface. */
  public double surface(double distanceToCentre) {
    return Math.max(0, distanceToCentre - radius);
  }
}
