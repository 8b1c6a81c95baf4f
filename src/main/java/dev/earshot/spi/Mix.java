package dev.earshot.spi;

/**
 * The engine's mixed sound, as an {@link AudioOutput} pulls it. Earshot implements this. An output
 * needs only {@link #render}; the rest lets it play on while the JVM stands still. No method
 * blocks, allocates or throws. Call them from one thread at a time.
 */
public interface Mix {
  /** The frames in every block. */
  int BLOCK_FRAMES = 128;

  /** How far the forecast may run ahead of the mix. */
  double FORECAST_SECONDS = 0.5;

  /**
   * Renders the next block.
   *
   * @param interleaved receives {@link #BLOCK_FRAMES} frames of the output's channels
   * @param offset the index in {@code interleaved} of the first sample
   */
  void render(float[] interleaved, int offset);

  /**
   * Writes the next block of the forecast: what music and steady loops will sound like if nothing
   * changes. It has no effect on what {@link #render} gives. By default there is no forecast.
   *
   * @param interleaved receives a block as from {@link #render}
   * @param offset the index in {@code interleaved} of the first sample
   * @return false, with nothing written, if there is nothing further ahead to give yet
   */
  default boolean forecast(float[] interleaved, int offset) {
    return false;
  }

  /**
   * The frame at which the next block from {@link #forecast} starts, counted from the first frame
   * of the mix: a multiple of {@link #BLOCK_FRAMES}, at most {@link #FORECAST_SECONDS} ahead of the
   * mix. It jumps back to just ahead of the mix when something foreseeable changes, and the blocks
   * that follow replace those given before. Ask just before each call of {@link #forecast}.
   */
  default long forecastFrame() {
    return 0;
  }

  /**
   * Moves the mix on by blocks in whose place the forecast has been heard. By default it renders
   * and discards them.
   *
   * @param spare room for one block, which is left holding anything
   */
  default void skip(int blocks, float[] spare) {
    for (int i = 0; i < blocks; i++) {
      render(spare, 0);
    }
  }
}
