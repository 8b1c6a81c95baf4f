package dev.earshot.internal.rendering.panner;

/** Places a source among the output's channels. It runs on the audio thread, and has no state. */
public interface Panner {
  /** Writes the gain of each channel that the voice reaches. The others are 0 already. */
  void pan(Direction direction, double gain, float[] gains);

  /** Whether it reads more of a direction than its pan, which is not worked out otherwise. */
  default boolean needsBearing() {
    return false;
  }
}
