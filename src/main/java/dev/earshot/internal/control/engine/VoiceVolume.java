package dev.earshot.internal.control.engine;

import dev.earshot.internal.planning.bank.Sound;
import dev.earshot.internal.planning.plan.Attenuation;

/** A voice's volume as the game last set it, and its fade. Times are the voice's own frames. */
final class VoiceVolume {
  /** NaN for the sound's own. */
  private double target;

  private double from;
  private long start;
  private long end;

  VoiceVolume(double given) {
    target = given;
  }

  /** Moves in a straight line from wherever it is. A voice that waits fades once it starts. */
  void fade(Sound.Single sound, double volume, long now, long frames) {
    from = at(sound, now);
    target = volume;
    start = Math.max(0, now);
    end = frames > 0 ? start + frames : 0;
  }

  /** Becomes another voice's, whose clock is this many frames behind its own. */
  void follow(VoiceVolume other, long ahead) {
    target = other.target;
    from = other.from;
    start = other.start + ahead;
    end = other.end > 0 ? Math.max(0, other.end + ahead) : 0;
  }

  /** Call when the voice's clock goes back to 0: a fade that has not been heard begins again. */
  void startOver() {
    end = Math.max(0, end - start);
    start = 0;
  }

  double target(Sound.Single sound) {
    return Attenuation.volume(sound, target);
  }

  double at(Sound.Single sound, long now) {
    long left = framesLeft(now);
    return left == 0
        ? target(sound)
        : target + (from - target) * (double) left / (double) (end - start);
  }

  long framesLeft(long now) {
    return Math.max(0, end - Math.max(now, start));
  }

  /** What it competes with: a voice keeps its place for as long as it fades, in or out. */
  double peak(Sound.Single sound) {
    return end > 0 ? Math.max(from, target) : target(sound);
  }

  boolean isFading() {
    return end > 0;
  }

  /** Forgets a fade that is over, and says whether there was one. */
  boolean settle(long now) {
    boolean over = end > 0 && now >= end;
    end = over ? 0 : end;
    return over;
  }
}
