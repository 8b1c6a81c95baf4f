package dev.earshot.internal.control.engine;

import static dev.earshot.internal.platform.Backports.toImmutableList;

import dev.earshot.internal.control.load.FileLoading;
import dev.earshot.internal.control.load.SampleCache;
import dev.earshot.internal.planning.bank.Bank;
import dev.earshot.internal.planning.bank.BusSpec;
import dev.earshot.internal.planning.bank.Sample;
import dev.earshot.internal.planning.plan.Planning;
import dev.earshot.internal.planning.plan.PlayOptions;
import dev.earshot.internal.planning.plan.Surroundings;
import dev.earshot.internal.planning.propagation.Arrival;
import dev.earshot.internal.planning.propagation.Ears;
import dev.earshot.internal.planning.propagation.Propagation;
import dev.earshot.internal.planning.spatial.Metric;
import dev.earshot.internal.planning.spatial.Point;
import dev.earshot.internal.platform.Spares;
import dev.earshot.internal.text.LruMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The world that sounds play in: the listeners, the rooms, the environment and the engine's
 * parameters.
 */
final class Acoustics implements Surroundings {
  static final double SPEED_OF_SOUND = 343;

  /** The parameters, and the channels, that an engine remembers: those last used. */
  static final int MOST_NAMES = 16_384;

  final Metric metric;
  final Propagation propagation;

  /** Each listener's, in the engine's coordinates. */
  final Point[] listenerVelocities = new Point[Propagation.MOST_LISTENERS];

  final Spares<Arrival> spareArrivals = new Spares<>();

  double doppler;
  boolean travelDelay;

  /** The samples that the play being planned found still loading. */
  final List<Sample> loading = new ArrayList<>();

  /** Whether the play being planned waits for the files of an effect, as it does for any other. */
  boolean effectsWait;

  /** What the game has said of the environment; while it has not, the rooms decide. */
  @Nullable Boolean indoor;

  /** How the play that is being planned is heard. */
  private final Arrival planned = new Arrival();

  /** Its room: with no position, the first listener's. */
  private int plannedRoom;

  private final double noiseSeconds;
  private final FileLoading files;
  private final BankCatalog catalog;

  /** One-element arrays, so that setting a value every frame allocates nothing. */
  private final Map<String, double[]> parameters = new LruMap<>(MOST_NAMES);

  Acoustics(Metric metric, double noiseSeconds, FileLoading files, BankCatalog catalog) {
    this.files = files;
    this.catalog = catalog;
    this.metric = metric;
    propagation = new Propagation(metric);
    Arrays.fill(listenerVelocities, Point.ORIGIN);
    this.noiseSeconds = noiseSeconds;
  }

  /** Sets the planning up for a play, as it is heard from its place. */
  void beginPlay(Planning planning, PlayOptions options) {
    Point at = options.position();
    if (at == null) {
      plannedRoom = listener(0).room();
      planning.aim(catalog.bank(), options, 0, 0, 0);
    } else {
      hear(at.x(), at.y(), at.z(), toEngine(options.line()), planned);
      plannedRoom = planned.room;
      planning.aim(catalog.bank(), options, planned.distance, planned.plannedPan, planned.wall);
    }
    loading.clear();
    effectsWait = true;
    files.beginPlay();
  }

  /** The point is in the game's coordinates, and the line in the engine's. */
  void hear(double x, double y, double z, List<Point> line, Arrival heard) {
    propagation.hear(metric.x(x), metric.y(y), metric.z(y, z), line, heard);
  }

  List<Point> toEngine(List<Point> line) {
    return line.isEmpty() || metric.equals(Metric.DEFAULT)
        ? line
        : line.stream().map(metric::toEngine).collect(toImmutableList());
  }

  /** The listener, who must have been placed. */
  Ears listener(int index) {
    return Objects.requireNonNull(propagation.listener(index));
  }

  /** The two ends of the question to the game's occlusion callback, in the game's coordinates. */
  OcclusionProbe.Ray ray(double x, double y, double z, List<Point> line) {
    hear(x, y, z, line, planned);
    Point source =
        line.isEmpty()
            ? new Point(x, y, z)
            : metric.toGame(new Point(planned.x, planned.y, planned.z));
    return new OcclusionProbe.Ray(metric.toGame(listener(planned.listener).body()), source);
  }

  /** Says whether the value changed. */
  boolean setParameter(String name, double value) {
    double[] slot = parameters.computeIfAbsent(name, unset -> new double[] {Double.NaN});
    boolean changed = slot[0] != value;
    slot[0] = value;
    return changed;
  }

  /** Says whether it was set. */
  boolean unsetParameter(String name) {
    return parameters.remove(name) != null;
  }

  /** A copy. Making it does not count as a use of any. */
  Map<String, Double> parameters() {
    Map<String, Double> copy = new HashMap<>();
    parameters.forEach((name, slot) -> copy.put(name, slot[0]));
    return copy;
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
    return indoor != null ? indoor : propagation.level().room(plannedRoom).indoor();
  }

  /** Goes by identity, as the cache does. */
  @SuppressWarnings("ReferenceEquality")
  private void noteLoading(Sample sample) {
    for (Sample known : loading) {
      if (known == sample) {
        return;
      }
    }
    loading.add(sample);
  }

  @Override
  public boolean isLoaded(Sample sample) {
    SampleCache.State state = files.state(sample);
    if (state != SampleCache.State.LOADING) {
      return state == SampleCache.State.READY;
    }
    noteLoading(sample);
    // With no fallback the play waits; PendingPlays decides for how long.
    Bank bank = catalog.bank();
    return bank.fallbackOf(sample) == null
        && (effectsWait
            || sample.loops()
            || BusSpec.isMastered(bank.buses(), sample.routing().bus()));
  }

  @Override
  public boolean steersLoops() {
    return true;
  }
}
