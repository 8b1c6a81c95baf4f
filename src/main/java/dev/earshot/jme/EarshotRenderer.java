package dev.earshot.jme;

import com.jme3.app.Application;
import com.jme3.audio.AudioBuffer;
import com.jme3.audio.AudioData;
import com.jme3.audio.AudioKey;
import com.jme3.audio.AudioNode;
import com.jme3.audio.AudioParam;
import com.jme3.audio.AudioRenderer;
import com.jme3.audio.AudioSource;
import com.jme3.audio.AudioSource.Status;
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
import dev.earshot.internal.text.Warnings;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A jMonkeyEngine audio renderer on an Earshot engine. After {@link #install()}, a game's {@code
 * AudioNode}s play through it unchanged, at the levels of jMonkeyEngine's own renderer. Every
 * method is safe from any thread.
 */
public final class EarshotRenderer implements AudioRenderer {
  /** As many as jMonkeyEngine's own renderer plays at once. */
  private static final int CHANNELS = 64;

  private final Audio audio;
  private final Warnings warnings;
  private final Buffers buffers;
  private final Strips strips;
  private final Streams streams = new Streams();
  private final Ears ears;
  private final @Nullable Playback[] channels = new Playback[CHANNELS];
  private final TreeMap<String, String> routes = new TreeMap<>();
  private @Nullable Listener listener;
  private float listenerVolume = 1;
  private boolean allPaused;

  /**
   * A renderer on the game's own engine, which {@link #cleanup} closes. It turns the engine's
   * Doppler effect on. {@link #engineBuilder} has the settings that match jMonkeyEngine's.
   */
  public EarshotRenderer(Audio audio) {
    this.audio = audio;
    warnings = Internals.engine(audio).warnings();
    buffers = new Buffers(audio);
    Reverb reverb = new Reverb(audio);
    strips = new Strips(audio, reverb);
    ears = new Ears(audio, reverb);
    audio.doppler(1);
  }

