package dev.earshot.internal.rendering.mixer;

import dev.earshot.internal.rendering.voice.MixerVoice;
import org.jspecify.annotations.Nullable;

/** Puts a voice into the mixer. */
public final class StartVoice extends MixerCommand {
  private final MixerVoice voice;
  private final @Nullable Timeline timeline;
  private @Nullable StallClock clock;
  private long deadlineNanos;

  /** See {@link MixerVoice#startAt}. With a timeline, the voice keeps that one's time instead. */
  public StartVoice(MixerVoice voice, long age, long position, @Nullable Timeline timeline) {
    this.voice = voice;
    if (timeline == null) {
      voice.startAt(age, position);
    }
    this.timeline = timeline;
  }

  /** Has the voice dropped if the mixer takes longer than this to get to it. */
  public void expireAfter(long nanos, StallClock by) {
    clock = by;
    deadlineNanos = by.nanos() + nanos;
  }

  public MixerVoice voice() {
    return voice;
  }

  @Override
  void apply(Mixer mixer) {
    if (clock != null && clock.nanos() - deadlineNanos > 0) {
      voice.drop();
    }
    if (timeline != null) {
      voice.startInLock(timeline.position(), timeline.from());
    }
    mixer.start(voice);
  }

  @Override
  Forecaster.Change change() {
    return voice.isForeseeable() ? Forecaster.Change.SUDDEN : Forecaster.Change.NONE;
  }
}
