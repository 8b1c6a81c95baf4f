package dev.earshot.wire;

import dev.earshot.internal.wire.PacketWriter;

/**
 * A packet that is not about sound, for the game to read by {@link #command} and {@link #payload}.
 */
public final class OtherCommand extends Message {
  OtherCommand(byte[] packet) {
    super(packet);
  }

  /**
   * Frames a command of the game's own.
   *
   * @throws IllegalArgumentException if the command is not an ASCII word, or the packet too long
   */
  public static OtherCommand of(String command, byte[] payload) {
    return new OtherCommand(
        new PacketWriter(PacketReader.checkCommand(command)).bytes(payload).packet());
  }

  @Override
  public String toString() {
    return command() + " (" + payload().length + " bytes)";
  }
}