  /**
   * Has every desktop application that starts later play through Earshot, on the default device.
   * Call it first in {@code main}: it replaces {@code JmeSystem}'s delegate, and so forgets the
   * handlers that were set on that.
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
        .maxVoices(CHANNELS)
        .maxLoops(CHANNELS);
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
    if (Internals.engine(audio).busNames().contains(bus)) {
      routes.put(prefix, bus);
    } else {
      warnings.unknown("bus", bus, Internals.engine(audio)::busNames);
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
    if (moved.getVolume() != listenerVolume) {
      listenerVolume = moved.getVolume();
      audio.bus("master").volume(listenerVolume);
    }
    if (ears.follow(moved)) {
      steerAll();
    }
  }

  @Override
  public synchronized void setEnvironment(Environment environment) {
    ears.reverb.set(environment);
    steerAll();
  }

  private void steerAll() {
    for (Playback playback : channels) {
      if (playback != null) {
        playback.steer();
      }
    }
  }

  @Override
  public synchronized void playSourceInstance(AudioSource source) {
    if (source.getAudioData() instanceof AudioStream) {
      throw new UnsupportedOperationException("A stream has no instances; call play()");
    }
    start(source, /* instance= */ true);
  }

  @Override
  public synchronized void playSource(AudioSource source) {
    Playback playback = playbackOf(source);
    if (playback != null) {
      source.setStatus(Status.Playing);
      playback.pause(allPaused);
    } else {
      int channel = start(source, /* instance= */ false);
      if (channel >= 0) {
        // A clone of a playing node has that node's status, but not its sound.
        source.setStatus(Status.Stopped);
        source.setChannel(channel);
        source.setStatus(Status.Playing);
      }
    }
  }

  /** Gives the channel that it plays on, or -1. */
  private int start(AudioSource source, boolean instance) {
    AudioData data = source.getAudioData();
    String name = nameOf(source);
    if (data == null) {
      warnings.once("node", "Cannot play " + name + ": it has no audio data");
      return -1;
    }
    Formats.require(data);
    int channel = Arrays.asList(channels).indexOf(null);
    if (channel < 0) {
      warnings.once("node", "Cannot play " + name + ": " + CHANNELS + " nodes are playing");
      return -1;
    }
    Emitter emitter = Emitter.of(source, instance);
    String bus = busOf(name);
    // An instance never changes, so a plain one needs no buses of its own.
    Strip strip = instance && emitter.isPlain() ? null : strips.take(bus);
    Playback playback = new Playback(source, instance, emitter, ears, strip);
    if (data instanceof AudioStream stream) {
      playback.start(bus, play -> streams.play(audio, name, stream, emitter.looping(), play));
    } else {
      String id = buffers.idOf((AudioBuffer) data, name);
      double offset = source.getTimeOffset() < data.getDuration() ? source.getTimeOffset() : 0;
      playback.start(
          bus,
          play -> new Playback.Take(audio.play(id, play.loop(emitter.looping()).from(offset))));
    }
    playback.pause(allPaused);
    channels[channel] = playback;
    return channel;
  }

  private static String nameOf(AudioSource source) {
    AudioKey key = source instanceof AudioNode node ? node.getAudioKey() : null;
    return key == null || key.getName() == null ? "node" : key.getName();
  }

  private String busOf(String name) {
    for (Map.Entry<String, String> route : routes.descendingMap().entrySet()) {
      if (name.startsWith(route.getKey())) {
        return route.getValue();
      }
    }
    return "sfx";
  }

  private @Nullable Playback playbackOf(AudioSource source) {
    int channel = source.getChannel();
    Playback playback = channel >= 0 && channel < CHANNELS ? channels[channel] : null;
    return playback != null && playback.source == source && !playback.instance ? playback : null;
  }

  @Override
  public synchronized void pauseSource(AudioSource source) {
    Playback playback = playbackOf(source);
    if (playback != null) {
      source.setStatus(Status.Paused);
      playback.pause(true);
    }
  }

  @Override
  public synchronized void stopSource(AudioSource source) {
    if (playbackOf(source) != null) {
      free(source.getChannel());
      if (source.getAudioData() instanceof AudioStream stream) {
        if (stream.isSeekable()) {
          stream.setTime(0);
        } else {
          stream.close();
        }
      }
    }
  }

  private void free(int channel) {
    Playback playback = channels[channel];
    if (playback != null) {
      channels[channel] = null;
      playback.stop();
      if (playback.strip != null) {
        strips.give(playback.strip);
      }
      if (!playback.instance) {
        playback.source.setStatus(Status.Stopped);
        playback.source.setChannel(-1);
      }
    }
  }

  @Override
  public synchronized void updateSourceParam(AudioSource source, AudioParam param) {
    Playback playback = playbackOf(source);
    if (playback != null) {
      playback.change(Emitter.of(source, /* instance= */ false));
    }
  }

  @Override
  public synchronized float getSourcePlaybackTime(AudioSource source) {
    Playback playback = playbackOf(source);
    return playback == null ? 0 : (float) playback.time();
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
      streams.rescue();
      for (int channel = 0; channel < CHANNELS; channel++) {
        Playback playback = channels[channel];
        if (playback != null && playback.hasEnded()) {
          free(channel);
        }
      }
      buffers.deleteUnused(this);
    }
    audio.update();
  }

  @Override
  public void pauseAll() {
    pauseAll(true);
  }

  private synchronized void pauseAll(boolean paused) {
    allPaused = paused;
    for (Playback playback : channels) {
      if (playback != null) {
        playback.pause(
            paused || (!playback.instance && playback.source.getStatus() == Status.Paused));
      }
    }
  }

  @Override
  public void resumeAll() {
    pauseAll(false);
  }

  @Override
  public synchronized void cleanup() {
    for (int channel = 0; channel < CHANNELS; channel++) {
      free(channel);
    }
    streams.close();
    audio.close();
    buffers.forgetAll();
  }
}
