package dev.earshot.space;

import java.util.List;
import java.util.Map;

/**
 * An opening between two rooms, as under {@code portals} in a bank. Immutable: each method returns
 * a changed copy.
 */
public final class Portal {
  final Description description;

  private Portal(Description description) {
    this.description = description;
  }

  /** Either may be {@code outside}. */
  public static Portal between(String room, String other) {
    return new Portal(Description.EMPTY.with("between", List.of(room, other)));
  }

  /** The middle of the opening. */
  public Portal position(float x, float y, float z) {
    return new Portal(description.with("position", Description.point(x, y, z)));
  }

  /** The same in a 2D game. */
  public Portal position(float x, float y) {
    return position(x, y, 0);
  }

  /** In the game's units; by default a metre. */
  public Portal width(double width) {
    return new Portal(description.with("width", width));
  }

  /** How far it is open, from 0 to 1; fully by default. */
  public Portal open(double share) {
    return new Portal(description.with("open", share));
  }

  /** Makes it a door, as far open as {@code Audio.param} sets this parameter. It starts closed. */
  public Portal open(String parameter) {
    return new Portal(description.with("open", Map.of("param", parameter)));
  }
}
