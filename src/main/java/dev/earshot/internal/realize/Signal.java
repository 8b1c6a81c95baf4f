package dev.earshot.internal.realize;

/** What a track starts from. */
interface Signal {
  /**
   * Writes the block from {@code lane.first} on, and may spoil what comes before. The lane's time
   * may have jumped ahead since the last call, because nothing is rendered for a loop that cannot
   * be heard.
   */
  void render(float[] out, Lane lane);
}
