package dev.earshot.internal.rendering.voice;

/**
 * Silence round a take that joins another, in the engine's frames. A resampled take rings into its
 * margins, and the two then add up to what one unbroken file would give.
 *
 * @param before need not be whole, since a take at another rate ends between two frames
 * @param after 0 if nothing joins it there
 */
public record Margins(double before, int after) {
  public static final Margins NONE = new Margins(0, 0);

  /** Enough for a file at a quarter of the engine's rate. */
  public static final int FRAMES = 64;
}
