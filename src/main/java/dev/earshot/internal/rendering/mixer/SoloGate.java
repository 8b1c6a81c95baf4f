package dev.earshot.internal.rendering.mixer;

import dev.earshot.internal.rendering.dsp.Block;

/**
 * One bus's part in a solo. A bus on the way from a soloed one to the output is closed: it drops
 * its own voices, and all that comes from buses which do not carry the solo. The other buses play
 * on unheard, so their meters move and their side-chains still duck.
 */
final class SoloGate {
  private final float stride;
  private boolean toOpen = true;
  private boolean toCarry;
  private float openBefore = 1;
  private float open = 1;
  private float carriesBefore;
  private float carries;

  SoloGate(int sampleRate) {
    stride = (float) (Block.FRAMES / (MixBus.GLIDE_SECONDS * sampleRate));
  }

  void aim(boolean isOpen, boolean carriesSolo) {
    toOpen = isOpen;
    toCarry = carriesSolo;
  }

  /** Moves on by a block; with {@code jump}, nothing sounds that a jump would disturb. */
  void step(boolean jump) {
    float most = jump ? 1 : stride;
    float nextOpen = toward(open, toOpen, most);
    float nextCarries = toward(carries, toCarry, most);
    openBefore = jump ? nextOpen : open;
    carriesBefore = jump ? nextCarries : carries;
    open = nextOpen;
    carries = nextCarries;
  }

  private static float toward(float value, boolean up, float most) {
    return up ? Math.min(1, value + most) : Math.max(0, value - most);
  }

  boolean isOpen() {
    return openBefore == 1 && open == 1;
  }

  /** Lets through its share of a block of the bus's own voices. */
  void apply(Buffer voices) {
    for (int c = 0; voices.isUsed() && c < voices.samples.length; c++) {
      Block.scale(voices.samples[c], openBefore, open);
    }
  }

  /** The gain on the way into another bus, at the start of the block. */
  float before(SoloGate next) {
    return passing(carriesBefore, next.openBefore);
  }

  /** The same at its end. */
  float after(SoloGate next) {
    return passing(carries, next.open);
  }

  /** A sum, so that a soloed bus does not dip while the next one closes. */
  private static float passing(float carried, float opening) {
    return Math.min(1, carried + opening);
  }

  void copyFrom(SoloGate other) {
    toOpen = other.toOpen;
    toCarry = other.toCarry;
    open = other.open;
    carries = other.carries;
  }
}
