package dev.earshot.internal.control.bus;

import dev.earshot.internal.planning.bank.EffectSpec;
import dev.earshot.internal.planning.bank.Range;
import dev.earshot.internal.rendering.effect.BuiltInEffect;
import dev.earshot.internal.rendering.effect.EffectSetup;
import dev.earshot.internal.rendering.effect.EffectType;
import dev.earshot.internal.rendering.effect.ImpulseResponse;
import dev.earshot.internal.rendering.mixer.EffectSlot;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Builds a mix profile's effects, whose numbers never change. */
public final class FixedEffects {
  private record Setup(int sampleRate, int channels, Map<String, Double> numbers)
      implements EffectSetup {
    @Override
    public double room(String number) {
      return HEADROOM * Objects.requireNonNull(numbers.get(number));
    }

    @Override
    public @Nullable ImpulseResponse response() {
      return null;
    }
  }

  private FixedEffects() {}

  public static List<EffectSlot.Use> build(List<EffectSpec> chain, int sampleRate, int channels) {
    List<EffectSlot.Use> built = new ArrayList<>();
    for (EffectSpec spec : chain) {
      built.add(build(spec, sampleRate, channels));
    }
    return List.copyOf(built);
  }

  private static EffectSlot.Use build(EffectSpec spec, int sampleRate, int channels) {
    EffectType type = Objects.requireNonNull(EffectType.named(spec.type()));
    Map<String, Double> numbers = new LinkedHashMap<>();
    for (EffectType.Field field : type.fields()) {
      numbers.put(field.name(), field.byDefault());
    }
    for (Map.Entry<String, Range> given : spec.numbers().entrySet()) {
      numbers.put(given.getKey(), ((Range.Fixed) given.getValue()).value());
    }
    Setup setup = new Setup(sampleRate, channels, numbers);
    BuiltInEffect effect = type.create(setup);
    for (Map.Entry<String, Double> number : numbers.entrySet()) {
      effect.set(number.getKey(), number.getValue());
    }
    return new EffectSlot.Use(new EffectSlot(effect, type, setup), List.of(), false);
  }
}
