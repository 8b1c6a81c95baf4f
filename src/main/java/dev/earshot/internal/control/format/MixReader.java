package dev.earshot.internal.control.format;

import dev.earshot.internal.control.json.Fields;
import dev.earshot.internal.control.json.Node;
import dev.earshot.internal.planning.bank.Bounds;
import dev.earshot.internal.planning.bank.EffectSpec;
import dev.earshot.internal.planning.bank.MixProfile;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Reads a mix profile, and turns its fields into the effects that they stand for. */
final class MixReader {
  private static final Shape MIX =
      new Shape("id master noise compressor reverb limiter sources note");
  private static final Shape MIX_NOISE = new Shape("seconds create");
  private static final Shape COMPRESSOR = new Shape("threshold ratio");
  private static final Shape REVERB = new Shape("seconds decay wet");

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
    List<EffectSpec> limiter =
        fields.get("limiter").flag(true) ? List.of(EffectSpec.of("limiter", Map.of())) : List.of();
    List<EffectSpec> output = new ArrayList<>();
    output.add(EffectSpec.of("gain", Map.of("gain", fields.get("master").number(Bounds.GAIN, 1))));
    if (fields.has("compressor")) {
      output.add(compressor(COMPRESSOR.of(fields.get("compressor"))));
    }
    output.addAll(limiter);
    return new MixProfile(
        noise.get("seconds").number(new Bounds(0.1, 60), MixProfile.DEFAULT_NOISE_SECONDS),
        limiter,
        fields.has("reverb") ? List.of(reverb(REVERB.of(fields.get("reverb")))) : List.of(),
        List.copyOf(output));
  }

  private static EffectSpec compressor(Fields fields) {
    double threshold = fields.required("threshold").number(new Bounds(-100, 0, "dB"), 0);
    double ratio = fields.required("ratio").number(new Bounds(1, 20), 1);
    return EffectSpec.of("compressor", Map.of("threshold", threshold, "ratio", ratio));
  }

  private static EffectSpec reverb(Fields fields) {
    double seconds = fields.required("seconds").number(new Bounds(0.1, 20), 1);
    double decay = fields.required("decay").number(new Bounds(0, 20), 1);
    double wet = fields.required("wet").number(Bounds.GAIN, 0);
    return EffectSpec.of("reverb", Map.of("seconds", seconds, "decay", decay, "wet", wet));
  }
}
