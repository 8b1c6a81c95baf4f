package dev.earshot.internal.planning.bank;

import org.jspecify.annotations.Nullable;

/**
 * How distance and occlusion weaken a sound; {@code occlusion} is null for the sound's own rule.
 */
public record Falloff(
    Model model,
    double k,
    double cutoffK,
    double range,
    double scale,
    double minGain,
    @Nullable Occlusion occlusion) {
  public static final Falloff NONE = new Falloff(Model.NONE, 0, 0, 0, 1, 0, null);

  public enum Model {
    NONE,
    INVERSE_SQUARE,
    LINEAR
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
    };
  }
}
