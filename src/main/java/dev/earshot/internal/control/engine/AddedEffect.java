package dev.earshot.internal.control.engine;

import static dev.earshot.internal.platform.Backports.toImmutableList;

import dev.earshot.internal.control.bus.BusControl;
import dev.earshot.internal.control.bus.BusRoute;
import dev.earshot.internal.control.format.EffectReader;
import dev.earshot.internal.control.json.InvalidFileException;
import dev.earshot.internal.control.transaction.Transaction;
import dev.earshot.internal.planning.bank.BankLimits;
import dev.earshot.internal.planning.bank.Bounds;
import dev.earshot.internal.planning.bank.EffectSpec;
import dev.earshot.internal.planning.bank.Range;
import dev.earshot.internal.rendering.effect.EffectType;
import dev.earshot.internal.rendering.effect.GuardedEffect;
import dev.earshot.internal.text.Names;
import dev.earshot.spi.Effect;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One effect that the game has added to a bus. Each change is a {@link MixCommand.SetEffects} of
 * all such effects there. Safe from any thread.
 */
public final class AddedEffect {
  private final Engine engine;
  private final String bus;

  /** Empty if it could not be added. */
  private final String id;

  private AddedEffect(Engine engine, String bus, String id) {
    this.engine = engine;
    this.bus = bus;
    this.id = id;
  }

  /** Adds the effect that the text describes; its mistakes are reported. */
  public static AddedEffect parse(Engine engine, String bus, String json) {
    try {
      return add(engine, bus, EffectReader.parse(String.valueOf(json)), null);
    } catch (InvalidFileException e) {
      engine
          .warnings()
          .once("effect", "Cannot add an effect to " + Names.quote(bus) + ": " + e.getMessage());
      return new AddedEffect(engine, bus, "");
    }
  }

  /** Prepares the game's own effect on this thread, and adds it. */
  public static AddedEffect own(Engine engine, String bus, @Nullable Effect effect) {
    // A lambda's class has an address in its name, which would differ from run to run.
    String name =
        effect == null ? "null" : effect.getClass().getName().replaceFirst("\\$\\$Lambda.*", "");
    GuardedEffect guarded =
        engine.customEffects.prepare(name, () -> Objects.requireNonNull(effect));
    return guarded == null
        ? new AddedEffect(engine, bus, "")
        : add(engine, bus, EffectSpec.custom(name), guarded);
  }

  private static AddedEffect add(
      Engine engine, String bus, EffectSpec spec, @Nullable GuardedEffect own) {
    try (Transaction t = engine.transaction()) {
      BusControl control = engine.buses.findOrWarn(bus);
      if (control == null) {
        return new AddedEffect(engine, bus, "");
      }
      BusRoute route = engine.routing.route(control);
      if (route.gameEffects.size() == BankLimits.EFFECTS) {
        engine
            .warnings()
            .once(
                "effect",
                String.format(
                    Locale.ROOT,
                    "Cannot add more than %d effects to %s",
                    BankLimits.EFFECTS,
                    Names.quote(bus)));
        return new AddedEffect(engine, bus, "");
      }
      String id = MixCommand.SetEffects.MARK + ++route.addedEffects;
      if (own != null) {
        route.chain.offer(id, own);
      }
      List<EffectSpec> all =
          Stream.concat(route.gameEffects.stream(), Stream.of(spec.withId(id)))
              .collect(toImmutableList());
      engine.submit(new MixCommand.SetEffects(bus, all));
      return new AddedEffect(engine, bus, id);
    }
  }

  public void set(String number, double value) {
    if (engine.warnings().finite("effect's number", value)) {
      change(effect -> Stream.of(with(effect, String.valueOf(number), value)));
    }
  }

  private EffectSpec with(EffectSpec effect, String number, double value) {
    EffectType type = EffectType.named(effect.type());
    if (type == null && !EffectReader.isReserved(number)) {
      return effect.with(number, new Range.Fixed(Bounds.ANY.clamp(value)));
    }
    List<EffectType.Field> fields = type == null ? List.of() : type.fields();
    for (EffectType.Field field : fields) {
      if (field.name().equalsIgnoreCase(number)) {
        return effect.with(field.name(), new Range.Fixed(field.bounds().clamp(value)));
      }
    }
    engine
        .warnings()
        .unknown(
            "number of an effect",
            number,
            () -> fields.stream().map(EffectType.Field::name).collect(toImmutableList()));
    return effect;
  }

  public void remove() {
    change(effect -> Stream.empty());
  }

  private void change(Function<EffectSpec, Stream<EffectSpec>> change) {
    if (id.isEmpty()) {
      return;
    }
    try (Transaction t = engine.transaction()) {
      List<EffectSpec> before = engine.routing.route(engine.buses.orMaster(bus)).gameEffects;
      List<EffectSpec> after =
          before.stream()
              .flatMap(effect -> effect.id().equals(id) ? change.apply(effect) : Stream.of(effect))
              .collect(toImmutableList());
      if (!after.equals(before)) {
        engine.submit(new MixCommand.SetEffects(bus, after));
      }
    }
  }
}
