package dev.earshot.internal.planning.plan;

import dev.earshot.internal.planning.bank.Falloff;
import dev.earshot.internal.planning.bank.Loop;
import dev.earshot.internal.planning.bank.Sample;
import dev.earshot.internal.planning.bank.Sound;

/** How loud and how bright a sound is at a distance and behind a wall. */
public final class Attenuation {
  /** A sample's cutoff at no distance, where it needs no filter. */
  public static final double OPEN_CUTOFF = 20_000;

  private static final double LOWEST_SAMPLE_CUTOFF = 80;
  private static final double SAMPLE_OCCLUSION_GAIN = 0.45;
  private static final double SAMPLE_OCCLUSION_MUFFLE = 9;

  private Attenuation() {}

  /** The volume that applies when the game gives none. */
  public static double volume(Sound.Single sound, double given) {
    if (!Double.isNaN(given)) {
      return given;
    }
    return sound instanceof Loop loop ? loop.volume() : 1;
  }

  public static double level(Sound.Single sound, double volume, double distance, double occlusion) {
    Falloff falloff = sound.routing().falloff();
    Falloff.Occlusion rule = falloff.occlusion();
    if (sound instanceof Sample sample) {
      double loss = rule == null ? SAMPLE_OCCLUSION_GAIN : rule.gain();
      return falloff.level(volume * sample.gain(), distance) * (1 - loss * occlusion);
    }
    double loss = (rule == null ? Falloff.Occlusion.DEFAULT : rule).gain();
    return falloff.level(volume, distance) * (1 - loss * occlusion);
  }

  /** A recipe is tested before occlusion, and a sample after it. */
  public static boolean isAudible(
      Sound.Single sound, double volume, double distance, double occlusion) {
    Falloff falloff = sound.routing().falloff();
    if (sound instanceof Sample) {
      double level = level(sound, volume, distance, occlusion);
      return level > 0 && level >= falloff.minGain();
    }
    double level = falloff.level(volume, distance);
    return falloff.ends() ? level > falloff.minGain() : level >= falloff.minGain();
  }

  /** The factor on lowpass cutoffs. */
  public static double brightness(Sound.Single sound, double distance, double occlusion) {
    Falloff falloff = sound.routing().falloff();
    Falloff.Occlusion rule = falloff.occlusion();
    if (sound instanceof Sample sample) {
      double wall =
          rule == null
              ? 1 / (1 + SAMPLE_OCCLUSION_MUFFLE * occlusion)
              : 1 - rule.cutoff() * occlusion;
      return Math.max(LOWEST_SAMPLE_CUTOFF / OPEN_CUTOFF, wall / (1 + distance * sample.cutoffK()));
    }
    double loss = (rule == null ? Falloff.Occlusion.DEFAULT : rule).cutoff();
    return (1 - loss * occlusion) / (1 + distance * falloff.cutoffK());
  }

  /**
   * The share of an open cutoff that a room's wall leaves a recipe, which may have no lowpass of
   * its own: as much as a sample keeps, or more if its falloff takes less cutoff than usual.
   */
  public static double throughWall(Falloff falloff, double wall) {
    Falloff.Occlusion rule = falloff.occlusion();
    double share =
        rule == null ? 1 : Math.min(1, rule.cutoff() / Falloff.Occlusion.DEFAULT.cutoff());
    return 1 / (1 + SAMPLE_OCCLUSION_MUFFLE * share * wall);
  }

  /** The occlusion of two obstacles in a row. */
  public static double both(double first, double second) {
    return first + (1 - first) * second;
  }
}
