package dev.earshot;

import dev.earshot.internal.planning.bank.Bank;
import dev.earshot.internal.planning.bank.Sound;

/** A sound as its bank describes it: a recipe, a loop, a set or a recorded sound. Immutable. */
public final class Recipe {
  final Sound sound;
  final Bank bank;

  Recipe(Sound sound, Bank bank) {
    this.sound = sound;
    this.bank = bank;
  }

  /** The id that plays it. */
  public String id() {
    return sound.id();
  }

  @Override
  public String toString() {
    return "Recipe[" + id() + "]";
  }
}
