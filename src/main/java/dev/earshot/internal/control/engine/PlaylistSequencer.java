package dev.earshot.internal.control.engine;

import dev.earshot.internal.control.engine.TrackQueue.Choice;
import dev.earshot.internal.control.limiter.Reason;
import dev.earshot.internal.control.transaction.Transaction;
import dev.earshot.internal.planning.bank.PlaylistSpec;
import dev.earshot.internal.planning.bank.Sound;
import dev.earshot.internal.planning.plan.Plan;
import dev.earshot.internal.planning.plan.PlayOption;
import dev.earshot.internal.planning.plan.PlayOptions;
import dev.earshot.internal.planning.plan.RandomStream;
import dev.earshot.internal.rendering.voice.ClockTrigger;
import dev.earshot.internal.rendering.voice.Margins;
import dev.earshot.internal.rendering.voice.MixerVoice;
import dev.earshot.internal.rendering.voice.Realizer;
import dev.earshot.internal.text.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Plays a playlist's tracks, each scheduled on the end of the one before. */
final class PlaylistSequencer extends ClockedSequencer {
  /** How a track fades when it is skipped, unless the playlist crossfades. */
  private static final double SKIP_SECONDS = 0.02;

  /** A track in the mixer. Its times are the conductor's. */
  private static final class Scheduled {
    final Choice choice;
    final VoiceControl voice;
    final Seam seam;
    final double length;
    final long gap;
    boolean started;

    /** Whether it ends without an event, because it never began or goes on elsewhere. */
    boolean withdrawn;

    Scheduled(Choice choice, VoiceControl voice, Seam seam, double length, long gap) {
      this.choice = choice;
      this.voice = voice;
      this.seam = seam;
      this.length = length;
      this.gap = gap;
    }

    double end() {
      return seam.start() + length;
    }
  }

  private final TrackQueue upNext;
  private final List<Scheduled> scheduled = new ArrayList<>();

  /** The track that the next one follows; null at the start and after a jump. */
  private @Nullable Scheduled last;

  /** The latest to have started since then, even if it has ended. */
  private @Nullable Scheduled current;

  /** The frames over which the first track after a jump fades in. */
  private long fadeIn;

  private boolean hasPlayed;

  PlaylistSequencer(
      Engine engine, VoiceControl owner, PlaylistSpec spec, PlayOptions asked, long seed) {
    super(engine, owner, spec, seed);
    upNext = new TrackQueue(new RandomStream(random.state() + 1L), asked);
  }

  private PlaylistSpec playlist() {
    return (PlaylistSpec) spec();
  }

  @Override
  boolean scheduleNext() {
    Choice next = upNext.peek();
    if (next == null) {
      choose();
      return true;
    }
    if (upNext.isPastTheEnd(next)) {
      exhaust();
      return true;
    }
    Sound sound = next.plan() == null ? engine.catalog.find(next.id()) : null;
    PlayOptions options = unplaced();
    if (isLoading(sound, options)) {
      return false;
    }
    upNext.poll();
    // Planned at no distance, since it has to keep time however far away the listener is.
    Plan plan = next.plan() != null ? next.plan() : plan(sound, options);
    VoiceControl voice =
        plan == null ? null : member(plan, options.with(PlayOption.FROM, next.from()), 0);
    if (voice == null || Seam.length(voice, transaction) < 1) {
      fail(next.id(), sound == null && next.plan() == null);
    } else {
      upNext.forgetFailures();
      schedule(new Choice(next.id(), next.lap(), plan, next.from(), next.told()), voice);
    }
    return true;
  }

  private void choose() {
    if (isRemoved() || !upNext.choose(playlist())) {
      exhaust();
      owner.droppedFor = upNext.allFailed(playlist()) && !hasPlayed ? Reason.NOT_LOADED : null;
    }
  }

  private void exhaust() {
    exhausted = true;
    limit = last == null ? limit : Math.max(limit, (long) last.end() + Margins.FRAMES + 1);
  }

