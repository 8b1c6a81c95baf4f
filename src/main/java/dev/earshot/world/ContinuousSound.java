package dev.earshot.world;

import dev.earshot.internal.control.engine.VoiceControl;
import dev.earshot.internal.planning.bank.Sound;
import org.jspecify.annotations.Nullable;

/** A continuous sound or the music, which sounds for as long as the server says. */
final class ContinuousSound {
  private static final double LOOP_FADE_SECONDS = 0.1;

  /** The least time between starts, so that a refusal is not repeated in every frame. */
  private static final double RESTART_SECONDS = 0.25;

  private final CuePlayer cuePlayer;
  private Cue cue;
  private @Nullable Sound sound;
  private @Nullable VoiceControl voice;
  private double nextStart;
  private boolean hasSounded;

  ContinuousSound(CuePlayer cuePlayer, Cue cue) {
    this.cuePlayer = cuePlayer;
    this.cue = cue;
    cuePlayer.caption(cue);
  }

  String name() {
    return cue.name();
  }

  /** Whether the game has stopped its bus. It then waits for the server to ask again. */
  boolean wasStopped() {
    return voice != null && voice.wasStopped();
  }

  void moveTo(Cue moved) {
    cue = moved;
    steer();
  }

  void steer() {
    if (voice != null && sound != null) {
      cuePlayer.steer(voice, cue, sound);
    }
  }

  /** Starts it once its file is in, swaps it for a newer one, and repeats a bank's one-shot. */
  @SuppressWarnings("ReferenceEquality") // An equal sample that was loaded anew is another sound.
  void update() {
    CuePlayer.Choice choice = cuePlayer.choose(cue);
    if (choice.loading() || wasStopped()) {
      return;
    }
    if (choice.sound() != sound) {
      stop();
      sound = choice.sound();
      nextStart = 0;
    }
    if (sound != null && (voice == null || !voice.isPlaying()) && cuePlayer.time() >= nextStart) {
      nextStart = cuePlayer.time() + RESTART_SECONDS;
      voice = cuePlayer.start(cue, sound, /* repeat= */ hasSounded);
      hasSounded |= voice != null;
    }
  }

  void stop() {
    if (voice != null) {
      voice.stop(cue.use() == Cue.Use.MUSIC ? CuePlayer.MUSIC_FADE_SECONDS : LOOP_FADE_SECONDS);
      voice = null;
    }
  }
}
