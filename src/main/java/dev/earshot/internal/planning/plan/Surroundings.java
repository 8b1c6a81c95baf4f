package dev.earshot.internal.planning.plan;

import dev.earshot.internal.planning.bank.MixProfile;
import dev.earshot.internal.planning.bank.Sample;

/** What a plan takes from the engine, when there is one. */
public interface Surroundings {
  /** For planning without an engine. */
  Surroundings NONE = new Surroundings() {};

  default double noiseSeconds() {
    return MixProfile.DEFAULT_NOISE_SECONDS;
  }

  /** An engine parameter, or NaN if it was never set. */
  default double parameter(String name) {
    return Double.NaN;
  }

  default boolean indoor() {
    return false;
  }

  /** Whether a sample plays itself rather than its fallback. */
  default boolean isLoaded(Sample sample) {
    return true;
  }

  /** Whether loops are planned at full level and brightness, for the engine to steer down. */
  default boolean steersLoops() {
    return false;
  }
}
