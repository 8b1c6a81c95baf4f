package dev.earshot.benchmarks;

import java.util.ArrayList;
import java.util.List;

/** Finds the gaps, jumps and clicks in a recording of the {@link Signals#music music tone}. */
public final class Breaks {
  /** A sample may differ by 4% of the tone from the one a cycle before it. */
  private static final double TOLERANCE = 0.04 * Signals.MUSIC_PEAK;

  /** Faults less than a tenth of a second apart are one break. */
  private static final int APART = Monitor.RATE / 10;

  private final float[] cycle = new float[Signals.MUSIC_CYCLE];
  private final List<Double> times = new ArrayList<>();
  private long frames;
  private long lastLoud;
  private long lastFault = -APART;

  /** Takes the next sample of a recording in which the tone should sound throughout. */
  public synchronized void add(float sample, double time) {
    int at = (int) (frames % cycle.length);
    if (Math.abs(sample) > Signals.MUSIC_PEAK / 2) {
      lastLoud = frames;
    }
    boolean differs = frames >= cycle.length && Math.abs(sample - cycle[at]) > TOLERANCE;
    if (differs || frames - lastLoud > cycle.length) {
      if (frames - lastFault >= APART) {
        times.add(time);
      }
      lastFault = frames;
    }
    cycle[at] = sample;
    frames++;
  }

  /** When each break began. */
  public synchronized List<Double> times() {
    return List.copyOf(times);
  }
}
