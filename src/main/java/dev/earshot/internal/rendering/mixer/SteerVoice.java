package dev.earshot.internal.rendering.mixer;

import dev.earshot.internal.rendering.panner.Direction;
import dev.earshot.internal.rendering.voice.LiveValues;
import dev.earshot.internal.rendering.voice.MixerVoice;
import dev.earshot.internal.rendering.voice.RoomFeed;
import org.jspecify.annotations.Nullable;

/** The latest value of everything that can change while a voice sounds. */
public final class SteerVoice extends MixerCommand {
  private static final double[] NO_VALUES = {};

  /** The values of a loop's parameters, in the order of {@link LiveValues#names}. */
  public double[] parameters = NO_VALUES;

  public double volume;

  /** Where a fade is now, and the frames in which it reaches {@link #volume}. */
  public double fadeFrom;

  public long fadeFrames;

  /** The product of a stem's gain curves. */
  public double trim;

  /** What distance and occlusion leave of the planned level. */
  public double gain;

  public final Direction direction = new Direction();

  /** The cutoff that a cone and the bends of its way leave, as a share of an open one. */
  public double openness = 1;

  /** For a synthesized voice, the bends are in this instead. */
  public double dullness;

  /** The reverb of its room, and what takes the place of {@link #gain} on the way there. */
  public @Nullable RoomFeed room;

  public double roomGain;

  public double brightness;
  public double doppler;
  public double rate;
  public double frequency;
  public boolean paused;
  public boolean repeats;
  private @Nullable MixerVoice target;

  public SteerVoice(MixerVoice voice) {
    retarget(voice);
  }

  /** Call only once the mixer has applied it. With null it is a spare. */
  public void retarget(@Nullable MixerVoice voice) {
    target = voice;
    room = null;
    LiveValues live = voice == null ? null : voice.live();
    parameters = live == null ? NO_VALUES : new double[live.names().size()];
  }

  @Override
  void apply(Mixer mixer) {
    MixerVoice voice = target;
    if (voice == null || voice.hasEnded()) {
      return;
    }
    voice.gains().aimVolume(fadeFrom, volume, fadeFrames, trim);
    voice.gains().aimPlace(gain, direction, brightness, openness);
    voice.gains().aimDullness(dullness);
    voice.gains().aimRoom(room, roomGain);
    voice.gains().aimSpeed(doppler, rate);
    voice.repeat(repeats);
    voice.pause(paused);
    LiveValues live = voice.live();
    if (live != null) {
      live.aim(frequency, parameters);
    }
  }

  @Override
  Forecaster.Change change() {
    MixerVoice voice = target;
    if (voice == null || voice.hasEnded() || !voice.isForeseeable()) {
      return Forecaster.Change.NONE;
    }
    return paused == voice.isPaused() ? Forecaster.Change.GRADUAL : Forecaster.Change.SUDDEN;
  }
}
