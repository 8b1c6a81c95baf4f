package dev.earshot.internal.control.engine;

import dev.earshot.internal.planning.bank.Cone;
import dev.earshot.internal.planning.bank.Routing;
import dev.earshot.internal.planning.plan.Attenuation;
import dev.earshot.internal.planning.plan.Plan;
import dev.earshot.internal.planning.plan.PlayOption;
import dev.earshot.internal.planning.plan.PlayOptions;
import dev.earshot.internal.planning.propagation.Arrival;
import dev.earshot.internal.planning.spatial.Point;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Where a voice is, and its parameters, as last set. NaN stands for not given. */
final class Placement {

  double occlusion;
  double frequency;
  double givenDistance;
  double givenPan;
  boolean positioned;

  private final Acoustics acoustics;

  /** In the game's coordinates. */
  private double x;

  private double y;
  private double z;

  /** These are in the engine's. With no facing of its own it has no length. */
  private List<Point> line = List.of();

  private Point velocity = Point.ORIGIN;
  private Point facing = Point.ORIGIN;

  private @Nullable Arrival arrival;

  /** The propagation's count of changes when it was last heard, or -1 if it has moved since. */
  private long heardAt = -1;

  /** False once the game has given an occlusion of its own. */
  boolean asksOcclusion;

  /** Whether its position pans even a sound that does not ask for that. */
  boolean alwaysPans;

  private @Nullable Map<String, double[]> parameters;

