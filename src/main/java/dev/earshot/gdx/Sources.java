package dev.earshot.gdx;

import dev.earshot.Voice;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * libGDX's fixed number of sources, and the plays that hold them. A game that plays more sounds
 * than fit was balanced with the rest cut off, so the same ones give way here. Its monitor guards
 * it and every sound and piece of music.
 */
final class Sources {
  /** One play of a sound. */
  record Instance(GdxSound sound, Voice voice, VolumeAndPan level) {}

  private final Map<Long, Instance> instances = new LinkedHashMap<>();

  /** The sounds of the last one-shots, as many as there are sources, in a ring. */
  private final @Nullable GdxSound[] history;

  private int oldest;
  private int streams;
  private long nextId;

  Sources(int count) {
    history = new GdxSound[count];
  }

  /** Counts a piece of music or a device in or out. Those play even if no source is free. */
  synchronized void addStreams(int change) {
    streams += change;
  }

  boolean hasRoom() {
    if (instances.size() + streams >= history.length) {
      instances.values().removeIf(instance -> !instance.voice.isPlaying());
    }
    return instances.size() + streams < history.length;
  }

  /** Notes a one-shot. If it finds no room, every play of the history's oldest sound stops. */
  void makeRoomFor(GdxSound sound) {
    GdxSound leaving = history[oldest];
    if (leaving != null && !hasRoom()) {
      leaving.stop();
    }
    history[oldest] = sound;
    oldest = (oldest + 1) % history.length;
  }

  long newId() {
    return nextId++;
  }

  void add(long id, Instance instance) {
    instances.put(id, instance);
  }

  /** Does nothing for an id that is unknown or over. */
  synchronized void with(long id, Consumer<Instance> change) {
    Instance instance = instances.get(id);
    if (instance != null) {
      change.accept(instance);
    }
  }

  synchronized void withAll(GdxSound sound, Consumer<Voice> change) {
    for (Instance instance : instances.values()) {
      if (instance.sound == sound) {
        change.accept(instance.voice);
      }
    }
  }

  void forget(GdxSound sound) {
    instances.values().removeIf(instance -> instance.sound == sound);
    Arrays.setAll(history, i -> history[i] == sound ? null : history[i]);
  }
}
