package dev.earshot.internal.rendering.effect;

import dev.earshot.internal.rendering.dsp.Block;

/**
 * Where a delay line is read. It moves by a crossfade from the old place to the new, which neither
 * clicks nor bends the pitch, and at rest it lies on a whole frame, which loses no treble.
 */
final class Tap {
  private static final double FADE_SECONDS = 0.03;

  private final int fadeBlocks;
  private int wanted;
  private int from;
  private int to;
  private int faded;

  Tap(int sampleRate) {
    fadeBlocks = (int) Math.ceil(FADE_SECONDS * sampleRate / Block.FRAMES);
  }

  void aim(int frames) {
    wanted = frames;
  }

  /** Call before each block; with {@code jump}, nothing sounds that a jump would disturb. */
  void step(boolean jump) {
    if (jump || from == to || ++faded == fadeBlocks) {
      from = jump ? wanted : to;
      to = wanted;
      faded = 0;
    }
  }

  int from() {
    return from;
  }

  int to() {
    return to;
  }

  boolean isMoving() {
    return from != to;
  }

  int longest() {
    return Math.max(from, to);
  }

  /** The new place's share at a frame of this block. */
  float share(int frame) {
    return (faded + (float) frame / Block.FRAMES) / fadeBlocks;
  }

  /** Mixes what was read at the old place into what was read at the new. */
  void blend(float[] old, float[] sound) {
    float first = share(0);
    float last = share(Block.FRAMES);
    Block.scale(sound, first, last);
    Block.add(old, 1 - first, 1 - last, sound);
  }

  void copyFrom(Tap other) {
    wanted = other.wanted;
    from = other.from;
    to = other.to;
    faded = other.faded;
  }
}
