package dev.earshot.internal.control.engine;

import dev.earshot.internal.control.load.SampleCache;
import dev.earshot.internal.planning.bank.Sample;
import dev.earshot.internal.planning.plan.Surroundings;
import dev.earshot.internal.planning.spatial.Listener;
import dev.earshot.internal.planning.spatial.Point;
import dev.earshot.internal.text.LruMap;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The world that sounds play in: the listener, the environment and the engine's parameters. */
final class Acoustics implements Surroundings {
  static final double SPEED_OF_SOUND = 343;

  /** The parameters, and the channels, that an engine remembers: those last used. */
  static final int MOST_NAMES = 16_384;

  final boolean threeD;
  Point listenerVelocity = Point.ORIGIN;
  double doppler;
  boolean travelDelay;

  /** The samples that the play being planned found still loading. */
  final List<Sample> loading = new ArrayList<>();

  Listener listener = Listener.AT_ORIGIN;
  boolean indoor;

  private final double noiseSeconds;
  private final FileLoading files;
  private final BankCatalog catalog;

  /** One-element arrays, so that setting a value every frame allocates nothing. */
  private final Map<String, double[]> parameters = new LruMap<>(MOST_NAMES);

  Acoustics(boolean threeD, double noiseSeconds, FileLoading files, BankCatalog catalog) {
    this.files = files;
    this.catalog = catalog;
    this.threeD = threeD;
    this.noiseSeconds = noiseSeconds;
  }

  void beginPlay() {
    loading.clear();
    files.beginPlay();
  }

  /** Says whether the value changed. */
  boolean setParameter(String name, double value) {
    double[] slot = parameters.computeIfAbsent(name, unset -> new double[] {Double.NaN});
    boolean changed = slot[0] != value;
    slot[0] = value;
    return changed;
  }

  @Override
  public double parameter(String name) {
    double[] slot = parameters.get(name);
    return slot == null ? Double.NaN : slot[0];
  }

  @Override
  public double noiseSeconds() {
    return noiseSeconds;
  }

  @Override
  public boolean indoor() {
    return indoor;
  }

  @Override
  public boolean isLoaded(Sample sample) {
    SampleCache.State state = files.state(sample);
    if (state != SampleCache.State.LOADING) {
      return state == SampleCache.State.READY;
    }
    if (!loading.contains(sample)) {
      loading.add(sample);
    }
    // With no fallback the play waits; PendingPlays decides for how long.
    return catalog.bank().fallbackOf(sample) == null;
  }

  @Override
  public boolean steersLoops() {
    return true;
  }
}
