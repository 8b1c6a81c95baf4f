package dev.earshot.wire;

import dev.earshot.internal.wire.PacketWriter;
import dev.earshot.internal.wire.Quantity;

/** {@code sound2}: what Crossfire's servers send. Its volume already allows for the distance. */
public final class Sound2 extends PlacedMessage {
  private final int direction;
  private final int type;
  private final String action;

  private Sound2(int x, int y, int direction, int volume, int type, String action, String name) {
    super(
        new PacketWriter("sound2")
            .offset(x, y)
            .put(Quantity.DIRECTION, direction)
            .put(Quantity.VOLUME, volume)
            .put(Quantity.TYPE, type)
            .string(action),
        x,
        y,
        volume,
        name);
    this.direction = direction;
    this.type = type;
    this.action = action;
  }

  /**
   * The fields in the order of the packet.
   *
   * @throws IllegalArgumentException if one is out of bounds
   */
  public static Sound2 of(
      int x, int y, int direction, int volume, int type, String action, String name) {
    return new Sound2(x, y, direction, volume, type, action, name);
  }

  /** See {@link Sound3#direction}. */
  public int direction() {
    return direction;
  }

  /** Crossfire's class of sound, from 1 to 6. */
  public int type() {
    return type;
  }

  /** What happened, such as {@code turn handle}; the key into {@code sounds.conf}. */
  public String action() {
    return action;
  }
}
