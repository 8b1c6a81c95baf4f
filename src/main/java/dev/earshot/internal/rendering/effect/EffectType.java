package dev.earshot.internal.rendering.effect;

import dev.earshot.internal.planning.bank.Bounds;
import dev.earshot.internal.planning.bank.Filter;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The effects that a bank can name, each with its numbers. To add one, write its class and list it
 * here; the bank reader, snapshots, scenes and the schema's test all go by this table.
 */
@SuppressWarnings("ImmutableEnumChecker") // The lists are unmodifiable, and the factories pure.
public enum EffectType {
  LOWPASS(Filter.Type.LOWPASS, Bounds.DECIBELS),
  HIGHPASS(Filter.Type.HIGHPASS, Bounds.DECIBELS),
  BANDPASS(Filter.Type.BANDPASS, Bounds.Q),
  NOTCH(Filter.Type.NOTCH, Bounds.Q),
  ALLPASS(Filter.Type.ALLPASS, Bounds.Q),
  PEAKING(Filter.Type.PEAKING, Bounds.Q),
  LOWSHELF(Filter.Type.LOWSHELF, Bounds.Q),
  HIGHSHELF(Filter.Type.HIGHSHELF, Bounds.Q),
  GAIN(setup -> new GainEffect(), number("gain", Bounds.GAIN, 1)),
  // A constructor reference would load its class at once, even in a game that never uses it.
  DRIVE(setup -> new DriveEffect(setup), number("amount", Bounds.SHARE, 0.5)),
  DELAY(
      setup -> new DelayEffect(setup),
      seconds("seconds", 0, DelayEffect.LONGEST_SECONDS, 0.25),
      number("feedback", new Bounds(0, 0.99), 0.3),
      mix(0.3)),
  CHORUS(
      setup -> new ChorusEffect(setup),
      number("rate", new Bounds(0, 20, "sweeps a second"), 0.8),
      number("depth", Bounds.SHARE, 0.3),
      seconds("delay", 0, ChorusEffect.LONGEST_DELAY, 0.012),
      number("feedback", new Bounds(-0.95, 0.95), 0),
      mix(0.5)),
  REVERB(
      ReverbEffect::new,
      seconds("seconds", 0.1, 30, 1.5),
      number("damping", Bounds.SHARE, 0.5),
      seconds("preDelay", 0, ReverbEffect.LONGEST_PRE_DELAY, 0),
      mix(0.3)),
  CONVOLUTION(setup -> new ConvolutionEffect(setup), /* needsFile= */ true, mix(1)),
  COMPRESSOR(
      setup -> new CompressorEffect(setup.sampleRate()),
      number("threshold", new Bounds(-100, 0, "dB"), -18),
      number("ratio", new Bounds(1, 100), 4),
      number("knee", new Bounds(0, 40, "dB"), 0),
      seconds("attack", 0, 10, 0.003),
      seconds("release", 0, 10, 0.25),
      number("makeup", Bounds.DECIBELS, 0)),
  LIMITER(
      LimiterEffect::new,
      number("ceiling", new Bounds(-60, 0, "dB"), -1),
      seconds("lookAhead", 0, LookAhead.LONGEST_SECONDS, 0.005));

  /** A number that an effect takes. One with no default must be written. */
  public record Field(String name, Bounds bounds, double byDefault) {
    public boolean isRequired() {
      return Double.isNaN(byDefault);
    }

    /** Whether it glides and blends evenly in octaves, which is how a frequency is heard. */
    public boolean isFrequency() {
      return bounds.unit().equals(Bounds.HERTZ.unit());
    }
  }

  private final Function<EffectSetup, BuiltInEffect> factory;
  private final boolean needsFile;
  private final List<Field> fields;

  EffectType(Function<EffectSetup, BuiltInEffect> factory, Field... fields) {
    this(factory, false, fields);
  }

  EffectType(Function<EffectSetup, BuiltInEffect> factory, boolean needsFile, Field... fields) {
    this.factory = factory;
    this.needsFile = needsFile;
    this.fields = List.of(fields);
  }

  EffectType(Filter.Type type, Bounds q) {
    this(
        setup -> new FilterEffect(type, setup.channels(), setup.sampleRate()),
        number("frequency", Bounds.HERTZ, Double.NaN),
        number("q", q, 1),
        number("gain", Bounds.DECIBELS, 0),
        number("level", Bounds.SIGNED_GAIN, 1));
  }

  private static Field number(String name, Bounds bounds, double byDefault) {
    return new Field(name, bounds, byDefault);
  }

  private static Field seconds(String name, double least, double most, double byDefault) {
    return new Field(name, new Bounds(least, most, "seconds"), byDefault);
  }

  private static Field mix(double byDefault) {
    return new Field("mix", Bounds.SHARE, byDefault);
  }

  /** The type of this name in a bank, or null for a game's own effect. */
  public static @Nullable EffectType named(String type) {
    for (EffectType each : values()) {
      if (each.name().equalsIgnoreCase(type)) {
        return each;
      }
    }
    return null;
  }

  public List<Field> fields() {
    return fields;
  }

  /** Whether it has a {@code url}. */
  public boolean needsFile() {
    return needsFile;
  }

  /** Builds an effect, which allocates: never call it on the audio thread. */
  public BuiltInEffect create(EffectSetup setup) {
    return factory.apply(setup);
  }
}
