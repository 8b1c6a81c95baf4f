package dev.earshot.wire;

import dev.earshot.internal.wire.PacketWriter;
import dev.earshot.internal.wire.Quantity;

/** {@code soundloop}: start, move or end the continuous sound of an object. */
public final class SoundLoop extends PlacedMessage {
  private final int tag;
  private final int range;

  private SoundLoop(int x, int y, int tag, int volume, int range, String name) {
    super(
        new PacketWriter("soundloop")
            .offset(x, y)
            .tag(tag)
            .put(Quantity.VOLUME, volume)
            .put(Quantity.RANGE, range),
        x,
        y,
        volume,
        name);
    this.tag = tag;
    this.range = range;
  }

  /**
   * The fields in the order of the packet.
   *
   * @throws IllegalArgumentException if one is out of bounds
   */
  public static SoundLoop of(int x, int y, int tag, int volume, int range, String name) {
    return new SoundLoop(x, y, tag, volume, range, name);
  }

  /** Ends the loop with this tag. */
  public static SoundLoop end(int tag) {
    return of(0, 0, tag, 0, 0, "");
  }

  /** Identifies the object that makes the sound. */
  public int tag() {
    return tag;
  }

  /** The distance in tiles beyond which it is silent. */
  public int range() {
    return range;
  }

  /** Whether the name is empty, which ends the loop. */
  public boolean isEnd() {
    return name().isEmpty();
  }
}
