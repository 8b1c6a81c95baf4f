package dev.earshot.internal.planning.plan;

import dev.earshot.internal.planning.bank.Range;

/**
 * Mulberry32. Its state is a counter, so any later number can be read without drawing it: the
 * planner fills a layer in any order and still draws in the order written.
 */
public final class RandomStream {
  private static final int STEP = 0x6D2B79F5;

  private int state;

  /** Only the seed's low 32 bits count, so it may be written signed or unsigned. */
  public RandomStream(long seed) {
    reseed(seed);
  }

  /** The seed of a named channel. */
  public static int channelSeed(long seed, String name) {
    int hash = 0x811C9DC5;
    for (int i = 0; i < name.length(); i++) {
      hash = (hash ^ name.charAt(i)) * 0x01000193;
    }
    return ((int) seed ^ hash) * 0x9E3779B1;
  }

  public void reseed(long seed) {
    state = (int) seed;
  }

  /** A seed that continues from here. */
  public int state() {
    return state;
  }

  /** The next number, from 0 up to but not including 1. */
  public double next() {
    double value = peek(0);
    skip(1);
    return value;
  }

  /** The value of a number or of a pair; only a pair draws. */
  public double within(Range range) {
    return range instanceof Range.Between pair
        ? pair.min() + next() * (pair.max() - pair.min())
        : ((Range.Fixed) range).value();
  }

  /** The number that would come after {@code ahead} draws; a negative count looks back. */
  public double peek(int ahead) {
    int t = state + (ahead + 1) * STEP;
    t = (t ^ (t >>> 15)) * (t | 1);
    t ^= t + (t ^ (t >>> 7)) * (t | 61);
    return Integer.toUnsignedLong(t ^ (t >>> 14)) * 0x1p-32;
  }

  public void skip(int draws) {
    state += draws * STEP;
  }

  public void copyFrom(RandomStream other) {
    state = other.state;
  }
}
