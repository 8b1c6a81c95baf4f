package dev.earshot;

import dev.earshot.internal.control.json.Json;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * A playlist made in code, as a bank's {@code playlists} would declare it. It is immutable; {@link
 * SoundBank#with(Playlist)} checks it and adds it to the bank that has its tracks.
 */
public final class Playlist {
  private final Map<String, Object> fields;

  private Playlist(Map<String, Object> fields) {
    this.fields = fields;
  }

  /** Plays these sounds once, in this order and with no gap, on the bus {@code music}. */
  public static Playlist of(String id, Collection<String> tracks) {
    return new Playlist(Map.of("id", id, "tracks", List.copyOf(tracks)));
  }

  /** Whether each lap has an order of its own, in which no track plays twice running. */
  public Playlist shuffle(boolean shuffled) {
    return with("order", shuffled ? "shuffle" : "sequence");
  }

  /** Whether it begins again after its last track. */
  public Playlist repeat(boolean repeats) {
    return with("repeat", repeats);
  }

  /** Overlaps each track with the next, at equal power. */
  public Playlist crossfade(double seconds) {
    return with("crossfade", seconds);
  }

  /** Leaves a silence after each track, of a random length between these two. */
  public Playlist gap(double minSeconds, double maxSeconds) {
    return with("gap", List.of(minSeconds, maxSeconds));
  }

  /** The bus that the tracks play on, whatever their own. */
  public Playlist bus(String name) {
    return with("bus", name);
  }

  private Playlist with(String field, Object value) {
    Map<String, Object> next = new TreeMap<>(fields);
    next.put(field, value);
    return new Playlist(next);
  }

  /** A bank that holds it alone. */
  String toBank() {
    return Json.write(Map.of("playlists", List.of(new TreeMap<>(fields))));
  }

  @Override
  public String toString() {
    return "Playlist[" + fields.get("id") + "]";
  }
}
