package dev.earshot.internal.rendering.effect;

import dev.earshot.internal.rendering.pcm.Recording;
import org.jspecify.annotations.Nullable;

/** What an effect is built for. Its numbers come later, through {@link Effect#set}. */
public interface EffectSetup {
  int sampleRate();

  int channels();

  /**
   * The most that a number will be, to size a buffer by. If that grows, the effect is built anew.
   */
  double most(String number);

  /** The file that its {@code url} names; null until that has loaded. */
  @Nullable Recording file();
}
