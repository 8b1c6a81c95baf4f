package dev.earshot.world;

import dev.earshot.internal.planning.spatial.Point;
import dev.earshot.wire.PlacedMessage;
import org.jspecify.annotations.Nullable;

/**
 * What a message asks the client to play.
 *
 * @param name what the player's overrides call it
 * @param sound a bank's id, or a name for {@code SoundFiles}
 * @param position in the game's world; null if it has only a side
 */
record Cue(
    String name, String sound, Use use, double gain, int x, int y, @Nullable Point position) {
  enum Use {
    ONCE("world"),
    LOOP("ambience"),
    MUSIC("music");

    final String bus;

    Use(String bus) {
      this.bus = bus;
    }
  }

  static Cue of(PlacedMessage message, int range, Use use) {
    int x = message.x();
    int y = message.y();
    double gain = Tiles.gain(message.volume(), range, x, y);
    return new Cue(message.name(), message.name(), use, gain, x, y, null);
  }

  static Cue unplaced(String name, Use use) {
    return new Cue(name, name, use, 1, 0, 0, null);
  }

  Cue at(Point place) {
    return new Cue(name, sound, use, gain, x, y, place);
  }

  boolean isCentred() {
    return x == 0 && y == 0;
  }
}
