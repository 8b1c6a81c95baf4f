package dev.earshot.jme;

import com.jme3.audio.AudioSource;
import com.jme3.math.Vector3f;
import dev.earshot.Play;
import dev.earshot.Voice;
import dev.earshot.internal.control.transaction.Transaction;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One play of a node. Its falloff and cone can change while it sounds, so they are in its voice's
 * volume. The voice has the node's position, for the Doppler effect, occlusion and surround, but a
 * distance of 0.
 */
final class Playback {
  /** A voice, and what differs between a buffer's and a stream's. */
  interface Sound {
    Voice voice();

    void loop(boolean looping);

    double time();

    void stop();
  }

  /** A buffer's sound. */
  record Take(Voice voice) implements Sound {
    @Override
    public void loop(boolean looping) {
      voice.loop(looping);
    }

    @Override
    public double time() {
      return voice.time();
    }

    @Override
    public void stop() {
      voice.stop();
    }
  }

  final AudioSource source;
  final boolean instance;
  final @Nullable Strip strip;

  private final ListenerModel listener;
  private Emitter emitter;
  private ListenerModel.Heard heard;
  private @Nullable Sound sound;
  private boolean paused;

  /** What the voice was last given; null until it has a position. */
  private @Nullable Vector3f position;

  private final Vector3f velocity = new Vector3f();

  Playback(
      AudioSource source,
      boolean instance,
      Emitter emitter,
      ListenerModel listener,
      @Nullable Strip strip) {
    this.source = source;
    this.instance = instance;
    this.emitter = emitter;
    this.listener = listener;
    this.strip = strip;
    heard = listener.hear(emitter);
  }

  void start(String bus, Function<Play, Sound> player) {
    Play play = Play.defaults().bus(strip == null ? bus : strip.input.name());
    play = play.volume(heard.volume()).rate(emitter.pitch());
    position = emitter.position();
    if (position != null) {
      play = play.position(ListenerModel.joml(position)).distance(0);
      play = play.velocity(ListenerModel.joml(velocity.set(emitter.velocity())));
    }
    tune();
    sound = player.apply(Double.isNaN(heard.pan()) ? play : play.pan(heard.pan()));
  }

  void change(Emitter next) {
    if (next.pitch() != emitter.pitch()) {
      sound().voice().rate(next.pitch());
    }
    if (next.looping() != emitter.looping()) {
      sound().loop(next.looping());
    }
    emitter = next;
    steer();
  }

  /** Sends the engine only what has changed, which keeps a recording small. */
  void steer() {
    ListenerModel.Heard before = heard;
    heard = listener.hear(emitter);
    tune();
    Voice voice = sound().voice();
    // A voice cannot lose its position, so one that is no longer positional rides with the
    // listener.
    boolean rides = emitter.position() == null && position != null;
    Vector3f at = rides ? listener.position : emitter.position();
    Vector3f speed = rides ? listener.velocity : emitter.velocity();
    // A position resets the distance and the pan, and no block may be rendered in between.
    try (Transaction t = listener.engine.transaction()) {
      boolean panned = Double.compare(heard.pan(), before.pan()) != 0;
      if (at != null && (!at.equals(position) || (panned && Double.isNaN(heard.pan())))) {
        position = at.clone();
        voice.position(ListenerModel.joml(at)).distance(0);
        panned = true;
      }
      if (panned && !Double.isNaN(heard.pan())) {
        voice.pan(heard.pan());
      }
      if (at != null && !speed.equals(velocity)) {
        voice.velocity(ListenerModel.joml(velocity.set(speed)));
      }
      if (heard.volume() != before.volume()) {
        voice.volume(heard.volume());
      }
    }
  }

  private void tune() {
    if (strip != null) {
      strip.set(emitter.dry(), emitter.wet(), heard.send());
    }
  }

  void pause(boolean next) {
    if (next != paused) {
      paused = next;
      sound().voice().pause(next);
    }
  }

  double time() {
    return sound().time();
  }

  boolean hasEnded() {
    return !sound().voice().isPlaying();
  }

  void stop() {
    sound().stop();
  }

  private Sound sound() {
    return Objects.requireNonNull(sound, "not started");
  }
}
