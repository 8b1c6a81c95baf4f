package dev.earshot.internal.control.limiter;

/** A voice as the limiter sees it. */
public abstract class Ranked {
  /** Its place in the ranking's list of virtual loops, or -1. */
  int virtualIndex = -1;

  /** Priority times level; for a loop, negative when it cannot be heard. */
  protected double score;

  /** Whether it is exempt from the caps, and so never gives way. */
  protected boolean pinned;

  protected abstract double distance();

  protected abstract boolean followsListener();

  /**
   * Its score now, for 0; or else the most that it could be once the listener has walked so far.
   */
  protected abstract double scoreIfNearer(double metres);

  public final boolean isVirtual() {
    return virtualIndex >= 0;
  }

  /** Whether a full group drops it before an older voice. */
  protected boolean givesWayFirst() {
    return score <= 0;
  }
}
