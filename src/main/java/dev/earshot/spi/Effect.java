package dev.earshot.spi;

/**
 * Changes a bus's sound in place, a block at a time. A game implements this for an effect of its
 * own, and gives it to {@code Bus.addEffect} or {@code AudioBuilder.effect}.
 *
 * <p>All but {@link #prepare} are called on the audio thread, so they must not wait, and should not
 * allocate. An effect that throws, or writes a sample that is not finite, is bypassed from then on,
 * and reported in the log.
 *
 * <p>A sample above a million counts as not finite. An instance serves one place in one chain. What
 * an output plays from its forecast, while the JVM is paused, has not passed through it.
 */
@FunctionalInterface
public interface Effect {
  /** Called once, before any other method and on another thread: the place to allocate. */
  default void prepare(int sampleRate, int channels) {}

  /**
   * Takes one of its numbers. Each is given before the first block, and again before every block
   * for as long as it glides.
   */
  default void set(String name, double value) {}

  /**
   * Changes the block. It is not called while the bus is silent and the effect's tail is over.
   *
   * @param channels {@link Mix#BLOCK_FRAMES} samples for each of the output's channels
   */
  void process(float[][] channels);

  /**
   * Whether it holds sound that has yet to come out, as a delay does between its echoes. An effect
   * whose last block was not silent counts as ringing anyway.
   */
  default boolean isRinging() {
    return false;
  }
}
