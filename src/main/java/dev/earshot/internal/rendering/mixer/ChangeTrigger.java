package dev.earshot.internal.rendering.mixer;

import dev.earshot.internal.rendering.voice.ClockTrigger;
import dev.earshot.internal.rendering.voice.MixerVoice;
import dev.earshot.internal.rendering.voice.Trigger;

/** Fades a scheduled voice out on its conductor's clock, or calls it off. */
public final class ChangeTrigger extends MixerCommand {
  private final MixerVoice voice;
  private final boolean cancels;
  private final long from;
  private final long frames;

  private ChangeTrigger(MixerVoice voice, boolean cancels, long from, long frames) {
    this.voice = voice;
    this.cancels = cancels;
    this.from = from;
    this.frames = frames;
  }

  /** See {@link ClockTrigger#fadeOut}. */
  public static ChangeTrigger fadeOut(MixerVoice voice, long from, long frames) {
    return new ChangeTrigger(voice, false, from, frames);
  }

  /** Ends the voice unless it has started. */
  public static ChangeTrigger cancel(MixerVoice voice) {
    return new ChangeTrigger(voice, true, 0, 0);
  }

  @Override
  void apply(Mixer mixer) {
    Trigger trigger = voice.trigger();
    if (cancels && trigger != null) {
      trigger.cancel();
    } else if (trigger instanceof ClockTrigger onClock) {
      onClock.fadeOut(from, frames);
    }
  }

  @Override
  Forecaster.Change change() {
    return voice.isForeseeable() ? Forecaster.Change.SUDDEN : Forecaster.Change.NONE;
  }
}
