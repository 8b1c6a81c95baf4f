package dev.earshot.internal.rendering.source;

import org.jspecify.annotations.Nullable;

/**
 * Fills a block with mono samples, at the rate that it is told. A source is built on a caller's
 * thread and then belongs to the audio thread, so rendering may not allocate, lock or read a file.
 */
public interface Source {
  /** The end of a source that never runs out. */
  long ENDLESS = Long.MAX_VALUE / 2;

  /**
   * Writes the block from {@code block.first} on, and may spoil what comes before. If the source
   * {@link #canSkip}, the block's time may have jumped ahead since the last call.
   */
  void render(float[] out, RenderContext block);

  /** The time, in frames from its start, at which it runs out at the rate that it was last told. */
  default long end() {
    return ENDLESS;
  }

  /**
   * Its voice has changed speed, or starts again. What it has planned for a time then comes {@code
   * factor} times as far from the pivot, and {@code shift} later.
   */
  default void retime(double pivot, double factor, double shift) {}

  /** Called on a caller's thread before {@link #repeat}, for what the audio thread may not do. */
  default void prepareToRepeat() {}

  /** From the next block on, has a source that runs out go round again, or else finish its lap. */
  default void repeat(boolean value) {}

  /** Whether the last block was its last, for a source that could not foresee its {@link #end}. */
  default boolean hasRunOut() {
    return false;
  }

  /** Reads what its next block needs, to bring that into the processor's cache. Any sum will do. */
  default double prefetch() {
    return 0;
  }

  /** Whether it may go unrendered while it cannot be heard. */
  default boolean canSkip() {
    return true;
  }

  /**
   * A source built like this one, which the forecast runs ahead of it; null if what it will give
   * cannot be known. Called on a caller's thread.
   */
  default @Nullable Source twin() {
    return null;
  }

  /** Of a twin: takes the state of the source that made it. */
  default void copyFrom(Source original) {}

  /** Gives up the files that it streams. The audio thread calls it as its voice ends. */
  default void stopStreaming() {}

  /** Lets go of what it holds. Called on a caller's thread, once its voice has ended. */
  default void release() {
    // A stream may have been opened for another lap just as the voice ended.
    stopStreaming();
  }
}
