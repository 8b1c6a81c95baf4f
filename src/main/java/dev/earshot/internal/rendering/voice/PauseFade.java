package dev.earshot.internal.rendering.voice;

import dev.earshot.internal.rendering.dsp.Block;

/** The quick fade with which a voice or a bus pauses and goes on. */
public final class PauseFade {
  private final double step;
  private final int quickFrames;
  private boolean paused;
  private double gain = 1;
  private boolean resting;

  public PauseFade(int sampleRate) {
    quickFrames = sampleRate / 10;
    step = 1 / Math.ceil(Realizer.SHORT_FADE_SECONDS * sampleRate / Block.FRAMES);
  }

  private PauseFade(PauseFade original) {
    quickFrames = original.quickFrames;
    step = original.step;
  }

  PauseFade twin() {
    return new PauseFade(this);
  }

  /** A fade no longer than this is there only to prevent a click. */
  int quickFrames() {
    return quickFrames;
  }

  boolean isPaused() {
    return paused;
  }

  public void pause(boolean value) {
    paused = value;
  }

  /** Call once a block. What is not yet sounding pauses at once. */
  public void step(boolean sounding) {
    if (paused && !sounding) {
      gain = 0;
    }
    resting = paused && gain == 0;
    if (gain != (paused ? 0 : 1)) {
      gain = paused ? Math.max(0, gain - step) : Math.min(1, gain + step);
    }
  }

  /** Whether it is neither paused nor coming back. */
  boolean isOpen() {
    return !paused && gain == 1;
  }

  /** Whether time stands still in this block. */
  public boolean isResting() {
    return resting;
  }

  /** The gain at the end of this block. */
  double gain() {
    return gain;
  }

  public void copyFrom(PauseFade other) {
    paused = other.paused;
    gain = other.gain;
    resting = other.resting;
  }
}
