package dev.earshot.internal.control.format;

import dev.earshot.internal.control.json.Fields;
import dev.earshot.internal.control.json.Node;
import dev.earshot.internal.planning.bank.Bounds;
import dev.earshot.internal.planning.bank.EffectSpec;
import dev.earshot.internal.planning.bank.MixProfile;
import dev.earshot.internal.rendering.effect.CompressorEffect;
import java.util.List;
import java.util.Map;

/** Reads a mix profile, and turns its fields into the effects that they stand for. */
final class MixReader {
  private static final Shape MIX =
      new Shape("id master noise compressor reverb limiter ceiling busLimiters sources note");
  private static final Shape MIX_NOISE = new Shape("seconds create");
  private static final Shape COMPRESSOR = new Shape("threshold ratio");
  private static final Shape REVERB = new Shape("seconds decay wet damping");

  /** Web Audio's compressor has this knee, and makes up this share of its loss at full scale. */
  private static final double KNEE_DECIBELS = 30;

  private static final double MAKEUP_SHARE = 0.6;

  /** The energy of each second of a browser's normalized impulse response. */
  private static final double ENERGY_PER_SECOND = 0.0633;

  /** The reverb's exponential meets (1 - t / seconds)^decay at this share of its length. */
  private static final double MATCHED_AT = 0.45;

  /** When the table is made. It has a random stream of its own, so that changes no sound. */
  private enum Creation {
    EAGER,
    LAZY
  }

  private MixReader() {}

  static MixProfile mix(Node node) {
    Fields fields = MIX.of(node);
    Fields noise = MIX_NOISE.of(fields.get("noise"));
    noise.get("create").keyword(Creation.class);
    double master = fields.get("master").number(Bounds.GAIN, 1);
    EffectSpec limiter = limiter(fields.get("ceiling").number(new Bounds(-20, 0, "dB"), -1));
    boolean limits = fields.get("limiter").flag(true);
    return new MixProfile(
        noise.get("seconds").number(new Bounds(0.1, 60), MixProfile.DEFAULT_NOISE_SECONDS),
        fields.get("busLimiters").flag(true) && limits ? List.of(limiter) : List.of(),
        fields.has("reverb") ? reverb(REVERB.of(fields.get("reverb"))) : List.of(),
        fields.has("compressor")
            ? List.of(compressor(COMPRESSOR.of(fields.get("compressor")), master))
            : List.of(),
        limits ? List.of(gain(master), limiter) : List.of(gain(master)));
  }

  private static EffectSpec gain(double gain) {
    return EffectSpec.of("gain", Map.of("gain", gain));
  }

  private static EffectSpec limiter(double decibels) {
    // Rounded down, so that samples of 16 bits stay under it too.
    double ceiling = Math.floor(1e4 * StrictMath.pow(10, decibels / 20)) / 1e4;
    return EffectSpec.of(
        "limiter", Map.of("ceiling", 20 * StrictMath.log10(ceiling), "lookAhead", 0.0));
  }

  /** It runs before the master gain, but its threshold is a level after that. */
  private static EffectSpec compressor(Fields fields, double master) {
    double threshold = fields.required("threshold").number(new Bounds(-100, 0, "dB"), 0);
    double ratio = fields.required("ratio").number(new Bounds(1, 20), 1);
    return EffectSpec.of(
        "compressor",
        Map.of(
            "threshold",
            threshold - 20 * StrictMath.log10(Math.max(master, 1e-6)),
            "ratio",
            ratio,
            "knee",
            KNEE_DECIBELS,
            "makeup",
            MAKEUP_SHARE * CompressorEffect.lossAtFullScale(threshold, ratio, KNEE_DECIBELS)));
  }

  /**
   * Has the energy and decay of a browser's convolver over noise shaped by (1 - t / seconds)^decay.
   */
  private static List<EffectSpec> reverb(Fields fields) {
    double seconds = fields.required("seconds").number(new Bounds(0.1, 20), 1);
    double decay = fields.required("decay").number(new Bounds(0, 20), 1);
    double wet = fields.required("wet").number(Bounds.GAIN, 0);
    double damping = fields.get("damping").number(Bounds.SHARE, 0);
    double decibelsLost = -10 * (2 * decay + 1) * StrictMath.log10(1 - MATCHED_AT);
    return List.of(
        gain(wet * Math.sqrt(ENERGY_PER_SECOND * seconds)),
        EffectSpec.of(
            "reverb",
            Map.of(
                "seconds",
                MATCHED_AT * seconds * 60 / decibelsLost,
                "damping",
                damping,
                "mix",
                1.0)));
  }
}
