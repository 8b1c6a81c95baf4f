package dev.earshot.internal.planning.bank;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a layer starts from. */
public sealed interface SourceSpec {
  enum Offset {
    /** The amount is the offset. */
    SECONDS,
    /** The amount scales a draw. */
    RANDOM,
    /** A draw places the whole layer inside the noise table. */
    FIT
  }

  record Noise(Offset offset, double amount, boolean loop) implements SourceSpec {}

  /** In a loop the frequency may be left to the game. */
  record Osc(Wave wave, @Nullable Sweep frequency) implements SourceSpec {}

  /** {@code file} is its one take, as a sample that is loaded and never played by itself. */
  record Recorded(Sample file, Range rate) implements SourceSpec {
    public Sample.Take take() {
      return file.close().get(0);
    }
  }

  record FormantVoice(
      Wave wave,
      Sweep frequency,
      Vibrato vibrato,
      List<Formant> formants,
      Breath breath,
      double mix)
      implements SourceSpec {}

  /** The depth is a factor of the start frequency. */
  record Vibrato(Range rate, double depth) {}

  record Formant(Range frequency, double q) {}

  record Breath(Range frequency, double q, Range gain) {}
}
