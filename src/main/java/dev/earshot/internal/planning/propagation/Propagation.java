package dev.earshot.internal.planning.propagation;

import dev.earshot.internal.planning.bank.FloorPlan;
import dev.earshot.internal.planning.spatial.Listener;
import dev.earshot.internal.planning.spatial.Metric;
import dev.earshot.internal.planning.spatial.Point;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The listeners and the level. Each place is heard once, by the listener who hears it best; where
 * two hear it almost alike, it is a blend of both, so that nothing jumps.
 */
public final class Propagation {
  public static final int MOST_LISTENERS = 4;

  /** A listener who hears a sound a tenth louder than another counts for 4.6 times as much. */
  private static final int LISTENER_SQUARINGS = 4;

  private final Metric metric;
  private final @Nullable Ears[] listeners = new Ears[MOST_LISTENERS];
  private final Arrival other = new Arrival();
  private final Arrival stretch = new Arrival();
  private Level level;
  private long changes;

  public Propagation(Metric metric) {
    this.metric = metric;
    level = new Level(FloorPlan.EMPTY, metric, name -> Double.NaN);
    listeners[0] = new Ears(0, metric, level);
  }

  public Level level() {
    return level;
  }

  /** Goes up whenever any place may sound different. */
  public long changes() {
    return changes;
  }

  /** Null unless it has been placed. The first is always there. */
  public @Nullable Ears listener(int index) {
    return listeners[index];
  }

  public void move(int index, Listener pose, Point body) {
    Ears ears = listeners[index];
    if (ears == null) {
      ears = new Ears(index, metric, level);
      listeners[index] = ears;
    }
    ears.move(pose, body);
    changes++;
  }

  public void remove(int index) {
    listeners[index] = null;
    changes++;
  }

  public void use(Level next) {
    level = next;
    forEach(ears -> ears.enter(next));
  }

  /** Moves the portals that follow a parameter, and says whether any moved. */
  public boolean follow(String parameter, double value) {
    boolean moved = !level.isEmpty() && level.follow(parameter, value);
    if (moved) {
      forEach(Ears::findWays);
    }
    return moved;
  }

  private void forEach(Consumer<Ears> change) {
    for (Ears ears : listeners) {
      if (ears != null) {
        change.accept(ears);
      }
    }
    changes++;
  }

  /** Works out how a point is heard, or a line if that has any points. */
  public void hear(double x, double y, double z, List<Point> line, Arrival heard) {
    double weights = 0;
    double most = 0;
    for (Ears ears : listeners) {
      if (ears != null) {
        Arrival each = weights == 0 ? heard : other;
        if (line.isEmpty()) {
          ears.hear(x, y, z, each);
        } else {
          ears.hear(line, each, stretch);
        }
        double weight = weight(each, LISTENER_SQUARINGS);
        if (weights > 0) {
          heard.blend(each, weight / (weights + weight));
        }
        if (weight > most) {
          most = weight;
          heard.follow(each);
        }
        weights += weight;
      }
    }
  }

  /** About how loud it is, squared so many times; never 0. */
  static double weight(Arrival heard, int squarings) {
    double weight = (1 - heard.wall / 2) / (1 + heard.distance);
    for (int i = 0; i < squarings; i++) {
      weight *= weight;
    }
    return Math.max(Double.MIN_NORMAL, weight);
  }

  /**
   * Says where a room's reverb comes from, and gives the share of it that the best listener gets.
   */
  public double hearReverb(int room, Arrival heard) {
    double most = 0;
    double weights = 0;
    for (Ears ears : listeners) {
      if (ears != null) {
        double share = ears.hearReverb(room, weights == 0 ? heard : other);
        double weight = share * share * share * share;
        if (weights > 0) {
          heard.blend(other, weight / (weights + weight));
        }
        weights += weight;
        most = Math.max(most, share);
      }
    }
    return most;
  }

  /** The share of a room's reverb that the best listener gets. */
  public double shareOfReverb(int room) {
    double most = 0;
    for (Ears ears : listeners) {
      most = ears == null ? most : Math.max(most, ears.shareOfReverb(room));
    }
    return most;
  }
}
