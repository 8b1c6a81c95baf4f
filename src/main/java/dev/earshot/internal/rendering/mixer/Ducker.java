package dev.earshot.internal.rendering.mixer;

/**
 * Blends the ducking in while any voice that ducks is sounding, so overlaps neither add nor cut.
 */
public final class Ducker {
  private final Blend blend = new Blend();
  private double attackFrames;
  private double releaseFrames;

  public Blend blend() {
    return blend;
  }

  /** Sets the frames that the whole way in, and the whole way out, take. */
  void time(double attack, double release) {
    attackFrames = attack;
    releaseFrames = release;
  }

  void follow(boolean speaking, long now) {
    double target = speaking ? 1 : 0;
    if (target != blend.target()) {
      double way = Math.abs(target - blend.at(now));
      blend.move(target, way * (speaking ? attackFrames : releaseFrames), now);
    }
  }

  boolean isMoving(long now) {
    return blend.at(now) != blend.target();
  }
}
