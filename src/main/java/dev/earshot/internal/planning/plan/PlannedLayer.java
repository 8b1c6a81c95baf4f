package dev.earshot.internal.planning.plan;

import dev.earshot.internal.planning.bank.Curve;
import dev.earshot.internal.planning.bank.Filter;
import dev.earshot.internal.planning.bank.Layer;
import dev.earshot.internal.planning.bank.Modulator;
import dev.earshot.internal.planning.bank.SourceSpec;
import java.util.List;

/**
 * A layer with every number decided. Each part keeps its {@code spec}, which holds what planning
 * does not change, and which says what is live in a loop.
 */
public record PlannedLayer(
    Layer spec,
    double at,
    double duration,
    double tail,
    double level,
    PlannedSource source,
    List<PlannedFilter> filters,
    List<PlannedModulator> modulators,
    List<PlannedPoint> envelope) {

  /** Steady when {@code curve} is {@code SET}; else it reaches {@code to} after {@code seconds}. */
  public record PlannedSweep(double from, double to, Curve curve, double seconds) {
    public static PlannedSweep steady(double value) {
      return new PlannedSweep(value, value, Curve.SET, 0);
    }
  }

  public record PlannedFilter(
      Filter spec, PlannedSweep frequency, double q, double gain, double level) {}

  /** The depth is in hertz on a frequency, and a factor on a gain. */
  public record PlannedModulator(Modulator spec, double rate, double depth) {}

  public record PlannedPoint(double time, double value, Curve curve) {}

  public sealed interface PlannedSource {}

  public record PlannedNoise(SourceSpec.Noise spec, double offset) implements PlannedSource {}

  public record PlannedOsc(SourceSpec.Osc spec, PlannedSweep frequency) implements PlannedSource {}

  public record PlannedRecording(SourceSpec.Recorded spec, double rate) implements PlannedSource {}

  public record PlannedVoice(
      SourceSpec.FormantVoice spec,
      PlannedSweep frequency,
      double vibratoRate,
      double vibratoDepth,
      List<Double> formants,
      double breathFrequency,
      double breathGain,
      double breathOffset)
      implements PlannedSource {}

  PlannedLayer startingAt(double seconds) {
    return new PlannedLayer(
        spec, seconds, duration, tail, level, source, filters, modulators, envelope);
  }

  public double end() {
    return at + duration + tail;
  }
}
