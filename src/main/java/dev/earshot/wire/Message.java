package dev.earshot.wire;

import dev.earshot.internal.wire.PacketWriter;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * One packet: a big-endian 16-bit length, an ASCII command, a space and the payload. Immutable; two
 * are equal when their bytes are. Later releases may add kinds.
 */
public abstract class Message {
  private final byte[] packet;

  Message(byte[] packet) {
    this.packet = packet;
  }

  /**
   * Decodes a packet that the game has already cut from its stream; else use {@link WireDecoder}.
   *
   * @param body the command, the space and the payload, without the length
   */
  public static Message decode(byte[] body) throws WireException {
    return PacketReader.read(body);
  }

  /** The whole packet, length included. */
  public final byte[] toBytes() {
    return packet.clone();
  }

  /** The command, such as {@code sound3}. */
  public final String command() {
    return PacketReader.command(packet);
  }

  /** The bytes after the command and its space. */
  public final byte[] payload() {
    int start = Math.min(packet.length, PacketWriter.HEADER + command().length() + 1);
    return Arrays.copyOfRange(packet, start, packet.length);
  }

  @Override
  public final boolean equals(@Nullable Object other) {
    return other instanceof Message that && Arrays.equals(packet, that.packet);
  }

  @Override
  public final int hashCode() {
    return Arrays.hashCode(packet);
  }
}
