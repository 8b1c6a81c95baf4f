package dev.earshot.internal.rendering.source;

import static dev.earshot.internal.platform.Backports.toImmutableList;

import dev.earshot.internal.planning.plan.RandomStream;
import dev.earshot.internal.planning.plan.SamplePlan;
import dev.earshot.internal.rendering.pcm.Excerpt;
import dev.earshot.internal.rendering.pcm.Recording;
import java.util.List;
import java.util.stream.IntStream;

/**
 * When each lap of a loop of several takes sounds, and which take it is. No take follows itself.
 * The same plan gives the same order, so each thread can work it out for itself, and stepping
 * allocates nothing.
 */
public final class LapOrder {
  /** A shorter take goes round by itself until it has lasted this long. */
  private static final double SHORTEST_SECONDS = 0.005;

  /** One pass through one take. Times are in the order's ticks. */
  public static final class Lap {
    int take;
    double start;
    double end;

    /** It fades in over this long, while the lap before it fades out. */
    double fade;

    /** The position along the take's excerpt at {@link #start}. */
    long from;

    void copyFrom(Lap other) {
      take = other.take;
      start = other.start;
      end = other.end;
      fade = other.fade;
      from = other.from;
    }
  }

  Lap previous = new Lap();
  Lap current = new Lap();
  Lap upcoming = new Lap();

  private final List<Excerpt> excerpts;

  /** Each take's frames in a tick. */
  final double[] speeds;

  /** Where each take's next lap starts. A stream that waits there has it ready. */
  private final long[] positions;

  private final double crossfade;
  private final double shortest;
  private final RandomStream random;

  /**
   * Only the first lap plays what lies before its take's loop.
   *
   * @param recordings the file of each of the chain's takes
   * @param ticksASecond of the files' own time
   */
  public LapOrder(SamplePlan.Chain chain, List<Recording> recordings, double ticksASecond) {
    excerpts =
        IntStream.range(0, recordings.size())
            .mapToObj(i -> Excerpt.of(recordings.get(i), chain.takes().get(i), chain.loop()))
            .collect(toImmutableList());
    speeds = recordings.stream().mapToDouble(file -> file.sampleRate() / ticksASecond).toArray();
    positions = excerpts.stream().mapToLong(LapOrder::loopStart).toArray();
    positions[chain.first()] = 0;
    crossfade = chain.loop().crossfade() * ticksASecond;
    shortest = SHORTEST_SECONDS * ticksASecond;
    random = new RandomStream(chain.seed());
    current.end = open(current, chain.first());
    drawUpcoming();
  }

  /** A twin, which has no laps until it has copied some. */
  LapOrder(LapOrder original) {
    excerpts = original.excerpts;
    speeds = original.speeds;
    positions = new long[original.positions.length];
    crossfade = original.crossfade;
    shortest = original.shortest;
    random = new RandomStream(0);
  }

  void copyFrom(LapOrder other) {
    previous.copyFrom(other.previous);
    current.copyFrom(other.current);
    upcoming.copyFrom(other.upcoming);
    System.arraycopy(other.positions, 0, positions, 0, positions.length);
    random.copyFrom(other.random);
  }

  private static long loopStart(Excerpt excerpt) {
    long ahead = excerpt.loopStart() - excerpt.start();
    return ahead >= 0 ? ahead : excerpt.length();
  }

  /** Gives the lap's length. */
  private double open(Lap lap, int take) {
    Excerpt excerpt = excerpts.get(take);
    lap.take = take;
    lap.from = positions[take];
    if (!excerpt.loops()) {
      return shortest;
    }
    long round = excerpt.end() - excerpt.loopStart();
    long frames = lap.from < excerpt.length() ? excerpt.length() - lap.from : round;
    frames +=
        round
            * (long)
                Math.max(
                    0, Math.ceil((shortest * speeds[take] - (double) frames) / (double) round));
    positions[take] += frames;
    return (double) frames / speeds[take];
  }

  private void drawUpcoming() {
    int take = (int) (random.next() * (excerpts.size() - 1));
    double length = open(upcoming, take >= current.take ? take + 1 : take);
    upcoming.fade = Math.min(crossfade, Math.min(length, current.end - current.start) / 2);
    upcoming.start = current.end - upcoming.fade;
    upcoming.end = upcoming.start + length;
  }

  void step() {
    Lap spare = previous;
    previous = current;
    current = upcoming;
    upcoming = spare;
    drawUpcoming();
  }

  /** Goes on to the latest lap that has begun by this time. */
  public LapOrder advanceTo(double time) {
    while (upcoming.start <= time) {
      step();
    }
    return this;
  }

  public Excerpt excerpt(int take) {
    return excerpts.get(take);
  }

  /** Holds the next lap back until this time, and shortens its fade to match. */
  void postpone(double time) {
    double delay = Math.max(0, time - upcoming.start);
    upcoming.start += delay;
    upcoming.end += delay;
    upcoming.fade = Math.max(0, upcoming.fade - delay);
  }

  /** The time at which the latest lap began. */
  public double lapStart() {
    return current.start;
  }

  /** The time at which the latest lap ends. */
  public double lapEnd() {
    return current.end;
  }

  /** The first position of a take that is still to be heard, once advanced to this time. */
  public long position(int take, double time) {
    Lap lap =
        time < previous.end && previous.take == take
            ? previous
            : current.take == take ? current : upcoming;
    return lap.take == take
        ? lap.from + (long) (Math.max(0, time - lap.start) * speeds[take])
        : positions[take];
  }
}
