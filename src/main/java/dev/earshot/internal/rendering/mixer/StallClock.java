package dev.earshot.internal.rendering.mixer;

/** The time by which a play is late. An output that is stepped by hand keeps its own. */
public interface StallClock {
  StallClock SYSTEM = System::nanoTime;

  /** Is also called on the audio thread. */
  long nanos();
}
