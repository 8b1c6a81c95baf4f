package dev.earshot;

import dev.earshot.internal.control.engine.PlayResult;
import dev.earshot.internal.control.engine.VoiceControl;
import dev.earshot.internal.control.engine.VoiceProperty;
import dev.earshot.internal.control.limiter.Reason;
import dev.earshot.internal.text.Names;
import java.util.Optional;
import java.util.OptionalDouble;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * One play. Every method is safe from any thread and none throws: changes glide, a voice that has
 * ended or was refused ignores them, and a number that is not finite is ignored and reported once.
 */
public final class Voice {

  final PlayResult result;

  private Voice(PlayResult result) {
    this.result = result;
  }

  static Voice of(PlayResult result) {
    return result.facade(Voice.class, Voice::new);
  }

  /** Why the play was refused, or was dropped while it waited for its files; else empty. */
  public Optional<Refusal> refusal() {
    Reason reason =
        result instanceof VoiceControl control
            ? control.droppedFor()
            : ((PlayResult.Refused) result).reason();
    return reason == null ? Optional.empty() : Optional.of(Refusal.valueOf(reason.name()));
  }

  /** True from its acceptance until it ends or is stopped or stolen, even if paused or virtual. */
  public boolean isPlaying() {
    return result instanceof VoiceControl control && control.isPlaying();
  }

  /** Whether it is a loop that only keeps time, because it is inaudible or over the cap. */
  public boolean isVirtual() {
    return result instanceof VoiceControl control && control.isKeepingTimeOnly();
  }

  /** Whether {@link #pause} holds it. */
  public boolean isPaused() {
    return result instanceof VoiceControl control && control.isPaused();
  }

  /** Ends it, with a fade of a few milliseconds. */
  public void stop() {
    stop(0);
  }

  /** Fades it out over this time, and ends it. */
  public void stop(double fadeSeconds) {
    if (result instanceof VoiceControl control) {
      control.stop(fadeSeconds);
    }
  }

  /** Holds it where it is, or lets it go on. A fade that is under way holds too. */
  public Voice pause(boolean paused) {
    return steer(VoiceProperty.PAUSE, paused ? 1 : 0);
  }

  /** Replaces the volume that it was played with. */
  public Voice volume(double volume) {
    return steer(VoiceProperty.VOLUME, volume);
  }

  /** Moves its volume in a straight line over this time. At 0 it plays on, unlike after a stop. */
  public Voice fade(double volume, double seconds) {
    if (result instanceof VoiceControl control) {
      control.steer(VoiceProperty.VOLUME, volume, seconds, 0);
    }
    return this;
  }

  /** Replaces the {@link Play#rate} that it was played with. */
  public Voice rate(double rate) {
    return steer(VoiceProperty.RATE, rate);
  }

  /**
   * Whether it begins again at its end. After {@code false} it finishes this lap and ends; a
   * synthesized loop has no laps, and ends at once. A playlist's lap is all its tracks, and a
   * scatterer lets what is sounding ring out.
   */
  public Voice loop(boolean loop) {
    return steer(VoiceProperty.LOOP, loop ? 1 : 0);
  }

  /**
   * The seconds that {@link #time} runs up to: for a loop, one lap. Empty for a refused play, a
   * synthesized loop, a loop of several takes, and a file that is still loading.
   */
  public OptionalDouble length() {
    double seconds = result instanceof VoiceControl control ? control.length() : Double.NaN;
    return Double.isNaN(seconds) ? OptionalDouble.empty() : OptionalDouble.of(seconds);
  }

  /**
   * Has {@link Audio#update} call back once, when it has run out, been stopped or given way. For a
   * play that has ended already or was refused, that is the next update.
   */
  public Voice onEnd(Runnable callback) {
    if (callback != null) {
      result.onEnd(callback);
    }
    return this;
  }

  /** Moves it. The position replaces any distance or pan that was given. */
  public Voice position(Vector3fc position) {
    return steer(VoiceProperty.POSITION, position);
  }

