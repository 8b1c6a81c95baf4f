package dev.earshot.internal.rendering.mixer;

import dev.earshot.internal.rendering.dsp.Block;
import dev.earshot.internal.rendering.voice.EndedVoices;
import dev.earshot.internal.rendering.voice.MixerVoice;
import dev.earshot.internal.rendering.voice.SoundingVoices;
import dev.earshot.spi.Mix;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The block loop: commands, voices, buses, output. Once warm it allocates nothing, takes no lock,
 * and runs no game code but the game's own effects.
 */
public final class Mixer implements Mix {
  private final CommandQueue queue = new CommandQueue();
  private final EndedVoices ended = new EndedVoices();
  private final SoundingVoices voices = new SoundingVoices(ended);
  private final Ducker ducker = new Ducker();
  private final BusGraph graph;
  private final Forecaster forecaster;

  /** Is fed while a room is attached. */
  public volatile @Nullable LoadMeter load;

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
    graph = new BusGraph(master, reverb, compressor, outputEffects);
    forecaster = new Forecaster(voices, graph);
  }

  public CommandQueue queue() {
    return queue;
  }

  public MixBus master() {
    return graph.master;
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

  void order(MixBus[] buses, MixBus[] twins) {
    graph.buses = buses;
    forecaster.order(twins);
  }

  RoomSlots rooms() {
    return graph.rooms;
  }

  void start(MixerVoice voice) {
    voices.add(voice);
  }

  void apply(MixerCommand command) {
    forecaster.note(command.change());
    command.apply(this);
  }

  @Override
  public void render(float[] interleaved, int offset) {
    LoadMeter meter = load;
    long began = meter == null ? 0 : System.nanoTime();
    queue.deliver(this);
    renderBlock(interleaved, offset);
    if (meter != null) {
      meter.add(began, true);
    }
  }

  /** Commands wait meanwhile, so that a sound played just after a pause is heard from its start. */
  @Override
  public void skip(int blocks, float[] spare) {
    for (int i = 0; i < blocks; i++) {
      renderBlock(spare, 0);
    }
  }

  private void renderBlock(float[] interleaved, int offset) {
    long now = frame;
    graph.beginBlock();
    ducker.follow(voices.render(now), now);
    boolean ringing = graph.finishBlock(now, interleaved, offset);
    if (voices.foreseeable() > 0
        && (voices.isMorphing() || ducker.isMoving(now) || graph.isDucking())) {
      forecaster.note(Forecaster.Change.GRADUAL);
    }
    idle = voices.isEmpty() && !ringing;
    frame = now + Block.FRAMES;
  }

  @Override
  public long forecastFrame() {
    LoadMeter meter = load;
    long began = meter == null ? 0 : System.nanoTime();
    long next = forecaster.nextFrame(frame);
    if (meter != null) {
      meter.add(began, false);
    }
    return next;
  }

  @Override
  public boolean forecast(float[] interleaved, int offset) {
    LoadMeter meter = load;
    long began = meter == null ? 0 : System.nanoTime();
    boolean rendered = forecaster.render(frame, interleaved, offset);
    if (meter != null) {
      meter.add(began, false);
    }
    return rendered;
  }
}
