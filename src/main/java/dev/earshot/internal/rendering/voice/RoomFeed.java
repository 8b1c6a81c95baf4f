package dev.earshot.internal.rendering.voice;

/** The way into one room's reverb: a slot that every bus has, for as long as the room holds it. */
public final class RoomFeed {
  /** The most rooms whose reverbs run at once. */
  public static final int SLOTS = 6;

  public final int slot;

  /** Set on the audio thread once the slot has passed to another room. */
  public boolean closed;

  public RoomFeed(int slot) {
    this.slot = slot;
  }
}
