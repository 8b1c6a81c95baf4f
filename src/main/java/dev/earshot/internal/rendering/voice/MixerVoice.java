package dev.earshot.internal.rendering.voice;

import dev.earshot.internal.planning.bank.Curve;
import dev.earshot.internal.rendering.dsp.Block;
import dev.earshot.internal.rendering.dsp.Ramp;
import dev.earshot.internal.rendering.source.Source;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicLongFieldUpdater;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A plan that is sounding in the mixer: its tracks, its own clock, and its fades. */
public final class MixerVoice {
  private static final AtomicLongFieldUpdater<MixerVoice> RENDERED =
      AtomicLongFieldUpdater.newUpdater(MixerVoice.class, "rendered");

  /** What kind of sound a voice is. */
  record Kind(@Nullable LiveValues live, boolean recorded, boolean risesFromSilence) {
    static final Kind ONE_SHOT = new Kind(null, false, false);
    static final Kind RECORDED = new Kind(null, true, false);
  }

  /** Whose it is; the mixer never looks at this. */
  @Nullable Object owner;

  /** Whether the dialogue's ducking is in while it sounds. */
  boolean ducks;

  @Nullable MixerVoice nextSounding;

  /** Links the queue of ended voices, which therefore can never be full. */
  volatile @Nullable MixerVoice nextEnded;

  long endFrame;
  long endBlock;

  /** Those that have finished, those that sound, and those to come in order of their start. */
  private final Track[] tracks;

  private final BusInput bus;
  private final VoiceGains gains;
  private final PauseFade pauseFade;
  private final Kind kind;
  private final boolean recorded;

  /** A silent loop need not render, unless a stream has to be kept moving. */
  private final boolean sleeps;

  private volatile long rendered;
  private long lastTrackEnd;
  private long stopEnd = Long.MAX_VALUE;

  /** The voice's own time at the start of the next block. It stands still while paused. */
  private long time;

  private long blockTime;
  private int firstUnfinished;
  private boolean begun;
  private boolean sounding;
  private boolean failed;
  private boolean dropped;
  private @Nullable Ramp fadeIn;
  private @Nullable Ramp fadeOut;

  MixerVoice(Track[] tracks, BusInput bus, VoiceGains gains, PauseFade pauseFade, Kind kind) {
    this.tracks = tracks;
    this.bus = bus;
    this.gains = gains;
    this.pauseFade = pauseFade;
    this.kind = kind;
    recorded = kind.recorded();
    findEnd();
    sleeps =
        lastTrackEnd == Source.ENDLESS
            && Stream.of(tracks).allMatch(track -> track.source.canSkip());
  }

  private void findEnd() {
    lastTrackEnd = 0;
    for (Track track : tracks) {
      lastTrackEnd = Math.max(lastTrackEnd, track.end);
    }
  }

  public VoiceGains gains() {
    return gains;
  }

  public @Nullable LiveValues live() {
    return kind.live();
  }

  /** Sets the clock for the first block: negative to wait, positive to join a sound under way. */
  public void startAt(long frames) {
    time = frames;
    RENDERED.lazySet(this, frames);
  }

  /** Call before the voice is handed over. */
  public void fadeIn(long frames) {
    fadeIn = frames > 0 ? new Ramp(0, 0, (double) frames, 1, Curve.LINEAR) : null;
  }

  /** The voice's own time as far as it has been rendered. Safe from any thread. */
  public long rendered() {
    return rendered;
  }

  /** Lets go of its streams; call once it has ended. */
  public void release() {
    for (Track track : tracks) {
      track.source.release();
    }
  }

  public void pause(boolean value) {
    pauseFade.pause(value);
  }

  /**
   * Fades out and ends, unless an earlier stop ends it sooner.
   *
   * @param ramp an object for the voice to keep, since the audio thread cannot make one
   */
  public void stop(long delay, long frames, Ramp ramp) {
    long from = time + delay;
    // What has not been heard yet needs no fade against a click, but a long fade is meant to be
    // heard.
    boolean unheard = from == 0 || (!begun && delay == 0);
    if (from < 0 || (unheard && (frames <= pauseFade.quickFrames() || fadeIn != null))) {
      stopEnd = Math.min(stopEnd, from);
    } else if (from + frames < stopEnd) {
      // A fade that is under way goes on from where it is, only faster.
      boolean fading = fadeOut != null && fadeOut.at((double) from) < 1;
      double start = (double) (fading ? time : from);
      double level = fadeOut == null ? 1 : fadeOut.at(start);
      stopEnd = from + frames;
      ramp.set(start, level, (double) stopEnd, 0, Curve.LINEAR);
      fadeOut = ramp;
    }
  }

