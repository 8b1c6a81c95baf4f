package dev.earshot.internal.planning.bank;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * How distance and occlusion weaken a sound; {@code occlusion} is null for the sound's own rule.
 *
 * @param range where a linear or an inverse curve reaches 0
 * @param min the distance up to which an inverse curve is flat
 * @param drawn the gain by distance, for the model {@code points}
 */
public record Falloff(
    Model model,
    double k,
    double cutoffK,
    double range,
    double scale,
    double minGain,
    @Nullable Occlusion occlusion,
    double min,
    Range.@Nullable Mapped drawn) {
  public static final Falloff NONE = new Falloff(Model.NONE, 0, 0, 0, 1, 0, null);

  /** That of a file that no bank describes. */
  public static final Falloff INVERSE = new Falloff(Model.INVERSE, 0, 0, 100, 1, 0, null, 1, null);

  /** An inverse curve fades out over this share of its reach. */
  private static final double LAST_STRETCH = 0.1;

  public Falloff(
      Model model,
      double k,
      double cutoffK,
      double range,
      double scale,
      double minGain,
      @Nullable Occlusion occlusion) {
    this(model, k, cutoffK, range, scale, minGain, occlusion, 0, null);
  }

  public enum Model {
    NONE,
    INVERSE_SQUARE,
    LINEAR,
    INVERSE,
    POINTS
  }

  /** The shares of level and of cutoff that full occlusion takes away. */
  public record Occlusion(double gain, double cutoff) {
    public static final Occlusion DEFAULT = new Occlusion(0.5, 0.6);
  }

  public double level(double volume, double distance) {
    return switch (model) {
      case NONE -> volume;
      case INVERSE_SQUARE -> volume / (1 + distance * distance * k) * scale;
      case LINEAR -> volume * Math.max(0, 1 - distance / range) * scale;
      case INVERSE ->
          volume
              * min
              / Math.max(min, distance)
              * Bounds.SHARE.clamp((range - distance) / (LAST_STRETCH * (range - min)))
              * scale;
      case POINTS -> volume * Objects.requireNonNull(drawn).at(distance) * scale;
    };
  }

  /** Whether it reaches 0, so that a level of {@code minGain} itself is not heard. */
  public boolean ends() {
    return model != Model.NONE && model != Model.INVERSE_SQUARE;
  }

  /** The distance, from this one outward, at which it is loudest. A drawn curve may rise. */
  public double loudestFrom(double distance) {
    double loudest = distance;
    for (int i = 0; drawn != null && i < drawn.knots().size(); i++) {
      Range.Knot knot = drawn.knots().get(i);
      loudest = knot.x() > distance && knot.y() > drawn.at(loudest) ? knot.x() : loudest;
    }
    return loudest;
  }
}
