package dev.earshot.benchmarks;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Runs pieces of work alternately in one JVM, and gives each one's CPU time. */
final class Race {
  private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();
  private static final int WARM_ROUNDS = 4;

  /** The least warm-up, since the JIT compiler takes longer than a few short rounds do. */
  private static final long WARM_NANOS = 3_000_000_000L;

  static final int ROUNDS = Integer.getInteger("rounds", 11);

  /** In a round. A shared host changes its speed within a second, and all sides must feel it. */
  private static final int TURNS = 10;

  private Race() {}

  /** Milliseconds of CPU time in each round. It prints as their median and quartiles. */
  record Result(List<Double> rounds, double decibels) {
    double median() {
      return rounds.stream().sorted().toList().get(ROUNDS / 2);
    }

    /** This time over another's, round by round. */
    String over(Result other, double scale) {
      List<Double> ratios = new ArrayList<>();
      for (int i = 0; i < ROUNDS; i++) {
        ratios.add(scale * rounds.get(i) / other.rounds.get(i));
      }
      return spread("%.2f (%.2f to %.2f)", ratios);
    }

    @Override
    public String toString() {
      return spread("%.1f ms (%.1f to %.1f)", rounds);
    }
  }

  private static String spread(String format, List<Double> values) {
    List<Double> sorted = values.stream().sorted().toList();
    return String.format(
        Locale.ROOT,
        format,
        sorted.get(ROUNDS / 2),
        sorted.get(ROUNDS / 4),
        sorted.get(ROUNDS - 1 - ROUNDS / 4));
  }

  static List<Result> run(Work... sides) {
    double[][] millis = new double[sides.length][ROUNDS];
    double[] decibels = new double[sides.length];
    long warmAt = System.nanoTime() + WARM_NANOS;
    for (int round = -WARM_ROUNDS; round < ROUNDS; round++) {
      if (round == 0 && System.nanoTime() < warmAt) {
        round--;
      }
      List<Work.Run> runs = Stream.of(sides).map(Work::prepare).toList();
      List<Work.Meter> meters = Stream.generate(Work.Meter::new).limit(sides.length).toList();
      for (int turn = 0; turn < TURNS; turn++) {
        for (int side = 0; side < sides.length; side++) {
          long start = THREADS.getCurrentThreadCpuTime();
          runs.get(side).go(turn, TURNS, meters.get(side));
          if (round >= 0) {
            millis[side][round] += (double) (THREADS.getCurrentThreadCpuTime() - start) / 1e6;
          }
        }
      }
      runs.forEach(run -> run.end().run());
      Arrays.setAll(decibels, side -> meters.get(side).decibels());
    }
    List<Result> results = new ArrayList<>();
    for (int side = 0; side < sides.length; side++) {
      results.add(new Result(Arrays.stream(millis[side]).boxed().toList(), decibels[side]));
    }
    return results;
  }

  /** A side that does less work is quieter, so a comparison counts only if the levels agree. */
  static void requireLevel(String side, Result result, double expected, double tolerance) {
    if (!(Math.abs(result.decibels() - expected) <= tolerance)) {
      throw new IllegalStateException(
          side + " came out at " + result.decibels() + " dB, and not at " + expected);
    }
  }

  static long allocatedBytes() {
    return ((com.sun.management.ThreadMXBean) THREADS).getCurrentThreadAllocatedBytes();
  }

  static void print(String format, Object... values) {
    System.out.println(String.format(Locale.ROOT, format, values));
  }
}
