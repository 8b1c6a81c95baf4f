package dev.earshot.internal.rendering.voice;

import dev.earshot.internal.rendering.source.Drift;
import dev.earshot.internal.rendering.source.EndlessNoise;
import dev.earshot.internal.rendering.source.NoiseSource;
import dev.earshot.internal.rendering.source.Source;
import org.jspecify.annotations.Nullable;

/** Where the tracks of a synthesized sound get what is random in them as they play. */
sealed interface Chance {
  /** The noise of a layer whose plan begins it this many frames in. */
  Source noise(long offset);

  /** For a tone that was planned at this frequency; null if it holds its pitch. */
  @Nullable Drift drift(double hertz);

  /** The factor on a modulator's rate. */
  double pace(double hertz);

  /** The engine's noise table, which every sound shares. */
  @SuppressWarnings("ArrayRecordComponent") // Never changed or compared.
  record Table(float[] samples) implements Chance {
    @Override
    public Source noise(long offset) {
      return new NoiseSource(samples, offset);
    }

    @Override
    public @Nullable Drift drift(double hertz) {
      return null;
    }

    @Override
    public double pace(double hertz) {
      return 1;
    }
  }

  /**
   * One side of a bed. Each of its sources has a sequence of its own, which the numbers in the plan
   * choose, so a bed draws no more from a play's seed than any other loop.
   */
  final class Bed implements Chance {
    /** Slower modulators are the swell of the whole bed; faster ones are its drops and chirps. */
    private static final double SWELL_HERTZ = 1;

    private static final double RIGHT_PACE = 1.037;

    private final long key;
    private final int side;
    private final int sampleRate;
    private int sources;

    Bed(long seed, int side, int sampleRate) {
      key = EndlessNoise.hash(seed, side + 1L);
      this.side = side;
      this.sampleRate = sampleRate;
    }

    private long nextKey(long planned) {
      return EndlessNoise.hash(EndlessNoise.hash(key, ++sources), planned);
    }

    @Override
    public Source noise(long offset) {
      return new EndlessNoise(nextKey(offset));
    }

    @Override
    public Drift drift(double hertz) {
      return new Drift(nextKey(Double.doubleToLongBits(hertz)), sampleRate);
    }

    @Override
    public double pace(double hertz) {
      return side == 1 && hertz > SWELL_HERTZ ? RIGHT_PACE : 1;
    }
  }
}