  private void fail(String id, boolean unknown) {
    upNext.failed(id);
    engine.events.refused(id, unknown ? Reason.UNKNOWN : Reason.NOT_LOADED);
    String cause = unknown ? "no bank has it" : "it did not load, or has nothing to play";
    engine
        .warnings()
        .once(
            "track",
            String.format(
                Locale.ROOT,
                "The playlist %s skips %s: %s",
                Names.quote(owner.id()),
                Names.quote(id),
                cause));
  }

  private void schedule(Choice choice, VoiceControl voice) {
    double length = Seam.length(voice, transaction) - (double) voice.clock.position(0);
    if (length < 1) {
      return;
    }
    Scheduled before = last;
    long fade = Math.min(before == null ? fadeIn : crossfade(before.length), (long) (length / 2));
    Seam seam = Seam.flush(limit);
    if (before != null) {
      double start = before.end() + (double) (before.gap - fade);
      seam =
          before.gap == 0 && fade == 0 && choice.from() == 0
              ? Seam.at(start, voice, transaction)
              : Seam.flush(Math.round(start));
    }
    long gap = transaction.frames(random.within(playlist().gap()));
    boolean joined = gap == 0 && crossfade(length) == 0 && upNext.hasMore(playlist());
    voice.place = owner.place;
    voice.parts[0].margins = seam.margins(voice, joined);
    if (!enter(voice, seam.trigger(), fade)) {
      fail(choice.id(), false);
      return;
    }
    for (VoicePart part : voice.parts) {
      if (part.mixerVoice != null) {
        part.mixerVoice.makeForeseeable();
      }
    }
    if (before != null && fade > 0) {
      fadeOut(before.voice, Math.round(before.end()) - fade, fade);
    }
    hasPlayed = true;
    scheduled.add(follow(new Scheduled(choice, voice, seam, length, gap)));
  }

  /** Has the next track follow this one. */
  private Scheduled follow(Scheduled track) {
    last = track;
    limit =
        Math.max(
            track.seam.trigger() + 1,
            (long) track.end() - crossfade(track.length) - Margins.FRAMES);
    return track;
  }

  /** No more than half of a track, so that its two fades never meet. */
  private long crossfade(double length) {
    return Math.min(transaction.frames(playlist().crossfade()), (long) (length / 2));
  }

  @Override
  boolean announce(long clock) {
    boolean any = false;
    for (int i = 0; i < scheduled.size(); i++) {
      Scheduled track = scheduled.get(i);
      // After its margin, by when the end of the track before it is known.
      if (!track.started
          && !track.withdrawn
          && track.seam.start() + Margins.FRAMES < (double) clock) {
        started(track, startOf(track.voice.parts[0].mixerVoice));
        any = true;
      }
    }
    return any;
  }

  private void started(Scheduled track, long triggerFrame) {
    track.started = true;
    current = track;
    if (!track.choice.told()) {
      long frame =
          triggerFrame < 0
              ? transaction.now()
              : triggerFrame + Math.round(track.voice.parts[0].margins.before());
      engine.events.track(EngineEvent.Kind.TRACK, track.choice.id(), owner, track.voice, frame);
      caption(engine.bank().find(track.choice.id()), track.voice);
    }
  }

  @Override
  void ended(VoiceControl member, MixerVoice sound) {
    Scheduled track = scheduled.remove(members.indexOf(member));
    super.ended(member, sound);
    if (!track.started && !track.withdrawn && startOf(sound) >= 0) {
      started(track, startOf(sound));
    }
    if (!track.withdrawn && (track.started || track.choice.told())) {
      Margins margins = member.parts[0].margins;
      // A resampled take's last frame is rounded up, where the next one's first is to the nearest.
      long beyond =
          sound.length() - Math.round(margins.before() + Seam.length(member, transaction));
      long frame =
          sound.endFrame()
              - (sound.hasRunOut() ? Math.max(0, Math.min(beyond, margins.after() + 1L)) : 0);
      engine.events.track(EngineEvent.Kind.TRACK_END, track.choice.id(), owner, member, frame);
    }
  }

  @Override
  void steer() {
    for (int i = 0; i < members.size(); i++) {
      mixer.steer(members.get(i));
    }
  }

