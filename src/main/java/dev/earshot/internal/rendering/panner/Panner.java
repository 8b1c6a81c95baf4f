package dev.earshot.internal.rendering.panner;

/** Places a source among the output's channels. It runs on the audio thread, and has no state. */
public interface Panner {
  /** Writes the gain of each channel that the voice reaches. The others are 0 already. */
  void pan(Direction direction, double gain, float[] gains);

  /** Whether it reads the bearing and the focus, which are not worked out otherwise. */
  default boolean needsBearing() {
    return false;
  }
}
