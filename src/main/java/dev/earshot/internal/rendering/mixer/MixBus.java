package dev.earshot.internal.rendering.mixer;

import dev.earshot.internal.rendering.dsp.Block;
import dev.earshot.internal.rendering.dsp.Glide;
import dev.earshot.internal.rendering.dsp.Portable;
import dev.earshot.internal.rendering.effect.FilterEffect;
import dev.earshot.internal.rendering.voice.BusInput;
import dev.earshot.internal.rendering.voice.PauseFade;
import dev.earshot.internal.rendering.voice.RoomFeed;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * Sums its voices, its children and the sends to it; runs its effects, then its gain, then its
 * sends; and adds the result to its parent. The sends to the reverbs travel up beside that, under
 * the same gains.
 */
public final class MixBus implements BusInput {
  /** How long a change takes when the game names no time. */
  public static final double GLIDE_SECONDS = 0.02;

  private static final double METER_FALL_SECONDS = 0.13;

  final int sampleRate;
  final Buffer input;
  final AuxSend wet;
  final AuxSend[] rooms = new AuxSend[RoomFeed.SLOTS];

  /** Its gain at the start of this block, and at the end. */
  float gainBefore = 1;

  float gain = 1;

  /** The cutoff that snapshots give it at the end of this block. */
  double cutoff = FilterEffect.OPEN;

  /** The peak of its last block, after its gain. */
  float peak;

  /** Gets a copy of what it gives its parent. Only for an engine that is pulled by its caller. */
  public float @Nullable [][] tap;

  /** Is fed while a mixer view is open. */
  public volatile @Nullable BusMeter detailedMeter;

  final SoloGate solo;

  /** While it is tapped: the peak of its last block before its effects. */
  public float inputPeak;

  private final @Nullable MixBus parent;
  private final Buffer takes;
  private final CornerFilters corners;

  /** Of master: the part of its input that joins after the compressor. */
  private final Buffer uncompressed;

  private boolean bypassesCompressor;
  private final List<EffectSlot.Use> takeEffects;
  private final FilterEffect lowpass;
  private final Fader[] factors = new Fader[BusGain.values().length];
  private final PauseFade pauseFade;
  private final double meterKept;
  private final AtomicLong clock = new AtomicLong();
  private final Glide rate;
  private double exactClock;
  private BusWiring wiring = BusWiring.NONE;
  private BusWiring twinWiring = BusWiring.NONE;
  private @Nullable MixBus twin;
  private boolean sounded;
  private boolean feedsRooms;
  private volatile float meter;

  /** {@code takeEffects} run on the bus's own recorded voices. */
  public MixBus(
      @Nullable MixBus parent, int channels, int sampleRate, List<EffectSlot.Use> takeEffects) {
    this.parent = parent;
    this.sampleRate = sampleRate;
    this.takeEffects = takeEffects;
    input = new Buffer(channels);
    corners = new CornerFilters(channels, sampleRate);
    uncompressed = new Buffer(parent == null ? channels : 0);
    takes = takeEffects.isEmpty() ? input : new Buffer(channels);
    lowpass = FilterEffect.snapshotLowpass(channels, sampleRate);
    wet = new AuxSend(2, sampleRate);
    for (int slot = 0; slot < rooms.length; slot++) {
      rooms[slot] = new AuxSend(1, sampleRate);
    }
    solo = new SoloGate(sampleRate);
    pauseFade = new PauseFade(sampleRate);
    rate = new Glide(1, Glide.kept(GLIDE_SECONDS, sampleRate));
    meterKept = Glide.kept(METER_FALL_SECONDS, sampleRate);
    for (int i = 0; i < factors.length; i++) {
      factors[i] = new Fader(GLIDE_SECONDS * sampleRate);
    }
  }

  @Override
  public float[][] synthesized(int step) {
    return step == 0 ? input.use() : corners.input(step);
  }

  @Override
  public float[][] recorded() {
    return takes.use();
  }

  @Override
  public float[][] wet() {
    return wet.sound.use();
  }

  @Override
  public float[] room(int slot) {
    feedsRooms = true;
    return rooms[slot].sound.use()[0];
  }

