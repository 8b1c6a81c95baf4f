package dev.earshot;

import org.joml.Vector3fc;

/** The game's answer to what lies between the listener and a sound, usually from a ray cast. */
@FunctionalInterface
public interface Occlusion {
  /**
   * Called by {@link Audio#play} and {@link Audio#update}, on their callers' threads. A play that
   * would be refused anyway does not ask. An update asks in turn for loops, takes, and recipes of
   * half a second or more. The answer adds to the occlusion of rooms' walls.
   *
   * @return from 0 for a clear line to 1 for fully blocked
   */
  double between(Vector3fc listener, Vector3fc sound);
}
