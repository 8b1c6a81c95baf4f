package dev.earshot.internal.control.engine;

import dev.earshot.internal.planning.plan.Plan;
import dev.earshot.internal.planning.plan.PlayOption;
import dev.earshot.internal.planning.plan.PlayOptions;
import dev.earshot.internal.planning.spatial.Point;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Where a voice is, and its parameters, as last set. NaN stands for not given. */
final class Placement {

  double occlusion;
  double frequency;
  double givenDistance;
  double givenPan;
  boolean positioned;
  double x;
  double y;
  double z;
  Point velocity;

  /** False once the game has given an occlusion of its own. */
  boolean asksOcclusion;

  private @Nullable Map<String, double[]> parameters;

  Placement(PlayOptions options) {

    asksOcclusion = Double.isNaN(options.get(PlayOption.OCCLUSION));
    occlusion = asksOcclusion ? 0 : options.get(PlayOption.OCCLUSION);
    frequency = options.get(PlayOption.FREQUENCY);
    velocity = options.velocity();
    Point at = options.position();
    if (at != null) {
      moveTo(at.x(), at.y(), at.z());
    }
    givenDistance = options.get(PlayOption.DISTANCE);
    givenPan = options.get(PlayOption.PAN);
    if (!options.params().isEmpty()) {
      options.params().forEach(this::setParameter);
    }
  }

  void moveTo(double newX, double newY, double newZ) {
    positioned = true;
    givenDistance = Double.NaN;
    givenPan = Double.NaN;
    x = newX;
    y = newY;
    z = newZ;
  }

  double distance(Acoustics acoustics) {
    if (!Double.isNaN(givenDistance)) {
      return givenDistance;
    }
    return positioned ? acoustics.listener.distanceTo(x, y, z, acoustics.threeD) : 0;
  }

  double pan(Acoustics acoustics, Plan.Single plan) {
    if (!Double.isNaN(givenPan)) {
      return givenPan;
    }
    return positioned && plan.sound().routing().pan()
        ? acoustics.listener.panOf(x, y, z)
        : plan.pan();
  }

  /** Whether it is heard from one place, as opposed to being balanced between the sides. */
  boolean isPlaced(double pan) {
    return !Double.isNaN(pan) && (positioned || !Double.isNaN(givenDistance));
  }

  /** Radians from straight ahead, positive to the right; NaN if it has no place. */
  double bearing(Acoustics acoustics) {
    if (!Double.isNaN(givenPan)) {
      return StrictMath.asin(givenPan);
    }
    return positioned && acoustics.listener.distanceTo(x, y, z, false) > 0
        ? acoustics.listener.bearingOf(x, y, z)
        : Double.NaN;
  }

  /** The factor on its pitch, held within an octave each way. */
  double doppler(Acoustics acoustics) {
    double distance =
        acoustics.doppler > 0 && positioned ? acoustics.listener.distanceTo(x, y, z, true) : 0;
    if (distance < 1e-3) {
      return 1;
    }
    double scale = acoustics.doppler / distance;
    double approach = scale * outward(acoustics.listenerVelocity, acoustics.listener.position());
    double retreat = scale * outward(velocity, acoustics.listener.position());
    double ratio =
        (Acoustics.SPEED_OF_SOUND + approach) / Math.max(1, Acoustics.SPEED_OF_SOUND + retreat);
    return Math.max(0.5, Math.min(2, ratio));
  }

  private double outward(Point speed, Point ears) {
    return speed.x() * (x - ears.x()) + speed.y() * (y - ears.y()) + speed.z() * (z - ears.z());
  }

  /** The game's own value, after which the callback is no longer asked. */
  void occlude(double share) {
    asksOcclusion = false;
    occlusion = share;
  }

  void setParameter(String name, double value) {
    if (parameters == null) {
      parameters = new HashMap<>();
    }
    parameters.computeIfAbsent(name, unset -> new double[1])[0] = value;
  }

  /** The voice's own parameter, else the engine's, else 0. */
  double parameter(Acoustics acoustics, String name) {
    double[] own = parameters == null ? null : parameters.get(name);
    double value = own != null ? own[0] : acoustics.parameter(name);
    return Double.isNaN(value) ? 0 : value;
  }
}