  Placement(PlayOptions options, Acoustics acoustics) {
    this.acoustics = acoustics;

    asksOcclusion = Double.isNaN(options.get(PlayOption.OCCLUSION));
    occlusion = asksOcclusion ? 0 : options.get(PlayOption.OCCLUSION);
    frequency = options.get(PlayOption.FREQUENCY);
    setVelocity(options.velocity());
    face(options.facing());
    Point at = options.position();
    if (at != null) {
      moveTo(at.x(), at.y(), at.z());
      line = acoustics.toEngine(options.line());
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
    line = List.of();
    heardAt = -1;
  }

  /**
   * Puts it at an offset, in the game's coordinates, from another's position or else the
   * listener's.
   */
  void moveBeside(Placement centre, Point offset) {
    if (centre.positioned && centre.line.isEmpty()) {
      moveTo(centre.x + offset.x(), centre.y + offset.y(), centre.z + offset.z());
    } else {
      Point at =
          centre.positioned
              ? centre.ray().source()
              : acoustics.metric.toGame(acoustics.listener(0).body());
      moveTo(at.x() + offset.x(), at.y() + offset.y(), at.z() + offset.z());
    }
    velocity = centre.velocity;
    occlusion = centre.occlusion;
  }

  /** The options, for a play that is to be planned as heard from here. */
  PlayOptions describe(PlayOptions options) {
    PlayOptions here = options.with(PlayOption.OCCLUSION, occlusion);
    here = Double.isNaN(givenDistance) ? here : here.with(PlayOption.DISTANCE, givenDistance);
    here = Double.isNaN(givenPan) ? here : here.with(PlayOption.PAN, givenPan);
    return positioned ? here.withPosition(ray().source()) : here;
  }

  void setVelocity(Point value) {
    velocity = acoustics.metric.toEngine(value);
  }

  void face(Point direction) {
    facing = acoustics.metric.toEngine(direction);
  }

  /** How its position is heard now; null if it has none. */
  @Nullable Arrival arrival() {
    if (positioned && heardAt != acoustics.propagation.changes()) {
      arrival = arrival == null ? acoustics.spareArrivals.take() : arrival;
      arrival = arrival == null ? new Arrival() : arrival;
      acoustics.hear(x, y, z, line, arrival);
      heardAt = acoustics.propagation.changes();
    }
    return arrival;
  }

  /** Hands its arrival on to a later voice. It takes another if it is asked again. */
  void release() {
    if (arrival != null) {
      arrival.forgetLevel();
      acoustics.spareArrivals.add(arrival);
      arrival = null;
      heardAt = -1;
    }
  }

  /** The same, but null if that would have to be worked out. */
  @Nullable Arrival knownArrival() {
    return heardAt == acoustics.propagation.changes() ? arrival : null;
  }

  /** Its line, or else its position if it has one, in the engine's coordinates. */
  List<Point> points() {
    return positioned && line.isEmpty()
        ? List.of(acoustics.metric.toEngine(new Point(x, y, z)))
        : line;
  }

  OcclusionProbe.Ray ray() {
    return acoustics.ray(x, y, z, line);
  }

  /** The metres that its sound travels. */
  double distance() {
    Arrival heard = Double.isNaN(givenDistance) ? arrival() : null;
    return heard != null ? heard.distance : Double.isNaN(givenDistance) ? 0 : givenDistance;
  }

  /** What {@link #distance} is at least, whichever portals are open. */
  double leastDistance() {
    Arrival heard = Double.isNaN(givenDistance) ? arrival() : null;
    return heard != null ? heard.straight : distance();
  }

  /** The game's occlusion, and that by walls. */
  double fullOcclusion() {
    Arrival heard = arrival();
    return heard == null ? occlusion : Attenuation.both(occlusion, heard.wall);
  }

  double pan(Plan.Single plan) {
    if (!Double.isNaN(givenPan)) {
      return givenPan;
    }
    Arrival heard = alwaysPans || plan.sound().routing().pan() ? arrival() : null;
    return heard != null ? heard.pan : plan.pan();
  }

  /** Whether it is heard from one place, as opposed to being balanced between the sides. */
  boolean isPlaced(double pan) {
    return !Double.isNaN(pan) && (positioned || !Double.isNaN(givenDistance));
  }

  /** Whether it may come to lie all round the listener. */
  boolean hasExtent(Routing routing) {
    return routing.radius() > 0 || !line.isEmpty();
  }

  /** How far it lies all round the listener, from 0 to 1. */
  double spread(Routing routing) {
    Arrival heard = arrival();
    double ofLine = heard == null ? 0 : heard.spread;
    return routing.radius() > 0
        ? Attenuation.both(ofLine, routing.radius() / Math.max(routing.radius(), distance()))
        : ofLine;
  }

  /** Radians from straight ahead, positive to the right; NaN if it has no place. */
  double bearing() {
    if (!Double.isNaN(givenPan)) {
      return StrictMath.asin(givenPan);
    }
    Arrival heard = arrival();
    return heard != null && (heard.across != 0 || heard.ahead != 0) ? heard.bearing() : Double.NaN;
  }

  /**
   * How far the listener is out of its cone, from 0 to 1. Height counts as it does in distances.
   */
  double outside(Cone cone) {
    Arrival heard = arrival();
    if (heard == null) {
      return 0;
    }
    boolean level = !acoustics.metric.threeD() && (facing.x() != 0 || facing.z() != 0);
    double outY = level ? 0 : heard.outY;
    double facingY = level ? 0 : facing.y();
    double lengths =
        Math.sqrt(
            (heard.outX * heard.outX + outY * outY + heard.outZ * heard.outZ)
                * (facing.x() * facing.x() + facingY * facingY + facing.z() * facing.z()));
    return lengths == 0
        ? 0
        : cone.shareOutside(
            (heard.outX * facing.x() + outY * facingY + heard.outZ * facing.z()) / lengths);
  }

  /** The factor on its pitch, held within an octave each way. */
  double doppler() {
    Arrival heard = acoustics.doppler > 0 ? arrival() : null;
    if (heard == null) {
      return 1;
    }
    Point ears = acoustics.listener(heard.listener).body();
    double dx = heard.x - ears.x();
    double dy = heard.y - ears.y();
    double dz = heard.z - ears.z();
    double distance = Math.sqrt(dx * dx + dy * dy + dz * dz);
    if (distance < 1e-3) {
      return 1;
    }
    Point walk = acoustics.listenerVelocities[heard.listener];
    double scale = acoustics.doppler / distance;
    double approach = scale * (walk.x() * dx + walk.y() * dy + walk.z() * dz);
    double retreat = scale * (velocity.x() * dx + velocity.y() * dy + velocity.z() * dz);
    double ratio =
        (Acoustics.SPEED_OF_SOUND + approach) / Math.max(1, Acoustics.SPEED_OF_SOUND + retreat);
    return Math.max(0.5, Math.min(2, ratio));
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

  PlayOptions withParameters(PlayOptions options) {
    PlayOptions all = options;
    for (Map.Entry<String, double[]> own :
        Objects.requireNonNullElse(parameters, Map.<String, double[]>of()).entrySet()) {
      all = all.withParam(own.getKey(), own.getValue()[0]);
    }
    return all;
  }

  /** The voice's own parameter, else the engine's, else 0. */
  double parameter(String name) {
    double[] own = parameters == null ? null : parameters.get(name);
    double value = own != null ? own[0] : acoustics.parameter(name);
    return Double.isNaN(value) ? 0 : value;
  }
}
