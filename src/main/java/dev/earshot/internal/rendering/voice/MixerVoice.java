package dev.earshot.internal.rendering.voice;

import dev.earshot.internal.rendering.dsp.Block;
import dev.earshot.internal.rendering.dsp.Ramp;
import dev.earshot.internal.rendering.source.Source;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicLongFieldUpdater;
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

  /**
   * Set as it leaves the mixer. Its gains may then be another voice's, so commands leave it alone.
   */
  boolean ended;

  long endFrame;
  long endBlock;

  /** Gets a copy of what it gives its bus. Set before it is handed over. */
  public float @Nullable [][] tap;

  private final TrackList tracks;

  private final BusInput bus;
  private final VoiceGains gains;
  private final VoiceFades fades;
  private final PauseFade pauseFade;
  private final Kind kind;
  private final boolean recorded;

  private final boolean sleeps;

  private volatile long rendered;
  private volatile @Nullable MixerVoice twin;

  private long stopEnd = Long.MAX_VALUE;

  /** The voice's own time at the start of the next block. It stands still while paused. */
  private long time;

  private long blockTime;

  /** The engine's frame at its last block. */
  private long lastBlock;

  /** Its place in the sound then, in frames at the planned rate. It moves at the voice's speed. */
  private double position;

  /** The frames of its bus's clock that are left before it starts. */
  private double delay;

  /** Whether it starts somewhere after the sound's first frame. */
  private boolean joins;

  /** Whether only its samples changed in the last block, and no command has come since. */
  private boolean steady;

  private @Nullable PlainTake plain;

  /** Until this time {@link #plain} stands in for a steady voice's tracks. */
  private long plainUntil;

  private boolean repeats;
  private boolean unsettled;
  private boolean resting;
  private boolean endsAtRest;
  private boolean pauseEndsFade;
  private boolean begun;
  private boolean sounding;
  private boolean morphing;
  private boolean failed;
  private boolean dropped;
  private @Nullable Trigger trigger;
  private @Nullable Conductor conductor;

  /** The frames by which the music that it carries on began before it. Fades count from then. */
  private long lead;

  MixerVoice(Track[] tracks, BusInput bus, VoiceGains gains, Kind kind) {
    this.tracks = new TrackList(tracks);
    this.bus = bus;
    this.gains = gains;
    fades = gains.fades;
    pauseFade = gains.pauseFade;
    this.kind = kind;
    recorded = kind.recorded();
    plain = recorded ? PlainTake.of(tracks, gains.channels) : null;
    sleeps = this.tracks.canSleep();
    repeats = this.tracks.end() == Source.ENDLESS;
  }

  public VoiceGains gains() {
    return gains;
  }

  public @Nullable LiveValues live() {
    return kind.live();
  }

  /**
   * Sets its clocks for the first block.
   *
   * @param age the frames since its play started: negative to wait, positive to join one under way
   * @param place the frame of the sound that it goes on from
   */
  public void startAt(long age, long place) {
    time = age;
    delay = (double) Math.max(0, -age);
    position = (double) place;
    joins = place > 0;
    tracks.shift(Math.max(0, age) - place);
    RENDERED.lazySet(this, place);
  }

  /** The same on a timeline, whose voices bring their own fade if they begin part of the way in. */
  public void startInLock(long age, long firstPlace) {
    startAt(age, firstPlace + Math.max(0, age));
    joins = age > 0;
  }

  /** Has it wait for a trigger. Call before it is made foreseeable. */
  public void await(@Nullable Trigger value) {
    trigger = value;
  }

  public @Nullable Trigger trigger() {
    return trigger;
  }

  void conduct(Conductor value) {
    conductor = value;
  }

  /** Call on a caller's thread before it is told to repeat. */
  public void prepareToRepeat() {
    tracks.prepareToRepeat();
    makeForeseeable();
  }

  /** Gives it a twin for the forecast, if its sources allow. Call on a caller's thread. */
  public void makeForeseeable() {
    Track[] twins = twin == null ? tracks.twins() : null;
    Trigger twinTrigger = twins == null || trigger == null ? null : trigger.twin();
    if (twins != null && (trigger == null || twinTrigger != null)) {
      // The twin's live numbers stay where they were when it was last brought up to date.
      Kind still = new Kind(null, recorded, kind.risesFromSilence());
      MixerVoice copy = new MixerVoice(twins, bus.twin(), gains.twin(), still);
      copy.trigger = twinTrigger;
      copy.conductor = conductor == null ? null : conductor.twin();
      twin = copy;
    }
  }

  public boolean isForeseeable() {
    return twin != null;
  }

  @Nullable MixerVoice twin() {
    return twin;
  }

  /** Its twin, in the state that this is in now. */
  @Nullable MixerVoice updatedTwin() {
    MixerVoice copy = twin;
    if (copy != null) {
      copy.copyFrom(this);
    }
    return copy;
  }

  private void copyFrom(MixerVoice other) {
    steady = false;
    tracks.copyFrom(other.tracks);
    gains.copyFrom(other.gains);

    stopEnd = other.stopEnd;
    lead = other.lead;
    time = other.time;
    position = other.position;
    delay = other.delay;
    joins = other.joins;
    repeats = other.repeats;
    unsettled = other.unsettled;
    resting = other.resting;
    endsAtRest = other.endsAtRest;
    pauseEndsFade = other.pauseEndsFade;
    begun = other.begun;
    failed = other.failed;
    dropped = other.dropped;

    if (trigger != null && other.trigger != null) {
      trigger.copyFrom(other.trigger);
    }
    if (conductor != null && other.conductor != null) {
      conductor.copyFrom(other.conductor);
    }
  }

  /** Whether its parameters moved it in the last block, which a twin cannot follow. */
  boolean isMorphing() {
    return morphing && sounding;
  }

  /** The frames that it lasts at its planned speed, or {@link Source#ENDLESS}. */
  public long length() {
    return tracks.length();
  }

  /** Whether it begins again when it has run out. */
  public void repeat(boolean value) {
    steady = false;
    if (value != repeats && recorded) {
      tracks.repeat(value);
      unsettled = true;
    }
    repeats = value;
  }

  /** Takes go round by themselves. */
  private boolean rewinds() {
    return repeats && !recorded;
  }

  /**
   * Gives equal power to its fades, but for those of up to these frames, which only prevent a
   * click. Call before {@link #fadeIn}.
   */
  public void crossfadeAbove(long frames) {
    fades.longestLinear = frames;
  }

  /** Has a pause end it if, and only if, it is fading out. Call before the voice is handed over. */
  public void letPauseEndFade() {
    pauseEndsFade = true;
  }

  /** Has it carry on music that began these frames before it. Call before {@link #fadeIn}. */
  public void continueAfter(long frames) {
    lead = frames;
  }

  /** Call before the voice is handed over. */
  public void fadeIn(long frames) {
    fades.fadeIn(frames, lead);
  }

  /** The frame of the sound up to which it has been rendered. Safe from any thread. */
  public long rendered() {
    return rendered;
  }

  /** Frees its streams as it ends, since the game's next call may be long in coming. */
  void stopStreaming() {
    tracks.stopStreaming();
  }

  /** Lets go of all that it played; call once it has ended. */
  public void release() {
    twin = null;
    plain = null;
    tracks.release();
  }

  /** Only the audio thread may ask. */
  public boolean hasEnded() {
    return ended;
  }

  /** A conductor's members go on reading its pause. */
  boolean sharesGains() {
    return conductor != null;
  }

  public boolean isPaused() {
    return pauseFade.isPaused();
  }

  public void pause(boolean value) {
    steady = false;
    pauseFade.pause(value);
  }

  /**
   * Fades out and ends, unless an earlier stop ends it sooner.
   *
   * @param paused whether the stop found it paused, so that it need not wait for the pause to end
   * @param ramp an object for the voice to keep, since the audio thread cannot make one
   */
  public void stop(long after, long frames, boolean paused, Ramp ramp) {
    steady = false;
    if (ended) {
      return;
    }
    if (trigger != null && trigger.isWaiting()) {
      trigger.cancel();
      return;
    }
    long from = time + after;
    endsAtRest |= paused && after == 0 && !pauseEndsFade;
    // What has not been heard yet needs no fade against a click, but a long fade is meant to be
    // heard.
    boolean unheard = from == -lead || (!begun && after == 0 && lead == 0);
    boolean quick = frames <= pauseFade.quickFrames();
    if (from < -lead
        || (unheard && (quick || fades.isFadingIn()))
        || (resting && after == 0 && quick && !pauseEndsFade)) {
      stopEnd = Math.min(stopEnd, from);
    } else if (from + frames < stopEnd) {
      fades.fadeOut(time, from, frames, ramp);
      stopEnd = from + frames;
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
    steady = false;
  }

  public boolean hasFailed() {
    return failed;
  }

  /** Whether its time ran in the last block. */
  boolean isSounding() {
    return sounding;
  }

  /** The frames from the block at {@code now} until only this much of its sound is left. */
  long framesToEnd(long left, long now) {
    long toEnd = tracks.end() - Math.round((double) left / tracks.speed()) - blockTime;
    return sounding && lastBlock == now ? toEnd : 0;
  }

  /** Whether it played to its end, or failed. Callers may ask once it has ended. */
  public boolean hasRunOut() {
    return failed || time >= tracks.end();
  }

  boolean isStopped() {
    return stopEnd != Long.MAX_VALUE;
  }

  /**
   * Reads a little of each object that its next block needs, and gives a sum of no meaning. The
   * processor fetches those side by side, whereas rendering would wait for each in turn.
   */
  double prefetch() {
    return (double) time + gains.prefetch() + tracks.prefetch();
  }

  /**
   * Hands this block's tracks to the renderer.
   *
   * @return -1 if the voice goes on, or else the frames into this block at which it ends
   */
  int render(TrackRenderer renderer, long now) {
    lastBlock = now;
    boolean undisturbed = steady && bus.rate() == 1 && bus.pauseFade().isOpen();
    if (undisturbed && time + Block.FRAMES < (plainUntil > 0 ? plainUntil : tracks.end())) {
      return renderSteadily(renderer);
    }
    if (conductor != null) {
      conductor.beginBlock(pauseFade);
    }
    int endsAt = renderBlock(renderer, now);
    steady = hasSettled();
    PlainTake takes = plain;
    boolean dry = steady && tap == null && !gains.feedsRoom();
    plainUntil = dry && takes != null ? takes.prepare(time, gains) : 0;
    if (conductor != null) {
      conductor.end(endsAt);
    }
    return endsAt < 0 && trigger != null ? trigger.endsAt() : endsAt;
  }

  private boolean hasSettled() {
    boolean alone = trigger == null && conductor == null && kind.live() == null;
    boolean atItsPace = tracks.speed() == 1 && gains.rate == 1 && gains.pitch == 1;
    boolean heard = sounding && !failed && gains.isAudible();
    boolean level = !gains.isMoving() && fades.isOver() && pauseFade.isOpen() && !isStopped();
    return alone && atItsPace && heard && level;
  }

  /** What {@link #renderBlock} comes to for a steady voice, with the same samples. */
  private int renderSteadily(TrackRenderer renderer) {
    blockTime = time;
    time += Block.FRAMES;
    position += Block.FRAMES;
    RENDERED.lazySet(this, Math.round(position));
    PlainTake takes = plain;
    if (plainUntil > 0 && takes != null) {
      takes.addTo(bus.recorded(), blockTime, renderer.spare);
      return -1;
    }
    addTracks(renderer, 1);
    // Pushed samples run out without notice.
    return time >= tracks.end() ? Block.FRAMES : -1;
  }

  private int renderBlock(TrackRenderer renderer, long now) {
    sounding = false;
    if (trigger != null && trigger.isOver()) {
      return 0;
    }
    if (rewinds() && time >= Math.max(0, tracks.end())) {
      position = (double) tracks.rewind(time);
    }
    if (failed || dropped || time >= Math.min(stopEnd, tracks.end())) {
      return 0;
    }
    PauseFade busPause = bus.pauseFade();
    pauseFade.step(begun);
    if (trigger != null) {
      trigger.hold(pauseFade);
    }
    resting = pauseFade.isResting() || busPause.isResting();
    if (resting) {
      return rest();
    }
    endsAtRest &= pauseFade.isPaused() || busPause.isPaused();
    double held = pauseFade.gain() * busPause.gain();
    if (trigger != null && trigger.isWaiting() && !enter(trigger, now, held)) {
      return -1;
    }
    if (delay > 0) {
      time = -Math.round(delay / bus.rate());
      delay -= Block.FRAMES * bus.rate();
    }
    blockTime = time;
    time += Block.FRAMES;
    if (time > 0 && stopEnd > 0) {
      delay = 0;
      sound(renderer, held);
    }
    long end = rewinds() ? stopEnd : Math.min(stopEnd, tracks.end());
    return time >= end ? (int) Math.max(0, end - blockTime) : -1;
  }

  /** Says whether its trigger has come. Until then it follows its steering as if it sounded. */
  private boolean enter(Trigger awaited, long now, double held) {
    if (!awaited.isRunning()) {
      return false;
    }
    int frame = awaited.enter(now);
    if (frame < 0) {
      glide(held * awaited.step(0));
    } else {
      time = -frame;
    }
    return frame >= 0;
  }

  /** A fade that a pause interrupts goes on after it. */
  private int rest() {
    if (begun) {
      gains.rest();
    }
    return endsAtRest || (pauseEndsFade && fades.fadesOutBefore(time + Block.FRAMES)) ? 0 : -1;
  }

  private void glide(double held) {
    if (!begun) {
      begun = true;
      boolean rises =
          (kind.risesFromSilence() && trigger == null)
              || (joins && blockTime > 0 && tracks.end() == Source.ENDLESS);
      gains.begin(rises, joins || (trigger != null && trigger.rises()) ? 0 : held);
    }
    gains.step(held);
    LiveValues live = kind.live();
    morphing = live != null && live.step();
  }

  private void sound(TrackRenderer renderer, double held) {
    sounding = true;
    long from = Math.max(0, blockTime);
    glide(
        trigger == null
            ? held
            : held * trigger.step((double) (time - from) * trigger.rate(1) * bus.rate()));
    fades.advanceTo(blockTime);
    double rate = (trigger == null ? gains.rate : trigger.rate(gains.rate)) * bus.rate();
    double pitch = rate * gains.pitch;
    // The Doppler effect only shifts a recipe's frequencies, but a take must be read faster.
    double speed = recorded ? pitch : rate;
    if (conductor != null) {
      double volume = fades.applyTo(gains.volume(), time);
      conductor.run((int) (from - blockTime), gains.rate, speed, volume, fades.isFadingIn());
      return;
    }
    if (speed != tracks.speed()) {
      unsettled = true;
      tracks.changeSpeed(speed, from, position);
    }
    if (!sleeps || unsettled || gains.isAudible()) {
      addTracks(renderer, pitch);
    }
    long until = Math.max(from, Math.min(time, tracks.end()));
    position += (double) (until - from) * speed;
    RENDERED.lazySet(this, Math.round(position));
  }

  private void addTracks(TrackRenderer renderer, double pitch) {
    try {
      tracks.render(renderer, this, blockTime, pitch);
    } catch (RuntimeException e) {
      fail();
    }
    if (unsettled || (recorded && pitch != 1)) {
      tracks.findEnd();
    }
    unsettled = false;
  }

  /** Adds a finished track to the bus, under a gain that moves across the block. */
  void send(Lane lane, float from, float to, float wet, int side) {
    if (gains.isSilent()) {
      return;
    }
    fades.applyTo(lane, blockTime);
    int first = gains.firstOf(side);
    if (recorded) {
      spread(lane.signal, from, to, bus.recorded(), first);
    } else {
      double before = gains.dullnessBefore;
      double after = gains.dullness;
      for (int step = (int) Math.min(before, after); step < Math.max(before, after) + 1; step++) {
        spread(
            lane.signal,
            from * Dullness.share(before, step),
            to * Dullness.share(after, step),
            bus.synthesized(step),
            first);
      }
    }
    if (tap != null) {
      spread(lane.signal, from, to, tap, first);
    }
    float share = side == Track.EVERY_SIDE ? 1 : gains.shareOfSide();
    gains.sendToRooms(lane.signal, from * share, to * share, bus);
    if (wet > 0) {
      spread(lane.signal, from * wet, to * wet, bus.wet(), first + gains.width - 2);
    }
  }

  private void spread(float[] signal, float from, float to, float[][] channels, int first) {
    for (int c = 0; c < channels.length; c++) {
      float before = from * gains.before[first + c];
      float after = to * gains.after[first + c];
      if (before != 0 || after != 0) {
        Block.add(signal, before, after, channels[c]);
      }
    }
  }
}
