package dev.earshot.internal.planning.plan;

import dev.earshot.internal.planning.bank.Sample;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The plan of a recorded sound. */
public record SamplePlan(
    Sample sound,
    double level,
    double distance,
    double pan,
    double brightness,
    double rate,
    boolean indoor,
    double farMix,
    @Nullable String tier,
    List<PlannedTake> layers,
    List<PlannedLayer.PlannedFilter> filters)
    implements Plan.Single {
  public enum Role {
    CLOSE,
    FAR,
    TAIL
  }

  /**
   * {@code index} is the take's place in its list, and {@code at} its start in seconds. In a loop
   * with a {@code chain}, it is only the first lap.
   */
  public record PlannedTake(
      Role role, Sample.Take take, int index, double gain, double at, @Nullable Chain chain) {}

  /**
   * The two or more takes that follow each other in a loop.
   *
   * @param gain multiplies each take's own
   * @param seed decides their order
   */
  public record Chain(
      List<Sample.Take> takes, int first, Sample.LoopRegion loop, double gain, int seed) {}

  /** The take of each layer, and after those the takes of each chain. */
  public List<Sample.Take> takes() {
    List<Sample.Take> takes = new ArrayList<>(layers.size());
    for (PlannedTake layer : layers) {
      takes.add(layer.take());
    }
    for (PlannedTake layer : layers) {
      if (layer.chain() != null) {
        takes.addAll(layer.chain().takes());
      }
    }
    return takes;
  }

  /** Given the file of each of {@link #takes}, those of one layer's chain. */
  public <T> List<T> filesOf(int layer, List<T> files) {
    int from = layers.size() + IntStream.range(0, layer).map(this::chainSize).sum();
    return files.subList(from, from + chainSize(layer));
  }

  private int chainSize(int layer) {
    Chain chain = layers.get(layer).chain();
    return chain == null ? 0 : chain.takes().size();
  }

  /** For samples that the game pushes: at full level, with no place and no takes. */
  public static SamplePlan pushed(Sample sound, double rate) {
    return new SamplePlan(sound, 1, 0, Double.NaN, 1, rate, false, 0, null, List.of(), List.of());
  }

  public double cutoff() {
    return Attenuation.OPEN_CUTOFF * brightness;
  }
}
