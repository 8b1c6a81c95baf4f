package dev.earshot.world;

import dev.earshot.wire.Message;
import dev.earshot.wire.Music;
import dev.earshot.wire.Sound3;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;

/** A player as the server knows it, from {@link SoundServer#listen}. */
public final class Listener implements AutoCloseable {
  /** Along strips of a map, so that one player's sounds are still in the cache for the next. */
  static final Comparator<Listener> NEIGHBOURS_TOGETHER =
      Comparator.<Listener>comparingInt(listener -> listener.spot.map().hashCode())
          .thenComparingInt(listener -> listener.spot.y() >> 6)
          .thenComparingInt(listener -> listener.spot.x());

  private final SoundServer server;
  private final Consumer<Message> connection;
  private final KnownLoops knownLoops = new KnownLoops();
  private Music music = Music.none();
  private Music sentMusic = Music.none();
  private boolean closed;
  private Spot spot;

  Listener(SoundServer server, Spot spot, Consumer<Message> connection) {
    this.server = server;
    this.spot = spot;
    this.connection = connection;
  }

  /** Moves the player. Each tick uses the place where the player is by then. */
  public Listener moveTo(String map, int x, int y) {
    spot = new Spot(map, x, y);
    return this;
  }

  /** Sets the player's music, which the next tick sends if it has changed. */
  public Listener music(Music music) {
    this.music = music;
    return this;
  }

  /** Forgets the player. Nothing more is sent. */
  @Override
  public void close() {
    closed = true;
    server.listeners.remove(this);
  }

  void send(List<Sound3> global, SoundGrid sounds, int mostSounds, SoundGrid loops) {
    List<Message> messages = new ArrayList<>(global);
    messages.addAll(MergedSound.loudest(sounds.heardAt(spot), spot, mostSounds - global.size()));
    knownLoops.update(loops.heardAt(spot), spot, messages);
    if (!music.equals(sentMusic)) {
      sentMusic = music;
      messages.add(music);
    }
    for (Message message : messages) {
      try {
        if (!closed) {
          connection.accept(message);
        }
      } catch (Exception e) {
        server.warnings.callbackFailed("A listener's connection", e);
      }
    }
  }
}
