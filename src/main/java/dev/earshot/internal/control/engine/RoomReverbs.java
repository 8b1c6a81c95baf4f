package dev.earshot.internal.control.engine;

import dev.earshot.internal.control.bus.FixedEffects;
import dev.earshot.internal.control.bus.MixFormat;
import dev.earshot.internal.control.transaction.Transaction;
import dev.earshot.internal.planning.bank.EffectSpec;
import dev.earshot.internal.planning.bank.RoomSpec;
import dev.earshot.internal.planning.propagation.Arrival;
import dev.earshot.internal.planning.propagation.Propagation;
import dev.earshot.internal.rendering.mixer.MixerCommand;
import dev.earshot.internal.rendering.mixer.RoomReverb;
import dev.earshot.internal.rendering.panner.Direction;
import dev.earshot.internal.rendering.voice.RoomFeed;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Gives the few slots for rooms' reverbs to the rooms that sound and are heard best. Calls are made
 * within a transaction.
 */
final class RoomReverbs {
  /** A room must be this much louder to take another's slot, so that equals do not flap. */
  private static final double MARGIN = 1.5;

  /** One room's hold on a slot. */
  static final class Slot {
    private final String name;
    private final RoomSpec.Reverb spec;
    private final RoomReverb reverb;
    private MixerCommand.SteerRoom steering;
    private int room;
    private int voices;

    /** The frame by which it has rung out, if no voice feeds it. */
    private long silentAt;

    private boolean lost;

    private Slot(String name, int room, RoomSpec.Reverb spec, RoomReverb reverb) {
      this.name = name;
      this.room = room;
      this.spec = spec;
      this.reverb = reverb;
      steering = new MixerCommand.SteerRoom(reverb);
    }

    RoomFeed feed() {
      return reverb.feed;
    }
  }

  private final @Nullable Slot[] slots = new Slot[RoomFeed.SLOTS];
  private final Arrival heard = new Arrival();
  private final Propagation propagation;
  private final MixFormat format;
  private final Transaction transaction;

  RoomReverbs(Propagation propagation, MixFormat format, Transaction transaction) {
    this.propagation = propagation;
    this.format = format;
    this.transaction = transaction;
  }

  /** Has a voice feed the reverb of the room that it is in, if that is worth a slot. */
  void feed(VoiceControl voice) {
    Arrival place =
        propagation.level().isEmpty() || !voice.isSounding() ? null : voice.place.arrival();
    Slot held = voice.room;
    if (held != null && place != null && !held.lost && held.room == place.room) {
      return;
    }
    leave(voice);
    RoomSpec.Reverb spec = place == null ? null : propagation.level().room(place.room).reverb();
    Slot slot = place == null || spec == null ? null : slotOf(place.room, spec);
    if (slot != null) {
      slot.voices++;
      voice.room = slot;
    }
  }

  void leave(VoiceControl voice) {
    Slot slot = voice.room;
    if (slot != null) {
      slot.voices--;
      slot.silentAt = transaction.now() + transaction.frames(slot.spec.seconds());
      voice.room = null;
    }
  }

  private @Nullable Slot slotOf(int room, RoomSpec.Reverb spec) {
    int weakest = 0;
    double least = Double.POSITIVE_INFINITY;
    for (int i = 0; i < slots.length; i++) {
      Slot slot = slots[i];
      if (slot != null && slot.room == room) {
        return slot;
      }
      double worth = worth(slot);
      weakest = worth < least ? i : weakest;
      least = Math.min(least, worth);
    }
    if (spec.wet() * propagation.shareOfReverb(room) <= Math.max(0, least) * MARGIN) {
      return null;
    }
    EffectSpec effect =
        EffectSpec.of(
            "reverb",
            Map.of(
                "seconds",
                spec.seconds(),
                "damping",
                spec.damping(),
                "preDelay",
                spec.preDelay(),
                "mix",
                1.0));
    RoomReverb reverb =
        new RoomReverb(
            weakest,
            FixedEffects.build(List.of(effect), format.sampleRate(), 2),
            format.panner(),
            format.channels(),
            format.sampleRate());
    Slot slot = new Slot(propagation.level().name(room), room, spec, reverb);
    use(weakest, slot);
    steer(slot);
    return slot;
  }

  /** A free slot is taken before one whose room is silent, which may sound again. */
  private double worth(@Nullable Slot slot) {
    if (slot == null) {
      return -1;
    }
    return slot.voices > 0 || transaction.now() < slot.silentAt ? slot.steering.gain : 0;
  }

  private void use(int index, @Nullable Slot next) {
    transaction.queue().post(new MixerCommand.UseRoom(index, next == null ? null : next.reverb));
    Slot old = slots[index];
    if (old != null) {
      old.lost = true;
    }
    slots[index] = next;
  }

  /** Call when a listener or a portal has moved. */
  void follow() {
    for (Slot slot : slots) {
      if (slot != null) {
        steer(slot);
      }
    }
  }

  private void steer(Slot slot) {
    if (!transaction.queue().isFree(slot.steering)) {
      slot.steering = new MixerCommand.SteerRoom(slot.reverb);
    }
    slot.steering.gain = slot.spec.wet() * propagation.hearReverb(slot.room, heard);
    Direction direction = slot.steering.direction;
    direction.pan = heard.pan;
    direction.spread = heard.spread;
    Steering.point(direction, heard, format.panner(), 0);
    transaction.queue().post(slot.steering);
  }

  /** Call when the level has been replaced. A room whose reverb is as it was rings on. */
  void followLevel() {
    for (int i = 0; i < slots.length; i++) {
      Slot slot = slots[i];
      if (slot != null) {
        slot.room = propagation.level().find(slot.name);
        if (slot.room < 0 || !slot.spec.equals(propagation.level().room(slot.room).reverb())) {
          use(i, null);
        }
      }
    }
  }
}
