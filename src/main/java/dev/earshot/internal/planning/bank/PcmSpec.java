package dev.earshot.internal.planning.bank;

import org.jspecify.annotations.Nullable;

/**
 * The form of the samples that a game pushes, and how they are queued.
 *
 * @param buffer the seconds that may be queued
 * @param prebuffer the seconds from the first samples, or the first after an underrun, to their
 *     sound
 * @param falloff the name of a bank's curve; null for the inverse curve
 */
public record PcmSpec(
    int sampleRate, int channels, double buffer, double prebuffer, @Nullable String falloff) {
  public static final Bounds SAMPLE_RATE = new Bounds(4000, 384_000, "Hz");
  public static final Bounds CHANNELS = new Bounds(1, 8);
  public static final Bounds BUFFER = new Bounds(0.01, 10, "seconds");
  public static final Bounds PREBUFFER = new Bounds(0, 10, "seconds");

  public static PcmSpec of(int sampleRate, int channels) {
    return new PcmSpec(sampleRate, channels, 0.25, 0.05, null);
  }

  public int bufferFrames() {
    return (int) Math.round(buffer * sampleRate);
  }
}
