package dev.earshot.internal.planning.plan;

import dev.earshot.internal.planning.bank.Bounds;
import dev.earshot.internal.planning.bank.Sample;
import dev.earshot.internal.planning.bank.Sound;
import dev.earshot.internal.planning.spatial.Point;
import java.util.Collections;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The immutable options of one play. A number that was not given is NaN. One that is given but not
 * finite is left out, and named by {@link #ignored()}.
 */
public final class PlayOptions {
  public static final PlayOptions DEFAULT = new PlayOptions();

  /** In a line. */
  public static final int MOST_POINTS = 4096;

  private double[] numbers;

  /** These two vary from play to play, and are kept apart so that setting them copies no array. */
  private double volume = PlayOption.VOLUME.byDefault;

  private double rate = PlayOption.RATE.byDefault;
  private @Nullable Point position;
  private Point velocity = Point.ORIGIN;
  private Point facing = Point.ORIGIN;
  private List<Point> line = List.of();
  private @Nullable Integer seed;
  private Map<PlayOption, String> names = Map.of();
  private @Nullable Boolean indoor;
  private Map<String, Double> params = Map.of();
  private @Nullable String ignored;

  private PlayOptions() {
    numbers = new double[PlayOption.values().length];
    for (PlayOption option : PlayOption.values()) {
      numbers[option.ordinal()] = option.byDefault;
    }
  }

  private PlayOptions(PlayOptions other) {
    numbers = other.numbers;
    volume = other.volume;
    rate = other.rate;
    position = other.position;
    velocity = other.velocity;
    facing = other.facing;
    line = other.line;
    seed = other.seed;
    names = other.names;
    indoor = other.indoor;
    params = other.params;
    ignored = other.ignored;
  }

  public PlayOptions with(PlayOption option, double value) {
    PlayOptions next = new PlayOptions(this);
    next.set(option, value);
    return next;
  }

  /** The default options with a seed, a rate and a volume. A NaN leaves its option unset. */
  public static PlayOptions seeded(long seed, double rate, double volume) {
    PlayOptions next = DEFAULT.withSeed(seed);
    if (!Double.isNaN(rate)) {
      next.set(PlayOption.RATE, rate);
    }
    if (!Double.isNaN(volume)) {
      next.set(PlayOption.VOLUME, volume);
    }
    return next;
  }

  private void set(PlayOption option, double value) {
    if (!Double.isFinite(value)) {
      ignored = option.key;
    } else if (option == PlayOption.VOLUME) {
      volume = option.bounds.clamp(value);
    } else if (option == PlayOption.RATE) {
      rate = option.bounds.clamp(value);
    } else {
      numbers = numbers.clone();
      numbers[option.ordinal()] = option.bounds.clamp(value);
    }
  }

  public PlayOptions withPosition(Point value) {
    PlayOptions next = new PlayOptions(this);
    if (value.isUsable()) {
      next.position = value;
      next.line = List.of();
    } else {
      next.ignored = "position";
    }
    return next;
  }

  public PlayOptions withVelocity(Point value) {
    PlayOptions next = new PlayOptions(this);
    if (value.isUsable()) {
      next.velocity = value;
    } else {
      next.ignored = "velocity";
    }
    return next;
  }

  public PlayOptions withFacing(Point value) {
    PlayOptions next = new PlayOptions(this);
    if (value.isUsable()) {
      next.facing = value;
    } else {
      next.ignored = "facing";
    }
    return next;
  }

  /** Its first point stands as the position. */
  public PlayOptions withLine(List<Point> points) {
    PlayOptions next = new PlayOptions(this);
    if (!points.isEmpty()
        && points.size() <= MOST_POINTS
        && points.stream().allMatch(Point::isUsable)) {
      next.position = points.get(0);
      next.line = points.size() > 1 ? List.copyOf(points) : List.of();
    } else {
      next.ignored = "line";
    }
    return next;
  }

  public PlayOptions withSeed(long value) {
    PlayOptions next = new PlayOptions(this);
    next.seed = (int) value;
    return next;
  }

  /** A null takes the name away. */
  public PlayOptions with(PlayOption option, @Nullable String name) {
    PlayOptions next = new PlayOptions(this);
    next.names = new EnumMap<>(PlayOption.class);
    next.names.putAll(names);
    next.names.compute(option, (key, before) -> name);
    return next;
  }

  public PlayOptions withIndoor(boolean value) {
    PlayOptions next = new PlayOptions(this);
    next.indoor = value;
    return next;
  }

  public PlayOptions withParam(String name, double value) {
    PlayOptions next = new PlayOptions(this);
    if (Double.isFinite(value)) {
      Map<String, Double> more = new LinkedHashMap<>(params);
      more.put(String.valueOf(name), Bounds.ANY.clamp(value));
      next.params = Collections.unmodifiableMap(more);
    } else {
      next.ignored = "parameter";
    }
    return next;
  }

  public double get(PlayOption option) {
    return option == PlayOption.VOLUME
        ? volume
        : option == PlayOption.RATE ? rate : numbers[option.ordinal()];
  }

  public @Nullable Point position() {
    return position;
  }

  public Point velocity() {
    return velocity;
  }

  /** The origin if it faces no way. */
  public Point facing() {
    return facing;
  }

  /** Two points or more, or none. */
  public List<Point> line() {
    return line;
  }

  public @Nullable Integer seed() {
    return seed;
  }

  public @Nullable String name(PlayOption option) {
    return names.get(option);
  }

  /** The option as a file has it, or null if it is at its default. */
  public @Nullable Object written(PlayOption option) {
    if (Double.compare(get(option), option.byDefault) == 0) {
      return name(option);
    }
    return option.kind == PlayOption.Kind.FLAG ? (Object) (get(option) != 0) : (Object) get(option);
  }

  /** Whether a sound is a loop in this play: a sample is or is not as the play says. */
  public boolean loops(Sound.Single sound) {
    double wish = get(PlayOption.LOOP);
    return (sound instanceof Sample && !Double.isNaN(wish)) ? wish != 0 : sound.loops();
  }

  public @Nullable Boolean indoor() {
    return indoor;
  }

  public Map<String, Double> params() {
    return params;
  }

  public @Nullable String ignored() {
    return ignored;
  }
}
