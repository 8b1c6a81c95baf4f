package dev.earshot.internal.control.bus;

import static dev.earshot.internal.platform.Backports.toImmutableList;

import dev.earshot.internal.planning.bank.EffectSpec;
import dev.earshot.internal.planning.bank.Range;
import dev.earshot.internal.rendering.effect.BuiltInEffect;
import dev.earshot.internal.rendering.effect.EffectSetup;
import dev.earshot.internal.rendering.effect.EffectType;
import dev.earshot.internal.rendering.effect.ImpulseResponse;
import dev.earshot.internal.rendering.mixer.EffectSlot;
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
    return chain.stream().map(spec -> build(spec, sampleRate, channels)).collect(toImmutableList());
  }

  private static EffectSlot.Use build(EffectSpec spec, int sampleRate, int channels) {
    EffectType type = Objects.requireNonNull(EffectType.named(spec.type()));
    Map<String, Double> numbers = new LinkedHashMap<>();
    for (EffectType.Field field : type.fields()) {
      numbers.put(field.name(), field.byDefault());
    }
    spec.numbers().forEach((name, range) -> numbers.put(name, ((Range.Fixed) range).value()));
    Setup setup = new Setup(sampleRate, channels, numbers);
    BuiltInEffect effect = type.create(setup);
    numbers.forEach(effect::set);
    return new EffectSlot.Use(new EffectSlot(effect, type, setup), List.of(), false);
  }
}