  /** See {@link Play#velocity(Vector3fc)}. */
  public Voice velocity(Vector3fc velocity) {
    return steer(VoiceProperty.VELOCITY, velocity);
  }

  /** See {@link Play#facing(Vector3fc)}. */
  public Voice facing(Vector3fc direction) {
    return steer(VoiceProperty.FACING, direction);
  }

  /** Moves it in a {@linkplain DistanceMode#XY 2D game}. */
  public Voice position(float x, float y) {
    return position(x, y, 0);
  }

  /** As {@link #position(Vector3fc)}. */
  public Voice position(float x, float y, float z) {
    return steer(VoiceProperty.POSITION, x, y, z);
  }

  /** Its velocity in a {@linkplain DistanceMode#XY 2D game}. */
  public Voice velocity(float x, float y) {
    return velocity(x, y, 0);
  }

  /** As {@link #velocity(Vector3fc)}. */
  public Voice velocity(float x, float y, float z) {
    return steer(VoiceProperty.VELOCITY, x, y, z);
  }

  /** Turns it in a {@linkplain DistanceMode#XY 2D game}. */
  public Voice facing(float x, float y) {
    return facing(x, y, 0);
  }

  /** As {@link #facing(Vector3fc)}. */
  public Voice facing(float x, float y, float z) {
    return steer(VoiceProperty.FACING, x, y, z);
  }

  /**
   * The seconds into the sound that are being heard now, allowing for the output's latency. For a
   * take it is the place in the file, so it goes back when a loop does. For a loop of several takes
   * it counts along their whole chain.
   */
  public double time() {
    return result instanceof VoiceControl control ? control.heardSeconds() : 0;
  }

  /** Jumps to a {@link #time}. Past the end, a one-shot ends and a loop goes round. */
  public Voice seek(double seconds) {
    return steer(VoiceProperty.SEEK, seconds);
  }

  /**
   * Has a playlist go on to its next track now; after its last, it ends. Other sounds ignore it.
   * The change has the playlist's crossfade, but not its gap.
   */
  public Voice skip() {
    return steer(VoiceProperty.SKIP, 1);
  }

  /**
   * The id of the track that a playlist is on, to which {@link #time}, {@link #length} and {@link
   * #seek} then refer. Empty in a gap, once it has ended, and for other sounds.
   */
  public Optional<String> track() {
    return Optional.ofNullable(result instanceof VoiceControl control ? control.track() : null);
  }

  /** See {@link Play#distance}. */
  public Voice distance(double metres) {
    return steer(VoiceProperty.DISTANCE, metres);
  }

  /** See {@link Play#pan}. */
  public Voice pan(double pan) {
    return steer(VoiceProperty.PAN, pan);
  }

  /** See {@link Play#occlusion}. */
  public Voice occlusion(double share) {
    return steer(VoiceProperty.OCCLUSION, share);
  }

  /**
   * Drives a loop's oscillator, or the rate of a recorded loop that has a {@code baseFrequency}.
   */
  public Voice frequency(double hertz) {
    return steer(VoiceProperty.FREQUENCY, hertz);
  }

  /** Sets a loop's own value of a parameter, which then ignores the engine's. */
  public Voice param(String name, double value) {
    if (result instanceof VoiceControl control) {
      control.steer(VoiceProperty.PARAMS, name, value);
    }
    return this;
  }

  private Voice steer(VoiceProperty property, double value) {
    if (result instanceof VoiceControl control) {
      control.steer(property, value);
    }
    return this;
  }

  private Voice steer(VoiceProperty property, @Nullable Vector3fc vector) {
    return vector == null
        ? steer(property, Double.NaN)
        : steer(property, vector.x(), vector.y(), vector.z());
  }

  private Voice steer(VoiceProperty property, float x, float y, float z) {
    if (result instanceof VoiceControl control) {
      control.steer(property, x, y, z);
    }
    return this;
  }

  @Override
  public String toString() {
    return result instanceof VoiceControl control
        ? "Voice[" + control.id() + "]"
        : "Voice[refused: " + Names.keyword(refusal().get()) + "]";
  }
}
