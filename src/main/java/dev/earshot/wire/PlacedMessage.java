package dev.earshot.wire;

import dev.earshot.internal.text.Names;
import dev.earshot.internal.wire.PacketWriter;

/** A message about a sound at some offset from the listener. */
public abstract class PlacedMessage extends Message {
  private final int x;
  private final int y;
  private final int volume;
  private final String name;

  PlacedMessage(PacketWriter fields, int x, int y, int volume, String name) {
    super(fields.string(name).packet());
    this.x = x;
    this.y = y;
    this.volume = volume;
    this.name = name;
  }

  /** Tiles east of the listener, from -128 to 127. */
  public final int x() {
    return x;
  }

  /** Tiles south of the listener, from -128 to 127. */
  public final int y() {
    return y;
  }

  /** From 0 to 200, where 100 is normal. */
  public final int volume() {
    return volume;
  }

  /** The name of the sound, or in a {@link Sound2} that of the object that made it. */
  public final String name() {
    return name;
  }

  @Override
  public String toString() {
    return command() + " " + Names.quote(name) + " at " + x + "," + y + " volume " + volume;
  }
}
