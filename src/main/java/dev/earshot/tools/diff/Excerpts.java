package dev.earshot.tools.diff;

import dev.earshot.internal.diff.Difference;
import dev.earshot.internal.diff.Signal;
import dev.earshot.internal.diff.Survey;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/** Keeps some seconds of a few signals: from their first sound, or from just before they differ. */
public final class Excerpts implements Survey.Copier {
  private static final int SECONDS = 15;
  private static final double LEAD_SECONDS = 2;

  private final Map<Signal, FloatBuffer> kept = new HashMap<>();
  private final Map<Signal, Double> starts = new HashMap<>();

  public Excerpts(Collection<Difference> differences, int sampleRate) {
    for (Difference difference : differences) {
      kept.put(difference.signal(), FloatBuffer.allocate(2 * SECONDS * sampleRate));
      starts.put(difference.signal(), start(difference));
    }
  }

  /** The time before which nothing is kept. */
  static double start(Difference difference) {
    return Math.max(0, difference.from() - LEAD_SECONDS);
  }

  @Override
  public void copy(Signal signal, float[][] block, double seconds) {
    FloatBuffer samples = seconds >= starts.getOrDefault(signal, 0.0) ? kept.get(signal) : null;
    for (int i = 0; samples != null && i < block[0].length && samples.hasRemaining(); i++) {
      samples.put(block[0][i]).put(block[1][i]);
    }
  }

  /** Interleaved stereo, without the silence at its end. */
  float[] of(Signal signal) {
    FloatBuffer samples = Objects.requireNonNull(kept.get(signal));
    int end = samples.position();
    while (end > 0 && Math.abs(samples.get(end - 1)) + Math.abs(samples.get(end - 2)) < 1e-5) {
      end -= 2;
    }
    return Arrays.copyOf(samples.array(), end);
  }
}
