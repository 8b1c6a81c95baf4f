package dev.earshot.internal.rendering.mixer;

import dev.earshot.internal.rendering.voice.RoomFeed;
import org.jspecify.annotations.Nullable;

/** The rooms' reverbs that are running. One that is neither fed nor ringing costs nothing. */
final class RoomSlots {
  private final @Nullable RoomReverb[] slots = new RoomReverb[RoomFeed.SLOTS];
  private @Nullable RoomReverb leaving;

  /** Gives a slot to a room, or to none. The room that had it fades out. */
  void use(int slot, @Nullable RoomReverb next) {
    RoomReverb old = slots[slot];
    if (old != null) {
      old.leave();
      old.nextLeaving = leaving;
      leaving = old;
    }
    slots[slot] = next;
  }

  /** Runs each reverb on what has reached master for it, and says whether any rings. */
  boolean render(MixBus master, long now) {
    boolean ringing = false;
    for (int slot = 0; slot < slots.length; slot++) {
      RoomReverb reverb = slots[slot];
      Buffer send = master.rooms[slot].sound;
      ringing |= reverb != null && reverb.render(send, now, master.input);
      send.clear();
    }
    boolean fading = false;
    for (RoomReverb old = leaving; old != null; old = old.nextLeaving) {
      fading |= old.render(null, now, master.input);
    }
    if (!fading) {
      leaving = null;
    }
    return ringing || fading;
  }

  /** Takes the twins of the other's reverbs, in the state that those are in now. */
  void copyFrom(RoomSlots other) {
    for (int slot = 0; slot < slots.length; slot++) {
      RoomReverb reverb = other.slots[slot];
      if (reverb != null) {
        reverb.updateTwin();
      }
      slots[slot] = reverb == null ? null : reverb.twin;
    }
  }
}
