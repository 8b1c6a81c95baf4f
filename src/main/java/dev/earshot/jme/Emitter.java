package dev.earshot.jme;

import com.jme3.audio.AudioSource;
import com.jme3.math.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * A node's settings at one moment, and the gains that OpenAL makes of them.
 *
 * @param position null if it is not positional, or has several channels
 * @param cone null if it is not directional
 * @param wet null if it does not feed the reverb
 */
record Emitter(
    boolean mono,
    boolean looping,
    double volume,
    double pitch,
    @Nullable Vector3f position,
    Vector3f velocity,
    double refDistance,
    double maxDistance,
    @Nullable Cone cone,
    Tone dry,
    @Nullable Tone wet) {

  /** The angles are whole openings, in degrees. */
  record Cone(Vector3f direction, double inner, double outer) {
    /**
     * Falls in a straight line to nothing at the outer angle. The vector has unit length, or none.
     */
    double gain(Vector3f toSource) {
      double cosine = Math.max(-1, Math.min(1, -direction.dot(toSource)));
      double angle = 2 * Math.toDegrees(StrictMath.acos(cosine));
      return angle >= outer ? 0 : angle > inner ? (outer - angle) / (outer - inner) : 1;
    }
  }

  static Emitter of(AudioSource source, boolean instance) {
    boolean mono = source.getAudioData().getChannels() == 1;
    boolean positional = source.isPositional();
    return new Emitter(
        mono,
        source.isLooping() && !instance,
        source.getVolume(),
        source.getPitch(),
        mono && positional ? source.getPosition().clone() : null,
        source.getVelocity().clone(),
        source.getRefDistance(),
        source.getMaxDistance(),
        mono && source.isDirectional() && source.getDirection().lengthSquared() > 0
            ? new Cone(
                source.getDirection().normalize(), source.getInnerAngle(), source.getOuterAngle())
            : null,
        Tone.of(source.getDryFilter()),
        positional && source.isReverbEnabled() ? Tone.of(source.getReverbFilter()) : null);
  }

  boolean isPlain() {
    return wet == null && dry.equals(Tone.FLAT);
  }

  /** The inverse law, which is flat inside the reference distance and beyond the maximum. */
  double falloff(double distance, double rolloff) {
    if (refDistance <= 0 || maxDistance < refDistance) {
      return 1;
    }
    double beyond = Math.max(0, Math.min(distance, maxDistance) - refDistance);
    return refDistance / (refDistance + rolloff * beyond);
  }
}
