package dev.earshot.internal.planning.bank;

import org.jspecify.annotations.Nullable;

/** A biquad. A field that was not written is null, because plans show only what was written. */
public record Filter(
    Type type, Sweep frequency, @Nullable Range q, @Nullable Range gain, @Nullable Range level) {
  public enum Type {
    LOWPASS,
    HIGHPASS,
    BANDPASS,
    NOTCH,
    ALLPASS,
    PEAKING,
    LOWSHELF,
    HIGHSHELF
  }

  public enum Mode {
    SERIAL,
    PARALLEL
  }
}
