package dev.earshot.internal.rendering.effect;

import dev.earshot.internal.rendering.dsp.Block;

/** Counts how long an effect may still give sound, so that it can rest afterwards. */
final class Tail {
  /** -100 dBFS. */
  static final float INAUDIBLE = 1e-5f;

  private int quietFrames;
  private boolean ringing;

  /**
   * Call after each block. Says whether the tail ended with it.
   *
   * @param live whether sound went into the effect's memory
   * @param memory the frames that it takes to come out again
   */
  boolean ends(boolean live, int memory) {
    boolean rang = ringing;
    quietFrames = live || !rang ? 0 : quietFrames + Block.FRAMES;
    ringing = live || (rang && quietFrames < memory);
    return rang && !ringing;
  }

  boolean isRinging() {
    return ringing;
  }

  void copyFrom(Tail other) {
    quietFrames = other.quietFrames;
    ringing = other.ringing;
  }
}