  /** The track that is on, or that a start or a jump is about to put on; null in a gap. */
  private @Nullable Scheduled on() {
    if (current != null) {
      return current.voice.isSounding() ? current : null;
    }
    return scheduled.stream()
        .filter(track -> !track.started && !track.withdrawn)
        .findFirst()
        .orElse(null);
  }

  /** Its id, even while it loads. */
  @Override
  public @Nullable String track() {
    Scheduled track = on();
    Choice choice = track != null ? track.choice : current == null ? upNext.peek() : null;
    return choice == null || owner.state == VoiceControl.State.OVER ? null : choice.id();
  }

  /** The seconds of that track, or NaN. */
  @Override
  public double length(VoiceControl voice) {
    Scheduled track = on();
    return track == null ? Double.NaN : track.voice.length();
  }

  /** The seconds into that track that are being heard, when this many frames are still queued. */
  @Override
  public double heardSeconds(VoiceControl voice, long latency, Transaction t) {
    Scheduled track = on();
    if (track == null) {
      return 0;
    }
    VoicePart part = track.voice.parts[0];
    double queued =
        owner.clock.standsStill() ? 0 : (double) latency * owner.clock.rate() * part.bus.speed();
    VoiceClock clock = track.voice.clock;
    clock.hear(part.rendered(0) - Math.round(queued + part.margins.before()));
    return part.secondsAt(transaction.seconds(clock.heard()));
  }

  /** Goes on to the next track now. */
  @Override
  public void skip() {
    engine.sequencers.catchUp(this);
    fadeIn = transaction.frames(playlist().crossfade());
    boolean noneStarted = current == null;
    clear(Math.max(fadeIn, transaction.frames(SKIP_SECONDS)));
    Choice skipped = noneStarted ? upNext.poll() : null;
    if (skipped != null && skipped.told()) {
      engine.events.track(EngineEvent.Kind.TRACK_END, skipped.id(), owner, null, transaction.now());
    }
    refill();
  }

  /** Jumps to a time in the track that is on. */
  @Override
  public void seek(VoiceControl voice, double seconds) {
    engine.sequencers.catchUp(this);
    Scheduled track = current == null ? null : on();
    if (current != null && track == null) {
      return;
    }
    fadeIn = 0;
    clear(transaction.frames(Realizer.SHORT_FADE_SECONDS));
    Choice choice = track != null ? track.choice : upNext.poll();
    boolean pastTheEnd = track != null && seconds >= track.voice.length();
    if (choice != null && !pastTheEnd) {
      upNext.putBack(
          new Choice(
              choice.id(), choice.lap(), choice.plan(), seconds, choice.told() || track != null));
      if (track != null) {
        track.withdrawn = true;
      }
    }
    refill();
  }

  /** Fades out what sounds, and takes back what was scheduled. */
  private void clear(long fade) {
    withdraw(-1);
    members.forEach(member -> fadeOut(member, ClockTrigger.NOW, fade));
    last = null;
    current = null;
    jump();
  }

  /**
   * Takes back the tracks of later laps than this that have not started; says if there were any.
   */
  private boolean withdraw(long lap) {
    boolean any = false;
    for (int i = scheduled.size() - 1; i >= 0; i--) {
      Scheduled track = scheduled.get(i);
      if (!track.started && !track.withdrawn && track.choice.lap() > lap) {
        track.withdrawn = true;
        upNext.putBack(track.choice);
        any = true;
      }
    }
    return any;
  }

  @Override
  void repeat(boolean value) {
    engine.sequencers.catchUp(this);
    upNext.repeat(value);
    Scheduled playing = current != null ? current : on();
    exhausted = false;

    if (value || playing == null) {
      return;
    }
    // The next lap may have been scheduled already.
    long lap = playing.choice.lap();
    if (withdraw(lap)) {
      Scheduled kept = playing;
      for (Scheduled track : scheduled) {
        if (track.choice.lap() > lap) {
          fadeOut(track.voice, ClockTrigger.NOW, transaction.frames(SKIP_SECONDS));
        } else if (!track.withdrawn && !track.started) {
          kept = track;
        }
      }
      fadeOut(follow(kept).voice, ClockTrigger.NEVER, 0);
    }
    upNext.endWithLap(lap);
    refill();
  }
}
