package dev.earshot;

import dev.earshot.internal.control.engine.Engine;
import dev.earshot.internal.control.engine.WorldCommand;
import dev.earshot.internal.planning.propagation.Propagation;
import dev.earshot.internal.planning.spatial.Listener;
import dev.earshot.internal.planning.spatial.Point;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * One player's ears. Each sound is heard once, by the listener who hears it best. A listener other
 * than the first hears from its first move until it is removed. Every method is safe from any
 * thread.
 *
 * <p>Between two listeners who hear a sound almost alike, it is a blend.
 */
public final class AudioListener {
  private final Engine engine;
  private final int index;

  AudioListener(Engine engine, int index) {
    this.engine = engine;
    this.index = index;
  }

  /** Moves it in a {@linkplain DistanceMode#XY 2D game}. */
  public AudioListener move(float x, float y) {
    return move(x, y, 0, 0);
  }

  /** As {@link Audio#listener(Vector3fc, double)}. */
  public AudioListener move(float x, float y, float z, double yaw) {
    return place(Listener.facing(new Point(x, y, z), yaw), null);
  }

  /** As {@link Audio#listener(Vector3fc, double)}. */
  public AudioListener move(Vector3fc position, double yaw) {
    return place(Listener.facing(Point.of(position), yaw), null);
  }

  /** As {@link Audio#listener(Vector3fc, Vector3fc, Vector3fc)}. */
  public AudioListener move(Vector3fc position, Vector3fc forward, Vector3fc up) {
    return place(camera(position, forward, up), null);
  }

  /**
   * For a third-person game: directions are those from the camera, while distances, rooms and
   * occlusion are the character's.
   */
  public AudioListener follow(
      Vector3fc character, Vector3fc camera, Vector3fc forward, Vector3fc up) {
    return place(camera(camera, forward, up), Point.of(character));
  }

  /** As {@link Audio#listenerVelocity}. */
  public AudioListener velocity(Vector3fc velocity) {
    return submit(new WorldCommand.SetListenerVelocity(Point.of(velocity), index));
  }

  /** Its velocity in a {@linkplain DistanceMode#XY 2D game}. */
  public AudioListener velocity(float x, float y) {
    return velocity(x, y, 0);
  }

  /** As {@link Audio#listenerVelocity}. */
  public AudioListener velocity(float x, float y, float z) {
    return submit(new WorldCommand.SetListenerVelocity(new Point(x, y, z), index));
  }

  /** Stops it from hearing until it is moved again. The first listener always hears. */
  public void remove() {
    submit(new WorldCommand.RemoveListener(index));
  }

  private Listener camera(Vector3fc position, Vector3fc forward, Vector3fc up) {
    return engine.setup().metric().looking(Point.of(position), Point.of(forward), Point.of(up));
  }

  private AudioListener place(Listener pose, @Nullable Point distanceFrom) {
    return submit(new WorldCommand.MoveListener(pose, distanceFrom, index));
  }

  private AudioListener submit(WorldCommand command) {
    if (index >= 0 && index < Propagation.MOST_LISTENERS) {
      engine.submit(command);
    } else {
      engine
          .warnings()
          .once(
              "listener",
              "Ignored the listener "
                  + index
                  + ": an index is from 0 to "
                  + (Propagation.MOST_LISTENERS - 1));
    }
    return this;
  }
}
