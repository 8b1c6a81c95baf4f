package dev.earshot;

import dev.earshot.internal.control.json.Json;
import dev.earshot.internal.planning.bank.Bounds;
import dev.earshot.internal.planning.bank.PcmSpec;
import dev.earshot.internal.platform.Backports;

/**
 * The form of the samples that a game pushes with {@link Audio#playPcm}, and how they are queued.
 * Immutable: each method returns a changed copy. A number out of range throws {@link
 * IllegalArgumentException}.
 */
public final class PcmFormat {
  final PcmSpec spec;

  private PcmFormat(PcmSpec spec) {
    this.spec = spec;
  }

  /**
   * From 4,000 to 384,000 frames a second, of 1 to 8 interleaved channels. More than two are in
   * WAV's order, and are folded down to stereo.
   */
  public static PcmFormat of(int sampleRate, int channels) {
    require("sample rate", sampleRate, PcmSpec.SAMPLE_RATE);
    require("channel count", channels, PcmSpec.CHANNELS);
    return new PcmFormat(PcmSpec.of(sampleRate, channels));
  }

  /**
   * How much may be queued, from 0.01 to 10 seconds; 0.25 by default. A writer that keeps it full
   * is heard this much later.
   */
  public PcmFormat buffer(double seconds) {
    require("buffer", seconds, PcmSpec.BUFFER);
    return new PcmFormat(
        new PcmSpec(spec.sampleRate(), spec.channels(), seconds, spec.prebuffer(), spec.falloff()));
  }

  /**
   * How long the first samples, and the first after an underrun, wait for more to follow: up to 10
   * seconds, and 0.05 by default. Later writes may then be about this late. A full buffer or {@link
   * PcmWriter#end} ends the wait.
   */
  public PcmFormat prebuffer(double seconds) {
    require("prebuffer", seconds, PcmSpec.PREBUFFER);
    return new PcmFormat(
        new PcmSpec(spec.sampleRate(), spec.channels(), spec.buffer(), seconds, spec.falloff()));
  }

  /**
   * Weakens with distance by a curve that a bank names, or {@code none}, instead of as a sample
   * does by default. An unknown name is reported at the play, and ignored.
   */
  public PcmFormat falloff(String curve) {
    return new PcmFormat(
        new PcmSpec(spec.sampleRate(), spec.channels(), spec.buffer(), spec.prebuffer(), curve));
  }

  private static void require(String what, double value, Bounds bounds) {
    if (!bounds.holds(value)) {
      String range = Json.number(bounds.min()) + " to " + Json.number(bounds.max());
      String given = Double.isFinite(value) ? Json.number(value) : String.valueOf(value);
      throw new IllegalArgumentException(
          "The "
              + what
              + " must be from "
              + Backports.strip(range + " " + bounds.unit())
              + ", not "
              + given);
    }
  }
}
