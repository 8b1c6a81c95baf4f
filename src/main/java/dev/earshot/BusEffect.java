package dev.earshot;

import dev.earshot.internal.control.engine.AddedEffect;

/**
 * An effect that the game added to a bus. Every method is safe from any thread, and none throws.
 */
public final class BusEffect implements Subscription {
  private final AddedEffect effect;

  BusEffect(AddedEffect effect) {
    this.effect = effect;
  }

  /** Glides one of its numbers to a value, which is clamped. An unknown name is reported once. */
  public BusEffect set(String number, double value) {
    effect.set(number, value);
    return this;
  }

  /** Takes it off its bus without a click, and lets its tail ring out. */
  @Override
  public void close() {
    effect.remove();
  }
}
