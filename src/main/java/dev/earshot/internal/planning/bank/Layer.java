package dev.earshot.internal.planning.bank;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One source and its shaping. A loop's layers have no envelope.
 *
 * @param duration null for the recipe's
 * @param filterMode null when the layer has no {@code filters}
 * @param draws how many {@link Range.Between} ranges it holds
 */
public record Layer(
    SourceSpec source,
    Filter.@Nullable Mode filterMode,
    List<Filter> filters,
    List<Modulator> modulators,
    List<EnvelopePoint> envelope,
    Range at,
    @Nullable Range duration,
    Range gain,
    double tail,
    int repeats,
    double spacing,
    @Nullable Double wet,
    int draws) {
  private static final int POINTS_A_STAGE = 64;

  /** The sources, filters and modulators that one of its repeats runs. */
  public int work() {
    int inSource =
        source instanceof SourceSpec.FormantVoice voice ? 4 + voice.formants().size() : 1;
    return inSource + filters.size() + modulators.size() + envelope.size() / POINTS_A_STAGE;
  }

  /** The work of these layers, with their repeats. */
  public static int work(List<Layer> layers) {
    return layers.stream().mapToInt(layer -> layer.repeats * layer.work()).sum();
  }
}
