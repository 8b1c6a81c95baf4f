package dev.earshot.internal.engine;

import dev.earshot.internal.dsp.Ramp;
import dev.earshot.internal.load.Excerpt;
import dev.earshot.internal.load.Library;
import dev.earshot.internal.load.Recording;
import dev.earshot.internal.mixer.Change;
import dev.earshot.internal.mixer.Mailbox;
import dev.earshot.internal.mixer.Mixer;
import dev.earshot.internal.mixer.Playback;
import dev.earshot.internal.mixer.Timeline;
import dev.earshot.internal.plan.Plan;
import dev.earshot.internal.plan.SamplePlan;
import dev.earshot.internal.realize.LiveValues;
import dev.earshot.internal.realize.LiveVoice;
import dev.earshot.internal.realize.Realizer;
import dev.earshot.internal.recipe.Curve;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One plan of a play, and its voice in the mixer while it has one. */
final class Part {
  final Handle handle;
  final Plan.Single plan;
  final BusControl bus;

  /** A recorded plan's files, kept from the moment that they are all there. */
  private @Nullable List<Recording> recordings;

  private @Nullable Playback playback;
  private @Nullable Steer steer;

  private static final class Stop extends Change {
    final LiveVoice voice;
    final @Nullable Timeline on;
    final long delay;
    final long frames;
    final Ramp fade = new Ramp(0, 1, 0, 1, Curve.SET);

    Stop(LiveVoice voice, @Nullable Timeline on, long delay, long frames) {
      this.voice = voice;
      this.on = on;
      this.delay = delay;
      this.frames = frames;
    }

    @Override
    protected void apply(Mixer mixer) {
      voice.stop(on == null ? delay : Math.max(0, -on.position()), frames, fade);
    }
  }

  Part(Handle handle, Plan.Single plan, BusControl bus) {
    this.handle = handle;
    this.plan = plan;
    this.bus = bus;
    recordings = plan instanceof SamplePlan ? null : List.of();
  }

  boolean isSounding() {
    return playback != null;
  }

  /** Whether it has all that it needs to sound. */
  boolean fetchFiles(Library library) {
    if (recordings == null && plan instanceof SamplePlan sample) {
      List<Recording> found = new ArrayList<>(sample.layers().size());
      for (SamplePlan.PlannedTake layer : sample.layers()) {
        Recording recording = library.recording(sample.sound(), layer.take());
        if (recording == null) {
          return false;
        }
        found.add(recording);
      }
      recordings = found;
    }
    return true;
  }

  /** {@code time} is the voice's own at the next block: negative to wait, positive to join late. */
  void start(Realizer realizer, long time, Turn turn) {
    PlayRules rules = handle.rules;
    LiveVoice voice =
        realizer.realize(
            plan, Objects.requireNonNull(recordings), bus.mix, time, rules.timeline() == null);
    voice.fadeIn(turn.frames(rules.fadeIn()));
    playback = new Playback(voice, this, rules.timeline(), rules.ducks());
    if (!handle.loops && !rules.pinned() && time <= 0 && !bus.mastered) {
      turn.limitWait(playback);
    }
    steer = null;
    turn.mailbox().post(playback);
  }

  void stop(@Nullable Timeline on, long delay, long frames, Mailbox mailbox) {
    if (playback != null) {
      mailbox.post(new Stop(playback.voice(), on, delay, frames));
    }
  }

  /** Lets go of a voice that has been told to stop, so that another can start. */
  void detach() {
    playback = null;
  }

  /** Says whether the voice that ended was still this part's. */
  boolean ended(Playback ended) {
    boolean current = ended == playback;
    if (current) {
      playback = null;
      steer = null;
    }
    return current;
  }

  /** The frames that the mixer has rendered of it, or {@code otherwise}. */
  long rendered(long otherwise) {
    return playback == null ? otherwise : playback.voice().rendered();
  }

  /** The seconds into a take's file that belong to the voice's time; a recipe's are its own. */
  double secondsAt(double voiceSeconds) {
    if (!(plan instanceof SamplePlan sample) || recordings == null || recordings.isEmpty()) {
      return voiceSeconds;
    }
    Recording recording = recordings.get(0);
    Excerpt excerpt = Excerpt.of(recording, sample.layers().get(0).take(), sample.sound().loop());
    long position = Math.round(voiceSeconds * sample.rate() * recording.sampleRate());
    long frame = Math.min(excerpt.fileFrame(position), excerpt.end());
    return (double) (frame - excerpt.start()) / recording.sampleRate();
  }

  boolean follows(String parameter) {
    LiveValues live = playback == null ? null : playback.voice().live();
    return live != null && live.names().contains(parameter);
  }

  /** Sends the voice to where the placement says; {@code fading} takes it down to silence. */
  void steer(Stage stage, boolean paused, boolean fading, Mailbox mailbox) {
    if (playback != null) {
      if (steer == null || !mailbox.isFree(steer)) {
        steer = new Steer(playback.voice());
      }
      steer.aim(this, stage, paused, fading);
      mailbox.post(steer);
    }
  }
}
