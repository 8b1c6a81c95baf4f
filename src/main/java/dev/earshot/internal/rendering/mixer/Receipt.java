package dev.earshot.internal.rendering.mixer;

/** Says when the mixer applied a batch of commands. */
public final class Receipt {
  volatile long frame = -1;

  Receipt() {}

  /** The first frame of that block, or -1 until then. Safe from any thread. */
  public long frame() {
    return frame;
  }
}
