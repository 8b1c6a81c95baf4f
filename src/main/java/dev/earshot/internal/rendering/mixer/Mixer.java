package dev.earshot.internal.rendering.mixer;

import dev.earshot.internal.rendering.dsp.Block;
import dev.earshot.internal.rendering.voice.EndedVoices;
import dev.earshot.internal.rendering.voice.MixerVoice;
import dev.earshot.internal.rendering.voice.SoundingVoices;
import dev.earshot.spi.Mix;
import java.util.Arrays;
import java.util.List;

/**
 * The block loop: commands, voices, buses, output. Once warm it allocates nothing, takes no lock,
 * and runs no game code but the game's own effects.
 */
public final class Mixer implements Mix {
  private final CommandQueue queue = new CommandQueue();
  private final EndedVoices ended = new EndedVoices();
  private final SoundingVoices voices = new SoundingVoices(ended);
  private final Ducker ducker = new Ducker();
  private final MixBus master;
  private final List<EffectSlot.Use> reverb;
  private final List<EffectSlot.Use> compressor;
  private final List<EffectSlot.Use> outputEffects;
  private final Buffer out;
  private final float[][] spare;

  /** Those under master, each before all that it feeds. */
  private MixBus[] buses = {};

  private volatile long frame;
  private volatile boolean idle = true;

  /**
   * Makes a mixer whose only bus is master.
   *
   * @param reverb runs on the layers' {@code wet} sends, in stereo, and returns to master
   * @param compressor runs on master's input, before the buses that bypass it have joined
   * @param outputEffects run after master's gain
   */
  public Mixer(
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

  public CommandQueue queue() {
    return queue;
  }

  public MixBus master() {
    return master;
  }

  public Ducker ducker() {
    return ducker;
  }

  public EndedVoices ended() {
    return ended;
  }

  /** The frames rendered so far. Safe from any thread. */
  public long frame() {
    return frame;
  }

  /** Whether the last block left no voice sounding and no effect ringing. Safe from any thread. */
  public boolean isIdle() {
    return idle;
  }

  void order(MixBus[] next) {
    buses = next;
  }

  void start(MixerVoice voice) {
    voices.add(voice);
  }

  @Override
  public void render(float[] interleaved, int offset) {
    long now = frame;
    queue.deliver(this);
    master.beginBlock();
    for (MixBus bus : buses) {
      bus.beginBlock();
    }
    ducker.follow(voices.render(now), now);
    boolean ringing = mixBuses(now);
    out.discardIfBroken();
    ringing |= EffectSlot.run(outputEffects, out, spare, now, true);
    interleave(interleaved, offset);
    out.clear();
    idle = voices.isEmpty() && !ringing;
    frame = now + Block.FRAMES;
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
      ringing |= EffectSlot.run(reverb, master.wet, spare, now, true);
      master.wet.addTo(master.input, 1, 1);
    }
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