  @Override
  public PauseFade pauseFade() {
    return pauseFade;
  }

  @Override
  public double rate() {
    return rate.value();
  }

  void aimRate(double target) {
    rate.aim(target);
    if (!sounded) {
      rate.jump();
    }
  }

  /** The recent peak after the bus's gain. Safe from any thread. */
  public float meter() {
    return meter;
  }

  /** The higher of its gains in the last block. Only for an engine that is pulled by its caller. */
  public double gain() {
    return Math.max(gainBefore, gain);
  }

  /** One factor of its gain, likewise. */
  public double factor(BusGain factor, long frame) {
    return factors[factor.ordinal()].at((double) frame);
  }

  /** The frames in which its voices' time has run, at its rate. */
  long clock() {
    return clock.get();
  }

  int channels() {
    return input.samples.length;
  }

  /** The buses above this one that are neither the other bus nor above it. */
  MixBus[] ancestorsApartFrom(MixBus other) {
    List<MixBus> above = new ArrayList<>();
    for (MixBus bus = parent; bus != null; bus = bus.parent) {
      above.add(bus);
    }
    for (MixBus bus = other; bus != null; bus = bus.parent) {
      above.remove(bus);
    }
    return above.toArray(new MixBus[0]);
  }

  /** Has a child of master join after the compressor. Call before the mixer knows of it. */
  public void bypassCompressor() {
    bypassesCompressor = true;
  }

  /** For master, once all else has entered it. */
  void compress(List<EffectSlot.Use> compressor, long frame, float[][] spare) {
    EffectSlot.run(compressor, input, spare, frame, true);
    uncompressed.addTo(input, 1, 1);
    uncompressed.clear();
  }

  void wire(BusWiring next, BusWiring nextTwin) {
    wiring = next;
    twinWiring = nextTwin;
  }

  /** Moves one factor in a straight line. A silent bus has nothing to glide, so it jumps. */
  void fade(BusGain factor, double target, double seconds, long frame) {
    boolean jumps = !sounded && seconds <= GLIDE_SECONDS;
    factors[factor.ordinal()].move(target, jumps ? 0 : seconds * sampleRate, (double) frame);
    if (jumps) {
      gain = gainAt(frame);
    }
  }

  /** The first step of a block, before the voices. */
  void beginBlock() {
    pauseFade.step(sounded);
    rate.step();
  }

  /** The second step, for all buses before any is finished, since sends need their gains. */
  void moveGain(long frame) {
    MixValue volume = wiring.volume();
    if (volume != null && volume.step(frame, !sounded) && !sounded) {
      gain = gainAt(frame);
    }
    for (int i = 0; i < wiring.ducks().size(); i++) {
      wiring.ducks().get(i).step(frame);
    }
    gainBefore = gain;
    gain = gainAt(frame + Block.FRAMES);
    cutoff = cutoffAt(frame + Block.FRAMES);
    solo.step(!sounded);
    if (!solo.isOpen()) {
      gateOwnVoices();
    }
  }

  /** No other bus has added to it yet. */
  private void gateOwnVoices() {
    solo.apply(input);
    if (!takeEffects.isEmpty()) {
      solo.apply(takes);
    }
    corners.gate(solo);
    solo.apply(wet.sound);
    for (AuxSend room : rooms) {
      solo.apply(room.sound);
    }
  }

  private float gainAt(long frame) {
    MixValue volume = wiring.volume();
    double product = volume == null ? 1 : volume.value();
    for (Fader factor : factors) {
      product *= factor.at((double) frame);
    }
    for (int i = 0; i < wiring.blends().size(); i++) {
      Blend.OnBus state = wiring.blends().get(i);
      product *= 1 + (state.volume() - 1) * state.blend().at(frame);
    }
    for (int i = 0; i < wiring.ducks().size(); i++) {
      product *= wiring.ducks().get(i).gain();
    }
    return (float) product;
  }

