package dev.earshot.cue;

import dev.earshot.internal.planning.bank.Bounds;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * The options of one loop. Its accessors are called at every poll while its condition holds, and
 * the voice glides to what they give.
 *
 * @param <S> the state that it reads
 */
public final class CueLoop<S> {
  final Readings<S> readings = new Readings<>();
  double fadeOut = 0.15;

  CueLoop() {}

  /**
   * Lets the state name the loop; when the name changes, one fades into the other. Null gives the
   * default.
   */
  public CueLoop<S> sound(Function<? super S, @Nullable String> id) {
    readings.sound = id;
    return this;
  }

  /** Where it is; the accessor sets the vector that it is given. */
  public CueLoop<S> at(BiConsumer<? super S, Vector3f> position) {
    readings.position = position;
    return this;
  }

  /** The side, from -1 on the left to 1 on the right. */
  public CueLoop<S> pan(ToDoubleFunction<? super S> pan) {
    readings.pan = pan;
    return this;
  }

  /** A linear gain that multiplies the table's, and replaces the recipe's own {@code volume}. */
  public CueLoop<S> volume(ToDoubleFunction<? super S> volume) {
    readings.volume = volume;
    return this;
  }

  /** Drives its oscillator, in hertz. */
  public CueLoop<S> frequency(ToDoubleFunction<? super S> hertz) {
    readings.frequency = hertz;
    return this;
  }

  /** Drives a parameter. */
  public CueLoop<S> param(String name, ToDoubleFunction<? super S> value) {
    readings.parameter(name, value);
    return this;
  }

  /** How long it takes to end once the condition fails; 0.15 s by default. */
  public CueLoop<S> fadeOut(double seconds) {
    fadeOut = CueSound.checked("fadeOut", seconds, Bounds.SECONDS);
    return this;
  }
}
