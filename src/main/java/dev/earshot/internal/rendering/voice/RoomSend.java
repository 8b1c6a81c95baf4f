package dev.earshot.internal.rendering.voice;

import dev.earshot.internal.rendering.dsp.Block;
import dev.earshot.internal.rendering.dsp.Glide;
import org.jspecify.annotations.Nullable;

/** What a voice gives to one room's reverb. */
final class RoomSend {
  @Nullable RoomFeed feed;
  double target;

  /** Its gain at the start of the block, and at the end. */
  float before;

  float after;
  private double level;

  void jump(double volume) {
    level = target;
    after = (float) (level * volume);
  }

  /** Moves on by one block, and says whether it is still on its way. */
  boolean step(double volume, double kept) {
    boolean moving = level != target;
    before = after;
    level = Glide.toward(target, level, kept);
    after = (float) (level * volume);
    if (before == 0 && level == 0) {
      feed = null;
    }
    return moving;
  }

  void add(float[] signal, float from, float to, BusInput bus) {
    if (feed != null && !feed.closed && (before != 0 || after != 0)) {
      Block.add(signal, from * before, to * after, bus.room(feed.slot));
    }
  }

  void copyFrom(RoomSend other) {
    feed = other.feed;
    target = other.target;
    before = other.before;
    after = other.after;
    level = other.level;
  }
}
