package dev.earshot.gdx;

import dev.earshot.Play;
import dev.earshot.Voice;
import dev.earshot.internal.platform.Platform;

/**
 * A libGDX volume and pan, and the Earshot volume and pan that give each speaker the level which
 * libGDX's backend for this platform gives it. It ignores a negative volume and plays none above 1.
 * Like OpenAL, the desktop pans only mono sound.
 */
final class VolumeAndPan {
  /**
   * What OpenAL Soft's stereo decoder gives both speakers of a sound straight ahead, beyond half.
   */
  private static final double FRONT_GAIN = 0.09566;

  /** It widens the angles in front by this factor, up to the sides. */
  private static final double FRONT_SPREAD = 1.5;

  /** Anything quieter is played at 0, from where the engine can raise a voice. */
  private static final double QUIETEST = 1e-6;

  private final boolean mono;
  private double volume = 1;
  private double panGain = 1;
  private double voicePan;

  VolumeAndPan(boolean mono) {
    this.mono = mono;
    pan(0);
  }

  VolumeAndPan volume(float value) {
    if (value >= 0) {
      volume = value < QUIETEST ? 0 : Math.min(1, value);
    }
    return this;
  }

  /** libGDX moves a sound on a circle: behind the listener at 0, and in front beyond -1 and 1. */
  VolumeAndPan pan(float pan) {
    if (Platform.IS_ANDROID && Float.isFinite(pan)) {
      balance(pan);
    } else if (mono && Float.isFinite(pan)) {
      double side = StrictMath.sin(pan * Math.PI / 2);
      double front = -StrictMath.cos(pan * Math.PI / 2);
      if (front > 0) {
        double angle = Math.min(Math.PI / 2, FRONT_SPREAD * StrictMath.asin(Math.abs(side)));
        side = Math.copySign(StrictMath.sin(angle), side);
        front = StrictMath.cos(angle);
      }
      double left = Math.abs((1 - side) / 2 + FRONT_GAIN * front);
      double right = Math.abs((1 + side) / 2 + FRONT_GAIN * front);
      speakers(left, right);
    }
    return this;
  }

  /** Android plays the near side in full, and turns the far one down in a straight line. */
  private void balance(float value) {
    double side = Math.max(-1, Math.min(1, value));
    if (mono) {
      speakers(Math.min(1, 1 - side), Math.min(1, 1 + side));
    } else {
      // The engine's balance follows a cosine.
      voicePan = Math.copySign(StrictMath.acos(1 - Math.abs(side)) * 2 / Math.PI, side);
    }
  }

  private void speakers(double left, double right) {
    panGain = StrictMath.hypot(left, right);
    voicePan = StrictMath.atan2(right, left) * 4 / Math.PI - 1;
  }

  Play options() {
    Play options = Play.defaults().volume(volume * panGain);
    return mono || Platform.IS_ANDROID ? options.pan(voicePan) : options;
  }

  void applyTo(Voice voice) {
    voice.volume(volume * panGain);
    if (mono || Platform.IS_ANDROID) {
      voice.pan(voicePan);
    }
  }
}