  /** A cutoff blends evenly in octaves, which is how it is heard. */
  private double cutoffAt(long frame) {
    double lowest = FilterEffect.OPEN;
    for (int i = 0; i < wiring.blends().size(); i++) {
      Blend.OnBus state = wiring.blends().get(i);
      double weight = state.cutoff() < FilterEffect.OPEN ? state.blend().at(frame) : 0;
      if (weight > 0) {
        double octaves = Portable.log(state.cutoff() / FilterEffect.OPEN);
        lowest = Math.min(lowest, FilterEffect.OPEN * Portable.exp(octaves * weight));
      }
    }
    return lowest;
  }

  /**
   * The third step: brings the dulled and the recorded voices in. Children have added themselves
   * already.
   */
  void gatherTakes(long frame, float[][] spare) {
    corners.addTo(input);
    if (!takeEffects.isEmpty()) {
      EffectSlot.run(takeEffects, takes, spare, frame, true);
      takes.addTo(input, 1, 1);
      takes.clear();
    }
  }

  /**
   * The last step: passes the block on to the parent, or for master to {@code out}. Says whether an
   * effect still rings.
   */
  boolean finish(long frame, float[][] spare, Buffer out) {
    boolean silent = !sounded;
    inputPeak = tap != null && input.isUsed() ? Block.peak(input.samples) : 0;
    boolean ringing = EffectSlot.run(wiring.effects(), input, spare, frame, silent);
    input.filter(lowpass, cutoff);
    sounded = input.isUsed();
    float from = parent == null ? gainBefore : gainBefore * solo.before(parent.solo);
    float to = parent == null ? gain : gain * solo.after(parent.solo);
    input.addTo(
        parent == null ? out : bypassesCompressor ? parent.uncompressed : parent.input, from, to);
    for (int i = 0; i < wiring.sends().size(); i++) {
      wiring.sends().get(i).pass(input, gainBefore, gain, frame, silent);
    }
    if (parent != null) {
      wet.pass(cutoff, from, to, parent.wet);
      for (int slot = 0; feedsRooms && slot < rooms.length; slot++) {
        rooms[slot].pass(cutoff, from, to, parent.rooms[slot]);
      }
      parent.feedsRooms |= feedsRooms;
    }
    for (int c = 0; tap != null && sounded && c < tap.length; c++) {
      Block.add(input.samples[c], gainBefore, gain, tap[c]);
    }
    measure();
    input.clear();
    wet.sound.clear();
    if (!pauseFade.isResting()) {
      exactClock += Block.FRAMES * rate.value();
      clock.lazySet((long) exactClock);
    }
    return ringing;
  }

  private void measure() {
    BusMeter detailed = detailedMeter;
    if (detailed != null) {
      detailed.add(input, gainBefore, gain);
    }
    peak = sounded ? Block.peak(input.samples) * gain : 0;
    if (sounded || meter > 0) {
      float fallen = (float) Glide.toward(0, meter, meterKept);
      meter = peak > fallen ? peak : fallen;
    }
  }

  /** Whether another bus is pulling it down. */
  boolean isDucked() {
    for (int i = 0; i < wiring.ducks().size(); i++) {
      if (wiring.ducks().get(i).isIn()) {
        return true;
      }
    }
    return false;
  }

  @Override
  public MixBus twin() {
    if (twin == null) {
      twin =
          new MixBus(
              parent == null ? null : parent.twin(),
              channels(),
              sampleRate,
              EffectSlot.twins(takeEffects));
    }
    return twin;
  }

  void updateTwin() {
    MixBus copy = twin();
    EffectSlot.updateTwins(takeEffects);
    wiring.updateTwins();
    copy.wiring = twinWiring;
    for (int i = 0; i < factors.length; i++) {
      copy.factors[i].copyFrom(factors[i]);
    }
    copy.gain = gain;
    copy.solo.copyFrom(solo);
    copy.cutoff = cutoff;
    copy.peak = peak;
    copy.bypassesCompressor = bypassesCompressor;
    copy.lowpass.copyFrom(lowpass);
    copy.corners.copyFrom(corners);
    copy.wet.copyFrom(wet);
    for (int slot = 0; feedsRooms && slot < rooms.length; slot++) {
      copy.rooms[slot].copyFrom(rooms[slot]);
    }
    copy.feedsRooms = feedsRooms;
    copy.pauseFade.copyFrom(pauseFade);
    copy.rate.copyFrom(rate);
    copy.sounded = sounded;
  }
}
