package dev.earshot;

import dev.earshot.internal.planning.plan.PlayOption;
import dev.earshot.internal.planning.plan.PlayOptions;
import dev.earshot.internal.planning.plan.RandomStream;
import dev.earshot.internal.planning.spatial.Listener;
import dev.earshot.internal.planning.spatial.Metric;
import dev.earshot.internal.planning.spatial.Point;
import java.util.Objects;
import org.joml.Vector3fc;

/**
 * All that a plan depends on, besides its recipe. Immutable: each method returns a changed copy,
 * and throws {@link IllegalArgumentException} for a number that is not finite.
 */
public final class PlanInput {
  final int seed;
  final PlayOptions options;
  final Listener listener;
  final Metric metric;

  private PlanInput(int seed, PlayOptions options, Listener listener, Metric metric) {
    if (options.ignored() != null
        || !listener.position().isUsable()
        || !listener.right().isUsable()) {
      String what = Objects.requireNonNullElse(options.ignored(), "listener");
      throw new IllegalArgumentException("The " + what + " is not a finite number");
    }
    this.seed = seed;
    this.options = options;
    this.listener = listener;
    this.metric = metric;
  }

  /** Draws from this seed. Only its low 32 bits count, so it may be signed or unsigned. */
  public static PlanInput seed(long seed) {
    return new PlanInput((int) seed, PlayOptions.DEFAULT, Listener.AT_ORIGIN, Metric.DEFAULT);
  }

  /** Draws as the first play on this named channel of an engine with this seed does. */
  public static PlanInput channel(long seed, String name) {
    return seed(RandomStream.channelSeed(seed, name));
  }

  private PlanInput with(PlayOptions changed) {
    return new PlanInput(seed, changed, listener, metric);
  }

  /** See {@link Play#volume}. */
  public PlanInput volume(double volume) {
    return with(options.with(PlayOption.VOLUME, volume));
  }

  /** See {@link Play#distance}. */
  public PlanInput distance(double metres) {
    return with(options.with(PlayOption.DISTANCE, metres));
  }

  /** See {@link Play#position(Vector3fc)}. */
  public PlanInput position(Vector3fc position) {
    return with(options.withPosition(Point.of(position)));
  }

  /**
   * Where the listener is, and its turn about Y in radians. By default at the origin, facing -Z.
   */
  public PlanInput listener(Vector3fc position, double yaw) {
    return new PlanInput(seed, options, Listener.facing(Point.of(position), yaw), metric);
  }

  /** How the distance to the position is measured. */
  public PlanInput distanceMode(DistanceMode distanceMode) {
    return new PlanInput(
        seed, options, listener, new Metric(distanceMode.mode, metric.unitsPerMetre()));
  }

  /** See {@link AudioBuilder#unitsPerMetre}. */
  public PlanInput unitsPerMetre(double units) {
    return new PlanInput(seed, options, listener, new Metric(metric.mode(), units));
  }

  /** See {@link Play#occlusion}. */
  public PlanInput occlusion(double share) {
    return with(options.with(PlayOption.OCCLUSION, share));
  }

  /** See {@link Play#intensity}. */
  public PlanInput intensity(double intensity) {
    return with(options.with(PlayOption.INTENSITY, intensity));
  }

  /** See {@link Play#environment}. */
  public PlanInput environment(Environment environment) {
    return with(options.withIndoor(environment == Environment.INDOOR));
  }

  /** See {@link Play#param}. */
  public PlanInput param(String name, double value) {
    return with(options.withParam(name, value));
  }
}
