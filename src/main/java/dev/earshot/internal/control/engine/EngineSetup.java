package dev.earshot.internal.control.engine;

import dev.earshot.internal.control.bus.MixFormat;
import dev.earshot.internal.planning.bank.Bank;
import dev.earshot.internal.planning.spatial.Metric;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What is fixed when an engine opens.
 *
 * @param fallback the sound that plays for an unknown id
 */
public record EngineSetup(
    List<Bank> banks,
    String mix,
    long seed,
    int maxVoices,
    int maxLoops,
    Metric metric,
    @Nullable String fallback,
    int sampleRate,
    int channels) {
  public static final String DEFAULT_MIX = "art_scene";
  public static final int DEFAULT_CAP = 32;

  MixFormat format() {
    return new MixFormat(sampleRate, channels);
  }
}
