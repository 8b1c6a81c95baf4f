package dev.earshot.jme;

import com.jme3.audio.Listener;
import com.jme3.math.Quaternion;
import com.jme3.math.Vector3f;
import dev.earshot.Audio;
import dev.earshot.Internals;
import dev.earshot.internal.control.engine.Engine;
import org.joml.Vector3fc;

/** The listener, and how loud OpenAL Soft's stereo would make an emitter in each of its ears. */
final class ListenerModel {
  /** In stereo each side gets a half, plus this much of a sound ahead, or less it of one behind. */
  private static final double FRONT_BIAS = 0.0956;

  /** Bearings ahead are widened, so that a sound is wholly on one side at 60 degrees. */
  private static final double FRONT_SPREAD = 1.5;

  private static final double AHEAD_GAIN = Math.sqrt(2) * (0.5 + FRONT_BIAS);

  /**
   * How to play an emitter's voice.
   *
   * @param pan NaN where the voice's position, or its own channels, should place it
   * @param send the level of its send to the reverb, after the volume
   */
  record Heard(double volume, double pan, double send) {}

  final Reverb reverb;
  final Engine engine;
  final Vector3f position = new Vector3f();
  final Vector3f velocity = new Vector3f();

  private final Audio audio;
  private final boolean stereo;

  /** NaN until the first listener. */
  private final Quaternion rotation = new Quaternion(Float.NaN, 0, 0, 0);

  private float volume = 1;
  private Vector3f forward = new Vector3f(0, 0, -1);
  private Vector3f right = new Vector3f(1, 0, 0);

  ListenerModel(Audio audio, Reverb reverb) {
    this.audio = audio;
    this.reverb = reverb;
    engine = Internals.engine(audio);
    stereo = engine.setup().channels() == 2;
  }

  static Vector3fc joml(Vector3f vector) {
    return new org.joml.Vector3f(vector.x, vector.y, vector.z);
  }

  /** Says whether it has moved or changed speed. */
  boolean follow(Listener listener) {
    if (listener.getVolume() != volume) {
      volume = listener.getVolume();
      audio.bus("master").volume(volume);
    }
    boolean moved =
        Vector3f.isValidVector(listener.getLocation())
            && !(position.equals(listener.getLocation())
                && rotation.equals(listener.getRotation()));
    if (moved) {
      position.set(listener.getLocation());
      rotation.set(listener.getRotation());
      forward = listener.getDirection();
      right = listener.getLeft().negateLocal();
      audio.listener(joml(position), joml(forward), joml(listener.getUp()));
    }
    boolean sped = !velocity.equals(listener.getVelocity());
    if (sped) {
      audio.listenerVelocity(joml(velocity.set(listener.getVelocity())));
    }
    return moved || sped;
  }

  /** However loud its volume, OpenAL plays no source above a gain of 1. */
  Heard hear(Emitter emitter) {
    if (!emitter.mono()) {
      return new Heard(Math.min(1, emitter.volume()), Double.NaN, 1);
    }
    Vector3f at = emitter.position();
    Vector3f way = at == null ? new Vector3f() : at.subtract(position);
    double distance = way.length();
    way.normalizeLocal();
    Emitter.Cone cone = emitter.cone();
    double sent = emitter.volume() * (cone == null ? 1 : cone.gain(way));
    double gain = AHEAD_GAIN;
    double pan = at == null || stereo ? 0 : Double.NaN;
    if (stereo && distance > 0) {
      double across = way.dot(right);
      double ahead = way.dot(forward);
      double level = StrictMath.hypot(across, ahead);
      double bearing = StrictMath.atan2(across, ahead);
      if (ahead > 0) {
        bearing = Math.max(-Math.PI / 2, Math.min(Math.PI / 2, FRONT_SPREAD * bearing));
      }
      double both = 0.5 + FRONT_BIAS * level * StrictMath.cos(bearing);
      double side = 0.5 * level * StrictMath.sin(bearing);
      gain = StrictMath.hypot(both - side, both + side);
      pan = StrictMath.atan2(Math.abs(both + side), Math.abs(both - side)) * 4 / Math.PI - 1;
    }
    double heard = gain * Math.min(1, sent * emitter.falloff(distance, 1));
    double wet = emitter.wet() == null ? 0 : Math.min(1, sent * reverb.share(emitter, distance));
    return new Heard(heard, pan, heard > 0 ? wet / heard : 0);
  }
}
