package dev.earshot.jme;

import com.jme3.audio.AudioBuffer;
import com.jme3.audio.AudioData;
import com.jme3.audio.AudioKey;
import com.jme3.audio.AudioNode;
import com.jme3.audio.AudioSource;
import com.jme3.audio.AudioSource.Status;
import com.jme3.audio.AudioStream;
import dev.earshot.Audio;
import dev.earshot.Internals;
import dev.earshot.internal.text.Warnings;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The nodes that are playing, each on a numbered channel, with their statuses kept as
 * jMonkeyEngine's own renderer keeps them. The renderer's monitor guards it.
 */
final class Channels {
  /** As many as jMonkeyEngine's own renderer has. */
  static final int COUNT = 64;

  private final Audio audio;
  private final Warnings warnings;
  private final Buffers buffers;
  private final ListenerModel listener;
  private final Strips strips;
  private final Streams streams = new Streams();
  private final @Nullable Playback[] channels = new Playback[COUNT];
  private final TreeMap<String, String> routes = new TreeMap<>();
  private boolean allPaused;

  Channels(Audio audio, Buffers buffers, ListenerModel listener) {
    this.audio = audio;
    this.buffers = buffers;
    this.listener = listener;
    warnings = Internals.engine(audio).warnings();
    strips = new Strips(audio, listener.reverb);
  }

  void route(String prefix, String bus) {
    routes.put(prefix, bus);
  }

  /** Starts a node, or lets it go on. */
  void play(AudioSource source) {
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

  /** Starts a one-shot that its node no longer steers. */
  void playInstance(AudioSource source) {
    start(source, /* instance= */ true);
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
      warnings.once("node", "Cannot play " + name + ": " + COUNT + " nodes are playing");
      return -1;
    }
    Emitter emitter = Emitter.of(source, instance);
    String bus = busOf(name);
    // An instance never changes, so a plain one needs no buses of its own.
    Strip strip = instance && emitter.isPlain() ? null : strips.take(bus);
    Playback playback = new Playback(source, instance, emitter, listener, strip);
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
    Playback playback = channel >= 0 && channel < COUNT ? channels[channel] : null;
    return playback != null && playback.source == source && !playback.instance ? playback : null;
  }

  void pause(AudioSource source) {
    Playback playback = playbackOf(source);
    if (playback != null) {
      source.setStatus(Status.Paused);
      playback.pause(true);
    }
  }

  void pauseAll(boolean paused) {
    allPaused = paused;
    for (Playback playback : channels) {
      if (playback != null) {
        playback.pause(
            paused || (!playback.instance && playback.source.getStatus() == Status.Paused));
      }
    }
  }

  void stop(AudioSource source) {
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

  /** Takes up a node's new settings. */
  void change(AudioSource source) {
    Playback playback = playbackOf(source);
    if (playback != null) {
      playback.change(Emitter.of(source, /* instance= */ false));
    }
  }

  /** Call when the listener or the environment has changed. */
  void steerAll() {
    for (Playback playback : channels) {
      if (playback != null) {
        playback.steer();
      }
    }
  }

  double time(AudioSource source) {
    Playback playback = playbackOf(source);
    return playback == null ? 0 : playback.time();
  }

  /** Fills the streams that have run low, and frees the channels whose sounds have ended. */
  void update() {
    streams.fillLow();
    for (int channel = 0; channel < COUNT; channel++) {
      Playback playback = channels[channel];
      if (playback != null && playback.hasEnded()) {
        free(channel);
      }
    }
  }

  void close() {
    for (int channel = 0; channel < COUNT; channel++) {
      free(channel);
    }
    streams.close();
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
}
