package dev.earshot.internal.planning.plan;

import dev.earshot.internal.planning.bank.Bounds;
import dev.earshot.internal.planning.spatial.Point;
import dev.earshot.internal.text.Names;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The immutable options of one play. A number that was not given is NaN. One that is given but not
 * finite is left out, and named by {@link #ignored()}.
 */
public final class PlayOptions {
  public static final PlayOptions DEFAULT = new PlayOptions();

  private double[] numbers;
  private @Nullable Point position;
  private Point velocity = Point.ORIGIN;
  private @Nullable Integer seed;
  private @Nullable String channel;
  private @Nullable Boolean indoor;
  private Map<String, Double> params = Map.of();
  private @Nullable String ignored;

  private PlayOptions() {
    numbers = Stream.of(PlayOption.values()).mapToDouble(option -> option.byDefault).toArray();
  }

  private PlayOptions(PlayOptions other) {
    numbers = other.numbers;
    position = other.position;
    velocity = other.velocity;
    seed = other.seed;
    channel = other.channel;
    indoor = other.indoor;
    params = other.params;
    ignored = other.ignored;
  }

  public PlayOptions with(PlayOption option, double value) {
    PlayOptions next = new PlayOptions(this);
    if (Double.isFinite(value)) {
      next.numbers = numbers.clone();
      next.numbers[option.ordinal()] = option.bounds.clamp(value);
    } else {
      next.ignored = Names.keyword(option);
    }
    return next;
  }

  public PlayOptions withPosition(Point value) {
    PlayOptions next = new PlayOptions(this);
    if (value.isUsable()) {
      next.position = value;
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

  public PlayOptions withSeed(long value) {
    PlayOptions next = new PlayOptions(this);
    next.seed = (int) value;
    return next;
  }

  public PlayOptions withChannel(String value) {
    PlayOptions next = new PlayOptions(this);
    next.channel = value;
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
      more.put(name, Bounds.ANY.clamp(value));
      next.params = Collections.unmodifiableMap(more);
    } else {
      next.ignored = "parameter";
    }
    return next;
  }

  public double get(PlayOption option) {
    return numbers[option.ordinal()];
  }

  public @Nullable Point position() {
    return position;
  }

  public Point velocity() {
    return velocity;
  }

  public @Nullable Integer seed() {
    return seed;
  }

  public @Nullable String channel() {
    return channel;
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
