package dev.earshot.internal.diff;

/**
 * The most that a measure may move and still count as unchanged.
 *
 * @param levelDb for loudness and peak
 * @param spectrumDb for any octave's share of the energy
 * @param share for the length, and the mean frequency
 */
public record Thresholds(double levelDb, double spectrumDb, double share) {
  public static final Thresholds DEFAULT = new Thresholds(1, 3, 0.05);

  public Thresholds {
    if (!(levelDb >= 0 && spectrumDb >= 0 && share >= 0)) {
      throw new IllegalArgumentException("A threshold must be 0 or more");
    }
  }
}
