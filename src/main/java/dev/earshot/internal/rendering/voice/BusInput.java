package dev.earshot.internal.rendering.voice;

/**
 * A bus, as a voice sees it. Each getter gives the channels of this block, to add to; a bus that
 * nobody asks costs nothing. Only the audio thread calls it.
 */
public interface BusInput {
  /** By way of the lowpass for a step of {@link Dullness}; 0 has none. */
  float[][] synthesized(int step);

  /** Apart, because a mix profile may run effects on the recorded voices alone. */
  float[][] recorded();

  /** The stereo send to the mix profile's reverb. */
  float[][] wet();

  /** The mono send to the reverb of the room that holds this {@link RoomFeed#slot}. */
  float[] room(int slot);

  PauseFade pauseFade();

  /** The factor on the speed of its voices in this block. */
  double rate();

  /** Its like in the forecast. Unlike the rest, this is for a caller's thread. */
  BusInput twin();
}
