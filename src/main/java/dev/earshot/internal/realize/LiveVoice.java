package dev.earshot.internal.realize;

import dev.earshot.internal.dsp.Block;
import dev.earshot.internal.dsp.Ramp;
import dev.earshot.internal.load.Playhead;
import dev.earshot.internal.recipe.Curve;
import java.util.List;
import java.util.concurrent.atomic.AtomicLongFieldUpdater;
import org.jspecify.annotations.Nullable;

/** A plan that is sounding: its tracks, its own clock, and its fades. */
public final class LiveVoice {
  private static final AtomicLongFieldUpdater<LiveVoice> RENDERED =
      AtomicLongFieldUpdater.newUpdater(LiveVoice.class, "rendered");

  /** What kind of sound a voice is. */
  record Nature(@Nullable LiveValues live, List<Playhead> playheads, boolean risesFromSilence) {
    static final Nature ONE_SHOT = new Nature(null, List.of(), false);
  }

  /** Those that have finished, those that sound, and those to come in order of their start. */
  private final Track[] tracks;

  private final Outlet outlet;
  private final Steering steering;
  private final Hold hold;
  private final Nature nature;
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
  private @Nullable Ramp fadeIn;
  private @Nullable Ramp fadeOut;

  LiveVoice(Track[] tracks, Outlet outlet, Steering steering, Hold hold, Nature nature) {
    this.tracks = tracks;
    this.outlet = outlet;
    this.steering = steering;
    this.hold = hold;
    this.nature = nature;
    recorded = !nature.playheads().isEmpty();
    findEnd();
    sleeps =
        lastTrackEnd == Track.ENDLESS
            && nature.playheads().stream().noneMatch(Playhead::isStreamed);
  }

  private void findEnd() {
    lastTrackEnd = 0;
    for (Track track : tracks) {
      lastTrackEnd = Math.max(lastTrackEnd, track.end);
    }
  }

  public Steering steering() {
    return steering;
  }

  public @Nullable LiveValues live() {
    return nature.live();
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
    nature.playheads().forEach(Playhead::release);
  }

  public void pause(boolean value) {
    hold.pause(value);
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
    if (from < 0 || (unheard && (frames <= hold.quickFrames() || fadeIn != null))) {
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

  void fail() {
    failed = true;
  }

  public boolean hasFailed() {
    return failed;
  }

  /** Whether its time ran in the last block. */
  public boolean isSounding() {
    return sounding;
  }

  /**
   * Hands this block's tracks to the renderer.
   *
   * @return -1 if the voice goes on, or else the frames into this block at which it ends
   */
  public int render(TrackRenderer renderer) {
    sounding = false;
    if (failed || time >= Math.min(stopEnd, lastTrackEnd)) {
      return 0;
    }
    Hold busHold = outlet.hold();
    hold.step(begun);
    if (hold.isResting() || busHold.isResting()) {
      return rest();
    }
    blockTime = time;
    time += Block.FRAMES;
    RENDERED.lazySet(this, time);
    if (time > 0) {
      sound(renderer, hold.gain() * busHold.gain());
    }
    long end = Math.min(stopEnd, lastTrackEnd);
    return time >= end ? (int) Math.max(0, end - blockTime) : -1;
  }

  /** A paused voice is silent, so a stop that has begun can end it at once. */
  private int rest() {
    if (begun) {
      steering.step(0);
    }
    return fadeOut != null && fadeOut.start() < (double) (time + Block.FRAMES) ? 0 : -1;
  }

  private void sound(TrackRenderer renderer, double held) {
    sounding = true;
    if (!begun) {
      begun = true;
      boolean joins = blockTime > 0;
      boolean rises = nature.risesFromSilence() || (joins && lastTrackEnd == Track.ENDLESS);
      steering.begin(rises, joins ? 0 : held);
    }
    steering.step(held);
    LiveValues live = nature.live();
    if (live != null) {
      live.step();
    }
    if (fadeIn != null && blockTime >= fadeIn.end()) {
      fadeIn = null;
    }
    if (!sleeps || steering.isAudible()) {
      addTracks(renderer);
    }
  }

  private void addTracks(TrackRenderer renderer) {
    double pitch = steering.pitch;
    try {
      for (int i = firstUnfinished; i < tracks.length && tracks[i].start < time; i++) {
        Track track = tracks[i];
        if (track.end > blockTime) {
          renderer.add(track, this, blockTime, pitch, steering.brightness);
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
    if (steering.isSilent()) {
      return;
    }
    fade(fadeIn, lane);
    fade(fadeOut, lane);
    spread(lane.signal, from, to, recorded ? outlet.recorded() : outlet.synthesized(), 0, side);
    if (wet > 0) {
      spread(lane.signal, from * wet, to * wet, outlet.wet(), steering.after.length - 2, side);
    }
  }

  private void fade(@Nullable Ramp ramp, Lane lane) {
    if (ramp != null) {
      ramp.fill(lane.scratch.curve, 0, Block.FRAMES, (double) blockTime);
      Block.multiply(lane.signal, lane.scratch.curve);
    }
  }

  private void spread(
      float[] signal, float from, float to, float[][] channels, int gains, int side) {
    for (int c = 0; c < channels.length; c++) {
      float before = from * steering.before[gains + c];
      float after = to * steering.after[gains + c];
      if ((before != 0 || after != 0) && (side == Track.EVERY_SIDE || side == (c & 1))) {
        Block.add(signal, before, after, channels[c]);
      }
    }
  }
}
