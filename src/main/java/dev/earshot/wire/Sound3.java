package dev.earshot.wire;

import dev.earshot.internal.wire.PacketWriter;
import dev.earshot.internal.wire.Quantity;

/** {@code sound3}: play a sound once. */
public final class Sound3 extends PlacedMessage {
  private final int tag;
  private final int direction;
  private final int range;

  private Sound3(int x, int y, int tag, int direction, int volume, int range, String name) {
    super(
        new PacketWriter("sound3")
            .offset(x, y)
            .tag(tag)
            .put(Quantity.DIRECTION, direction)
            .put(Quantity.VOLUME, volume)
            .put(Quantity.RANGE, range),
        x,
        y,
        volume,
        PacketWriter.nonEmpty(name));
    this.tag = tag;
    this.direction = direction;
    this.range = range;
  }

  /**
   * The fields in the order of the packet.
   *
   * @throws IllegalArgumentException if one is out of bounds, or the name is empty
   */
  public static Sound3 of(
      int x, int y, int tag, int direction, int volume, int range, String name) {
    return new Sound3(x, y, tag, direction, volume, range, name);
  }

  /** Identifies the object that made the sound; 0 for a global sound. */
  public int tag() {
    return tag;
  }

  /** Where the source faces: 0 for nowhere, then 1 for north and clockwise to 8. */
  public int direction() {
    return direction;
  }

  /** How many tiles away it is heard, at most 127. */
  public int range() {
    return range;
  }
}