  /**
   * Call before the voice is handed over. {@link #owner} gives the first back once it has ended.
   */
  public void belongTo(Object newOwner, boolean ducksOthers) {
    owner = newOwner;
    ducks = ducksOthers;
  }

  public Object owner() {
    return Objects.requireNonNull(owner);
  }

  /** Once it has ended: the engine's frame at which it did. */
  public long endFrame() {
    return endFrame;
  }

  /** Ends it before its first block, because it comes too late. */
  public void drop() {
    dropped = true;
  }

  public boolean wasDropped() {
    return dropped;
  }

  void fail() {
    failed = true;
  }

  public boolean hasFailed() {
    return failed;
  }

  /** Whether its time ran in the last block. */
  boolean isSounding() {
    return sounding;
  }

  /**
   * Hands this block's tracks to the renderer.
   *
   * @return -1 if the voice goes on, or else the frames into this block at which it ends
   */
  int render(TrackRenderer renderer) {
    sounding = false;
    if (failed || dropped || time >= Math.min(stopEnd, lastTrackEnd)) {
      return 0;
    }
    PauseFade busPause = bus.pauseFade();
    pauseFade.step(begun);
    if (pauseFade.isResting() || busPause.isResting()) {
      return rest();
    }
    blockTime = time;
    time += Block.FRAMES;
    RENDERED.lazySet(this, time);
    if (time > 0) {
      sound(renderer, pauseFade.gain() * busPause.gain());
    }
    long end = Math.min(stopEnd, lastTrackEnd);
    return time >= end ? (int) Math.max(0, end - blockTime) : -1;
  }

  /** A paused voice is silent, so a stop that has begun can end it at once. */
  private int rest() {
    if (begun) {
      gains.step(0);
    }
    return fadeOut != null && fadeOut.start() < (double) (time + Block.FRAMES) ? 0 : -1;
  }

  private void sound(TrackRenderer renderer, double held) {
    sounding = true;
    if (!begun) {
      begun = true;
      boolean joins = blockTime > 0;
      boolean rises = kind.risesFromSilence() || (joins && lastTrackEnd == Source.ENDLESS);
      gains.begin(rises, joins ? 0 : held);
    }
    gains.step(held);
    LiveValues live = kind.live();
    if (live != null) {
      live.step();
    }
    if (fadeIn != null && blockTime >= fadeIn.end()) {
      fadeIn = null;
    }
    if (!sleeps || gains.isAudible()) {
      addTracks(renderer);
    }
  }

  private void addTracks(TrackRenderer renderer) {
    double pitch = gains.pitch;
    try {
      for (int i = firstUnfinished; i < tracks.length && tracks[i].start < time; i++) {
        Track track = tracks[i];
        if (track.end > blockTime) {
          renderer.add(track, this, blockTime, pitch, gains.brightness);
        } else {
          tracks[i] = tracks[firstUnfinished];
          tracks[firstUnfinished++] = track;
        }
      }
    } catch (RuntimeException e) {
      failed = true;
    }
    if (recorded && pitch != 1) {
      findEnd();
    }
  }

  /** Adds a finished track to the bus, under a gain that moves across the block. */
  void send(Lane lane, float from, float to, float wet, int side) {
    if (gains.isSilent()) {
      return;
    }
    fade(fadeIn, lane);
    fade(fadeOut, lane);
    spread(lane.signal, from, to, recorded ? bus.recorded() : bus.synthesized(), 0, side);
    if (wet > 0) {
      spread(lane.signal, from * wet, to * wet, bus.wet(), gains.after.length - 2, side);
    }
  }

  private void fade(@Nullable Ramp ramp, Lane lane) {
    if (ramp != null) {
      ramp.fill(lane.scratch.curve, 0, Block.FRAMES, (double) blockTime);
      Block.multiply(lane.signal, lane.scratch.curve);
    }
  }

  private void spread(
      float[] signal, float from, float to, float[][] channels, int first, int side) {
    for (int c = 0; c < channels.length; c++) {
      float before = from * gains.before[first + c];
      float after = to * gains.after[first + c];
      if ((before != 0 || after != 0) && (side == Track.EVERY_SIDE || side == (c & 1))) {
        Block.add(signal, before, after, channels[c]);
      }
    }
  }
}
