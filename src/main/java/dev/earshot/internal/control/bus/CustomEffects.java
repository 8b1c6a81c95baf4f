package dev.earshot.internal.control.bus;

import dev.earshot.internal.rendering.effect.GuardedEffect;
import dev.earshot.internal.text.Names;
import dev.earshot.internal.text.Warnings;
import dev.earshot.spi.Effect;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The effects that the game wrote itself: how to make them, and the watch on those that run. */
public final class CustomEffects {
  private record Watched(String name, GuardedEffect effect) {}

  private final Map<String, Supplier<? extends Effect>> factories;
  private final MixFormat format;
  private final Warnings warnings;
  private final List<Watched> running = new ArrayList<>();

  public CustomEffects(
      Map<String, Supplier<? extends Effect>> factories, MixFormat format, Warnings warnings) {
    this.factories = factories;
    this.format = format;
    this.warnings = warnings;
  }

  /**
   * Makes the effect that a bank names, or reports why not. It runs the game's code, so never call
   * it within a transaction.
   */
  @Nullable GuardedEffect create(String name) {
    Supplier<? extends Effect> factory = factories.get(name);
    if (factory == null) {
      warnings.once(
          "missing effect",
          String.format(
              Locale.ROOT,
              "The game's own effect %s is not here, so its bus sounds without it%s",
              Names.quote(name),
              Names.suggestion(name, factories.keySet())));
      return null;
    }
    return prepare(name, factory);
  }

  /** The same for an effect in hand. */
  public @Nullable GuardedEffect prepare(String name, Supplier<? extends Effect> factory) {
    try {
      Effect effect = factory.get();
      effect.prepare(format.sampleRate(), format.channels());
      return new GuardedEffect(effect, format.channels());
    } catch (Throwable e) {
      warnings.callbackFailed("Setting up the effect " + Names.quote(name), e);
      return null;
    }
  }

  /** Call within a transaction, as also the next two. */
  void watch(String name, GuardedEffect effect) {
    running.add(new Watched(name, effect));
  }

  void forget(GuardedEffect effect) {
    reportFailures();
    running.removeIf(watched -> watched.effect.equals(effect));
  }

  public void reportFailures() {
    for (int i = running.size() - 1; i >= 0; i--) {
      if (running.get(i).effect.hasFailed()) {
        Watched failed = running.remove(i);
        Throwable thrown = failed.effect.thrown();
        if (warnings.isFirst("faulty effect", failed.name)) {
          String fault =
              thrown == null
                  ? "gave a sample that is not a finite number, or is far too loud"
                  : "threw";
          warnings.report(
              "The effect " + Names.quote(failed.name) + " " + fault + ", and is bypassed", thrown);
        }
      }
    }
  }
}
