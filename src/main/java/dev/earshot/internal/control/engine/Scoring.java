package dev.earshot.internal.control.engine;

import dev.earshot.internal.planning.bank.Loop;
import dev.earshot.internal.planning.bank.Sound;
import dev.earshot.internal.planning.plan.Attenuation;

/** What a play is worth when voices compete for a place. */
final class Scoring {
  private Scoring() {}

  /**
   * Priority times level, for its best part; negative for a loop that cannot be heard even when
   * {@code favour} times as loud.
   */
  static double score(VoiceControl voice, double favour) {
    return score(
        voice, voice.place.distance(), voice.place.fullOcclusion(), favour, /* atBest= */ false);
  }

  /** The most that it can score until it or a listener has moved this far, whatever doors do. */
  static double ceiling(VoiceControl voice, double metres) {
    return score(
        voice, voice.place.leastDistance() - metres, voice.place.occlusion, 1, /* atBest= */ true);
  }

  private static double score(
      VoiceControl voice, double toCentre, double occlusion, double favour, boolean atBest) {
    double best = -1;
    for (VoicePart part : voice.parts) {
      Sound.Single sound = part.plan.sound();
      double volume = voice.volume.peak(sound);
      double toSurface = sound.routing().surface(toCentre);
      double distance = atBest ? sound.routing().falloff().loudestFrom(toSurface) : toSurface;
      double level = Attenuation.level(sound, volume, distance, occlusion);
      double least = sound instanceof Loop loop ? loop.startAbove() : Loop.DEFAULT_START_ABOVE;
      if (!voice.loops
          || (level > 0
              && level * favour >= least
              && Attenuation.isAudible(sound, volume * favour, distance, occlusion))) {
        // What cannot be heard gives its place to anything that can.
        boolean silent =
            voice.rules.plain()
                ? voice.loops && voice.clock.standsStill()
                : voice.clock.isPaused() || part.bus.isSilent();
        best = Math.max(best, silent ? 0 : level * sound.routing().priority());
      }
    }
    return best;
  }
}
