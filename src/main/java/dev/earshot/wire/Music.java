package dev.earshot.wire;

import dev.earshot.internal.text.Names;
import dev.earshot.internal.wire.PacketWriter;
import java.util.Optional;

/** {@code music}: change or stop the background music. */
public final class Music extends Message {
  private static final String NONE = "NONE";

  private final String name;

  private Music(String name) {
    super(new PacketWriter("music").text(PacketWriter.nonEmpty(name)).packet());
    this.name = name;
  }

  /**
   * Plays this piece; the name {@code NONE} stops the music.
   *
   * @throws IllegalArgumentException if the name is empty or does not fit in a packet
   */
  public static Music of(String name) {
    return new Music(name);
  }

  /** Stops the music. */
  public static Music none() {
    return new Music(NONE);
  }

  /** The piece; empty if the music stops. */
  public Optional<String> name() {
    return name.equals(NONE) ? Optional.empty() : Optional.of(name);
  }

  @Override
  public String toString() {
    return "music " + Names.quote(name);
  }
}
