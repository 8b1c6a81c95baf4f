package dev.earshot.internal.rendering.source;

/** A slight wandering of pitch that never repeats, so that a tone soon forgets its phase. */
public final class Drift {
  /** About 34 cents each way, at most. */
  private static final double DEPTH = 0.02;

  private static final double TURNS_A_SECOND = 16;

  private final EndlessNoise turns;
  private final double pace;

  public Drift(long key, int sampleRate) {
    turns = new EndlessNoise(key);
    pace = TURNS_A_SECOND / sampleRate;
  }

  /** The factor on a frequency at a frame. */
  double at(long time) {
    double place = (double) time * pace;
    long turn = (long) Math.floor(place);
    double from = turns.at(turn);
    return 1 + DEPTH * (from + (turns.at(turn + 1) - from) * (place - (double) turn));
  }
}
