package dev.earshot.internal.rendering.mixer;

import dev.earshot.internal.rendering.dsp.Block;
import java.util.Arrays;
import java.util.List;

/** The way from the buses' inputs to the output. The mix has one, and the forecast its twin. */
final class BusGraph {
  final MixBus master;
  final RoomSlots rooms = new RoomSlots();

  /** Those under master, each before all that it feeds. */
  MixBus[] buses = {};

  private final List<EffectSlot.Use> reverb;
  private final List<EffectSlot.Use> compressor;
  private final List<EffectSlot.Use> outputEffects;
  private final Buffer out;
  private final float[][] spare;

  BusGraph(
      MixBus master,
      List<EffectSlot.Use> reverb,
      List<EffectSlot.Use> compressor,
      List<EffectSlot.Use> outputEffects) {
    this.master = master;
    this.reverb = reverb;
    this.compressor = compressor;
    this.outputEffects = outputEffects;
    out = new Buffer(master.channels());
    spare = new float[master.channels()][Block.FRAMES];
  }

  /** One with the twins of master and the profile's effects, and as yet no other bus. */
  BusGraph twin() {
    return new BusGraph(
        master.twin(),
        EffectSlot.twins(reverb),
        EffectSlot.twins(compressor),
        EffectSlot.twins(outputEffects));
  }

  /** Gives the twins of all its buses and effects the state that those are in now. */
  void updateTwins() {
    master.updateTwin();
    for (MixBus bus : buses) {
      bus.updateTwin();
    }
    EffectSlot.updateTwins(reverb);
    EffectSlot.updateTwins(compressor);
    EffectSlot.updateTwins(outputEffects);
  }

  /** Whether a side-chain is pulling any bus down. */
  boolean isDucking() {
    for (MixBus bus : buses) {
      if (bus.isDucked()) {
        return true;
      }
    }
    return false;
  }

  /** Call before the voices are rendered. */
  void beginBlock() {
    master.beginBlock();
    for (MixBus bus : buses) {
      bus.beginBlock();
    }
  }

  /** Mixes what the voices have added into a block, and says whether an effect still rings. */
  boolean finishBlock(long now, float[] interleaved, int offset) {
    boolean ringing = mixBuses(now);
    out.discardIfBroken();
    ringing |= EffectSlot.run(outputEffects, out, spare, now, true);
    interleave(interleaved, offset);
    out.clear();
    return ringing;
  }

  private boolean mixBuses(long now) {
    master.moveGain(now);
    for (MixBus bus : buses) {
      bus.moveGain(now);
    }
    boolean ringing = false;
    for (MixBus bus : buses) {
      bus.gatherTakes(now, spare);
      ringing |= bus.finish(now, spare, out);
    }
    master.gatherTakes(now, spare);
    if (!reverb.isEmpty()) {
      ringing |= EffectSlot.run(reverb, master.wet.sound, spare, now, true);
      master.wet.sound.addTo(master.input, 1, 1);
    }
    ringing |= rooms.render(master, now);
    master.compress(compressor, now, spare);
    return master.finish(now, spare, out) || ringing;
  }

  private void interleave(float[] interleaved, int offset) {
    int count = out.samples.length;
    if (!out.isUsed()) {
      Arrays.fill(interleaved, offset, offset + count * Block.FRAMES, 0f);
      return;
    }
    for (int c = 0; c < count; c++) {
      float[] channel = out.samples[c];
      for (int i = 0; i < Block.FRAMES; i++) {
        interleaved[offset + c + i * count] = channel[i];
      }
    }
  }
}
