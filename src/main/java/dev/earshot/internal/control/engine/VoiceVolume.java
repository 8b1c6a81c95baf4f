package dev.earshot.internal.control.engine;

import dev.earshot.internal.planning.bank.Sound;
import dev.earshot.internal.planning.plan.Attenuation;
import org.jspecify.annotations.Nullable;

/** A voice's volume as the game last set it, and its fade. Times are the voice's own frames. */
final class VoiceVolume {
  /** It is over, or there is none, if it ends at 0. */
  private static final class Fade {
    double from;
    long start;
    long end;
  }

  /** NaN for the sound's own. */
  private double target;

  private @Nullable Fade fade;

  VoiceVolume(double given) {
    target = given;
  }

  /** Moves in a straight line from wherever it is. A voice that waits fades once it starts. */
  void fade(Sound.Single sound, double volume, long now, long frames) {
    long start = Math.max(0, now);
    setFade(at(sound, now), start, frames > 0 ? start + frames : 0);
    target = volume;
  }

  /**
   * Becomes another voice's, whose clock is this many frames behind its own, as a factor on the
   * volume that the other's sound has by itself.
   */
  void follow(VoiceVolume other, Sound.Single sound, long ahead) {
    double own = Attenuation.volume(sound, Double.NaN);
    double unit = own > 0 ? own : 1;
    target = other.target / unit;
    Fade lead = other.running();
    if (lead == null) {
      setFade(0, 0, 0);
    } else {
      setFade(lead.from / unit, lead.start + ahead, lead.end + ahead);
    }
  }

  /** Call when the voice's clock goes back to 0: a fade that has not been heard begins again. */
  void startOver() {
    if (fade != null) {
      setFade(fade.from, 0, fade.end - fade.start);
    }
  }

  private void setFade(double from, long start, long end) {
    if (fade == null && end > 0) {
      fade = new Fade();
    }
    if (fade != null) {
      fade.from = from;
      fade.start = start;
      fade.end = Math.max(0, end);
    }
  }

  private @Nullable Fade running() {
    return fade != null && fade.end > 0 ? fade : null;
  }

  double target(Sound.Single sound) {
    return Attenuation.volume(sound, target);
  }

  double at(Sound.Single sound, long now) {
    long left = framesLeft(now);
    return fade == null || left == 0
        ? target(sound)
        : target + (fade.from - target) * (double) left / (double) (fade.end - fade.start);
  }

  long framesLeft(long now) {
    Fade running = running();
    return running == null ? 0 : Math.max(0, running.end - Math.max(now, running.start));
  }

  /** What it competes with: a voice keeps its place for as long as it fades, in or out. */
  double peak(Sound.Single sound) {
    Fade running = running();
    return running == null ? target(sound) : Math.max(running.from, target);
  }

  boolean isFading() {
    return running() != null;
  }

  /** Forgets a fade that is over, and says whether there was one. */
  boolean settle(long now) {
    Fade running = running();
    if (running == null || now < running.end) {
      return false;
    }
    running.end = 0;
    return true;
  }
}
