package dev.earshot.jme;

import com.jme3.app.Application;
import com.jme3.audio.AudioBuffer;
import com.jme3.audio.AudioData;
import com.jme3.audio.AudioParam;
import com.jme3.audio.AudioRenderer;
import com.jme3.audio.AudioSource;
import com.jme3.audio.AudioStream;
import com.jme3.audio.Environment;
import com.jme3.audio.Filter;
import com.jme3.audio.Listener;
import com.jme3.audio.ListenerParam;
import dev.earshot.Audio;
import dev.earshot.AudioBuilder;
import dev.earshot.DistanceMode;
import dev.earshot.Internals;
import dev.earshot.SoundBank;
import dev.earshot.internal.control.engine.Engine;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A jMonkeyEngine audio renderer on an Earshot engine. After {@link #install()}, a game's {@code
 * AudioNode}s play through it unchanged, at the levels of jMonkeyEngine's own renderer. Every
 * method is safe from any thread.
 *
 * <p>Beside that renderer, on OpenAL Soft in stereo, each side's level agrees to 0.2 dB, pitch and
 * the Doppler effect to 2 Hz in 1 kHz, times to 30 ms, and the reverb's level to 1.5 dB (against
 * OpenAL Soft 1.24.1). A node's status, and the limit of 64 nodes at once, are the same.
 *
 * <ul>
 *   <li>The listener's volume sets that of the bus {@code master}.
 *   <li>An environment's density only trims the reverb's level, and its treble never outlasts its
 *       bass.
 *   <li>On headphones and surround, each node has the level that it would have straight ahead.
 *   <li>A recording holds each stream as pushed PCM.
 *   <li>A buffer's sound has its asset's name and a number as its id, such as {@code
 *       Sounds/step.wav#3}. The renderer's own buses begin with {@code jme/}.
 * </ul>
 */
public final class EarshotRenderer implements AudioRenderer {
  private final Audio audio;
  private final Buffers buffers;
  private final ListenerModel model;
  private final Channels channels;
  private @Nullable Listener listener;

  /**
   * A renderer on the game's own engine, which {@link #cleanup} closes. It turns the engine's
   * Doppler effect on. {@link #engineBuilder} has the settings that match jMonkeyEngine's.
   */
  public EarshotRenderer(Audio audio) {
    this.audio = audio;
    buffers = new Buffers(audio);
    model = new ListenerModel(audio, new Reverb(audio));
    channels = new Channels(audio, buffers, model);
    audio.doppler(1);
  }

  /**
   * Has every desktop application that starts later play through Earshot, on the default device.
   * Call it first in {@code main}: it replaces {@code JmeSystem}'s delegate, and so forgets the
   * handlers that were set on that. A headless application still has no audio, and nor has one with
   * {@code setAudioRenderer(null)}.
   */
  public static void install() {
    install(() -> engineBuilder().open());
  }

  /** The same, on an engine of the game's. It is asked for as an application starts. */
  public static void install(Supplier<Audio> engine) {
    DesktopSystem.install(Objects.requireNonNull(engine, "engine"));
  }

  /** The default engine's settings: no sounds, the mix {@code unity}, 3D and room for 64 nodes. */
  public static AudioBuilder engineBuilder() {
    return Audio.builder()
        .bank(SoundBank.parse("{}"))
        .mix("unity")
        .distanceMode(DistanceMode.THREE_D)
        .maxVoices(Channels.COUNT)
        .maxLoops(Channels.COUNT);
  }

  /**
   * An application's renderer, from {@code simpleInitApp} on.
   *
   * @throws IllegalStateException if it has none, or one of another kind
   */
  public static EarshotRenderer of(Application application) {
    AudioRenderer renderer = application.getAudioRenderer();
    if (renderer instanceof EarshotRenderer earshot) {
      return earshot;
    }
    throw new IllegalStateException(
        renderer == null
            ? "The application has no audio: it has not started, is headless, or has it turned off"
            : "Call EarshotRenderer.install() before the application starts");
  }

  /** The engine. The renderer moves its listener and calls its {@link Audio#update}. */
  public Audio engine() {
    return audio;
  }

  /**
   * Sends later plays of the assets whose names begin with a prefix to a bus, instead of {@code
   * sfx}. The longest prefix wins. An unknown bus is reported, and the call ignored.
   */
  public synchronized EarshotRenderer route(String prefix, String bus) {
    Engine engine = Internals.engine(audio);
    if (engine.busNames().contains(bus)) {
      channels.route(prefix, bus);
    } else {
      engine.warnings().unknown("bus", bus, engine::busNames);
    }
    return this;
  }

  @Override
  public void initialize() {}

  @Override
  public synchronized void setListener(@Nullable Listener next) {
    if (listener != null) {
      listener.setRenderer(null);
    }
    listener = next;
    if (next != null) {
      next.setRenderer(this);
      follow(next);
    }
  }

  @Override
  public synchronized void updateListenerParam(Listener changed, ListenerParam param) {
    if (changed == listener) {
      follow(changed);
    }
  }

  private void follow(Listener moved) {
    if (model.follow(moved)) {
      channels.steerAll();
    }
  }

  @Override
  public synchronized void setEnvironment(Environment environment) {
    model.reverb.set(environment);
    channels.steerAll();
  }

  @Override
  public synchronized void playSourceInstance(AudioSource source) {
    if (source.getAudioData() instanceof AudioStream) {
      throw new UnsupportedOperationException("A stream has no instances; call play()");
    }
    channels.playInstance(source);
  }

  @Override
  public synchronized void playSource(AudioSource source) {
    channels.play(source);
  }

  @Override
  public synchronized void pauseSource(AudioSource source) {
    channels.pause(source);
  }

  @Override
  public synchronized void stopSource(AudioSource source) {
    channels.stop(source);
  }

  @Override
  public synchronized void updateSourceParam(AudioSource source, AudioParam param) {
    channels.change(source);
  }

  @Override
  public synchronized float getSourcePlaybackTime(AudioSource source) {
    return (float) channels.time(source);
  }

  @Override
  public void deleteFilter(Filter filter) {
    filter.resetObject();
  }

  @Override
  public synchronized void deleteAudioData(AudioData data) {
    if (data instanceof AudioBuffer buffer) {
      buffers.delete(buffer);
    }
  }

  @Override
  public void update(float seconds) {
    synchronized (this) {
      channels.update();
      buffers.deleteUnused(this);
    }
    audio.update();
  }

  @Override
  public synchronized void pauseAll() {
    channels.pauseAll(true);
  }

  @Override
  public synchronized void resumeAll() {
    channels.pauseAll(false);
  }

  @Override
  public synchronized void cleanup() {
    channels.close();
    audio.close();
    buffers.forgetAll();
  }
}
