package dev.earshot.tools.diff;

import dev.earshot.internal.diff.Signal;
import dev.earshot.internal.diff.Survey;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/** Keeps the first half minute of a few signals, from their first sound on. */
public final class Excerpts implements Survey.Copier {
  private static final int SECONDS = 30;

  private final Map<Signal, FloatBuffer> kept = new HashMap<>();

  public Excerpts(Collection<Signal> signals, int sampleRate) {
    signals.forEach(signal -> kept.put(signal, FloatBuffer.allocate(2 * SECONDS * sampleRate)));
  }

  @Override
  public void copy(Signal signal, float[][] block) {
    FloatBuffer samples = kept.get(signal);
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
