package dev.earshot.internal.planning.bank;

import java.util.List;

/**
 * The effects of the buses that an engine has besides those of its banks.
 *
 * @param takes run on each bus's recorded voices, except under music and dialogue
 * @param reverb the bus that layers feed with {@code wet}, which returns to master; empty for none
 * @param compressor runs on all that enters master, except music and dialogue
 * @param output the bus that follows master
 */
public record MixProfile(
    double noiseSeconds,
    List<EffectSpec> takes,
    List<EffectSpec> reverb,
    List<EffectSpec> compressor,
    List<EffectSpec> output) {
  /** The length of the noise table when planning without an engine. */
  public static final double DEFAULT_NOISE_SECONDS = 1.5;
}
