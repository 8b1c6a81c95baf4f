package dev.earshot.internal.rendering.effect;

import org.jspecify.annotations.Nullable;

/** What an effect is built for. Its numbers come later, through {@link Effect#set}. */
public interface EffectSetup {
  /** The factor by which a number can grow before its effect must be built anew. */
  double HEADROOM = 2;

  int sampleRate();

  int channels();

  /**
   * What a number will not exceed, to size a buffer by: {@link #HEADROOM} times the most that is
   * asked of it now. If more is asked later, the effect is built anew.
   */
  double room(String number);

  /** The file that its {@code url} names; null until that has loaded. */
  @Nullable ImpulseResponse response();
}
