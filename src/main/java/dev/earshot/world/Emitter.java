package dev.earshot.world;

import dev.earshot.internal.wire.Quantity;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An object that can make sounds, from {@link SoundServer#place}. Once closed it does nothing. */
public final class Emitter implements AutoCloseable {
  private final SoundServer server;
  private final int tag;
  private ObjectSounds sounds;
  private Spot spot;
  private int direction;
  private @Nullable Map<String, Long> counts;
  private boolean closed;

  Emitter(SoundServer server, int tag, ObjectSounds sounds, Spot spot) {
    this.server = server;
    this.tag = tag;
    this.sounds = sounds;
    this.spot = spot;
  }

  /** The number by which clients know it. */
  public int tag() {
    return tag;
  }

  /** The sounds in force on it. */
  public ObjectSounds sounds() {
    return sounds;
  }

  /** Replaces its sounds. A continuous sound goes on undisturbed if its line is the same. */
  public Emitter sounds(ObjectSounds replacement) {
    Optional<SoundDefinition> before = sounds.find(SoundDefinition.CONTINUOUS);
    sounds = replacement;
    if (!closed && !before.equals(sounds.find(SoundDefinition.CONTINUOUS))) {
      startContinuous();
    }
    return this;
  }

  /** Moves it, and its continuous sound. Events that have happened stay where they were. */
  public Emitter moveTo(String map, int x, int y) {
    spot = new Spot(map, x, y);
    server.continuous.computeIfPresent(this, (self, loop) -> loop.movedTo(spot));
    return this;
  }

  /**
   * Sets the direction that its messages carry: 1 is north, and so clockwise to 8. Any other number
   * is no direction. It is for the game's own client to read; {@link SoundClient} ignores it.
   */
  public Emitter face(int direction) {
    this.direction = direction >= 1 && direction <= Quantity.DIRECTION.most ? direction : 0;
    return this;
  }

  /** Says that an event has happened to it. Any sound goes out with the next tick. */
  public void emit(String event) {
    emit(event, null);
  }

  /** Like {@link #emit(String)}, with something for the game's rules, such as the victim. */
  public void emit(String event, @Nullable Object detail) {
    String key = SoundDefinition.key(event);
    if (!closed && !key.equals(SoundDefinition.CONTINUOUS)) {
      Emission emission = draw(key, detail);
      if (emission != null) {
        server.queue(emission);
      }
    }
  }

  /** Takes it out of the world. What it has already emitted, such as its death, is still heard. */
  @Override
  public void close() {
    closed = true;
    server.continuous.remove(this);
  }

  void startContinuous() {
    Emission loop = draw(SoundDefinition.CONTINUOUS, null);
    if (loop == null || closed || tag == SoundServer.GLOBAL_TAG) {
      server.continuous.remove(this);
    } else {
      server.continuous.put(this, loop);
    }
  }

  long count(String event) {
    if (counts == null) {
      counts = new HashMap<>();
    }
    return counts.merge(event, 1L, Long::sum);
  }

  private @Nullable Emission draw(String event, @Nullable Object detail) {
    SoundDefinition line = server.definition(this, event, detail);
    if (line == null) {
      return null;
    }
    String name = line.draw(server.random);
    return name == null
        ? null
        : new Emission(
            spot.map(), spot.x(), spot.y(), tag, direction, line.volume(), line.range(), name);
  }
}
