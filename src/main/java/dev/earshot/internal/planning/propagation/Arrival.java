package dev.earshot.internal.planning.propagation;

import dev.earshot.internal.planning.spatial.Listener;
import org.jspecify.annotations.Nullable;

/** How a place is heard. It is filled anew each time, so that steering allocates nothing. */
public final class Arrival {
  /** The metres that the sound travels. */
  public double distance;

  /** The metres in a straight line to the nearest listener, which no way is shorter than. */
  public double straight;

  /** Where it seems to be, in metres to the right of the listener, above and ahead. */
  public double across;

  public double above;
  public double ahead;

  /** The pan that it is heard at, and the one that plans have, which height does not narrow. */
  public double pan;

  public double plannedPan;

  /** How far it lies all round the listener, from 0 to 1. */
  public double spread;

  /** The occlusion by walls. */
  public double wall;

  /** How much its way bends: 1 for each right angle. */
  public double bend;

  /** The direction in which it leaves the source, of any length. */
  public double outX;

  public double outY;
  public double outZ;

  /** The source's room. */
  public int room;

  /** The level that the room was looked up in. */
  @Nullable Level level;

  /** The listener who hears it best. */
  public int listener;

  /** The point that it comes from, for that listener: of a line, the nearest. */
  public double x;

  public double y;
  public double z;

  /** So that a spare one keeps no level alive. */
  public void forgetLevel() {
    level = null;
  }

  /** Radians from straight ahead, from -π to π, and positive to the right. */
  public double bearing() {
    return StrictMath.atan2(across, ahead);
  }

  /** Radians above the listener's horizon. */
  public double elevation() {
    return StrictMath.atan2(above, Math.sqrt(across * across + ahead * ahead));
  }

  /** How clear its direction is: 1 in general, and less very near the head. */
  public double clarity() {
    double metres = Math.sqrt(across * across + above * above + ahead * ahead);
    return Math.min(1, metres / Listener.NEAREST_FULL_PAN);
  }

  /** How clear its bearing is: as {@link #clarity}, and also less above the head or below it. */
  public double focus() {
    double level = across * across + ahead * ahead;
    return Math.min(
        1,
        Math.sqrt(level) / Math.max(Math.sqrt(level + above * above), Listener.NEAREST_FULL_PAN));
  }

  /** Moves this share of the way to how another listener hears it. */
  void blend(Arrival other, double share) {
    straight = Math.min(straight, other.straight);
    distance += (other.distance - distance) * share;
    across += (other.across - across) * share;
    above += (other.above - above) * share;
    ahead += (other.ahead - ahead) * share;
    pan += (other.pan - pan) * share;
    plannedPan += (other.plannedPan - plannedPan) * share;
    spread += (other.spread - spread) * share;
    wall += (other.wall - wall) * share;
    bend += (other.bend - bend) * share;
    outX += (other.outX - outX) * share;
    outY += (other.outY - outY) * share;
    outZ += (other.outZ - outZ) * share;
  }

  /** Copies the fields that cannot be blended. */
  void follow(Arrival other) {
    room = other.room;
    listener = other.listener;
    x = other.x;
    y = other.y;
    z = other.z;
  }
}
