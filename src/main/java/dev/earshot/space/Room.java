package dev.earshot.space;

import static dev.earshot.internal.platform.Backports.toImmutableList;

import dev.earshot.Environment;
import dev.earshot.internal.text.Names;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A room, as under {@code rooms} in a bank. Immutable: each method returns a changed copy. */
public final class Room {
  private final Description description;
  private final List<List<List<Double>>> boxes;

  private Room(Description description, List<List<List<Double>>> boxes) {
    this.description = description;
    this.boxes = boxes;
  }

  /** One with no box yet. Left so, it can only describe {@code outside}. */
  public static Room empty() {
    return new Room(Description.EMPTY, List.of());
  }

  /** The space between two opposite corners. */
  public static Room box(float x1, float y1, float z1, float x2, float y2, float z2) {
    return empty().withBox(x1, y1, z1, x2, y2, z2);
  }

  /** The same in a 2D game. */
  public static Room box(float x1, float y1, float x2, float y2) {
    return empty().withBox(x1, y1, x2, y2);
  }

  /** Adds another box to it. */
  public Room withBox(float x1, float y1, float z1, float x2, float y2, float z2) {
    return withBox(List.of(Description.point(x1, y1, z1), Description.point(x2, y2, z2)));
  }

  /** The same in a 2D game. */
  public Room withBox(float x1, float y1, float x2, float y2) {
    return withBox(List.of(Description.point(x1, y1), Description.point(x2, y2)));
  }

  private Room withBox(List<List<Double>> box) {
    return new Room(
        description, Stream.concat(boxes.stream(), Stream.of(box)).collect(toImmutableList()));
  }

  /**
   * Gives it a reverb.
   *
   * @param seconds the time in which it falls by 60 dB
   * @param damping how much sooner the treble dies, from 0 to 1
   * @param wet its level beside that of a sound that is close by, from 0 to 1
   */
  public Room reverb(double seconds, double damping, double wet) {
    return with(
        "reverb", new TreeMap<>(Map.of("seconds", seconds, "damping", damping, "wet", wet)));
  }

  /** The occlusion of a sound that has no open way in or out; 0.8 by default. */
  public Room wall(double occlusion) {
    return with("wall", occlusion);
  }

  /** Which tail a sample has there; indoor by default. */
  public Room environment(Environment environment) {
    return with("environment", Names.keyword(environment));
  }

  /** A loop that plays while a listener is inside. */
  public Room bed(String sound) {
    return with("bed", sound);
  }

  /** A snapshot that is in while a listener is inside. */
  public Room snapshot(String name) {
    return with("snapshot", name);
  }

  private Room with(String name, Object value) {
    return new Room(description.with(name, value), boxes);
  }

  Map<String, Object> fields() {
    return (boxes.isEmpty() ? description : description.with("boxes", boxes)).fields();
  }
}
