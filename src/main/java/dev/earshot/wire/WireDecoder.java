package dev.earshot.wire;

import dev.earshot.internal.wire.PacketWriter;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;

/** Turns the bytes of one connection, split anywhere, into messages. For one thread at a time. */
public final class WireDecoder {
  private byte[] buffer = new byte[1024];
  private int start;
  private int end;

  private WireDecoder() {}

  /** A decoder at the start of a stream. */
  public static WireDecoder create() {
    return new WireDecoder();
  }

  /** Copies in bytes from the socket. Then call {@link #next} until it is empty. */
  public void feed(byte[] bytes, int offset, int length) {
    Objects.checkFromIndexSize(offset, length, bytes.length);
    if (length > buffer.length - end) {
      int held = pending();
      int needed = held + length;
      byte[] room = needed > buffer.length / 2 ? new byte[Math.max(needed, 2 * needed)] : buffer;
      System.arraycopy(buffer, start, room, 0, held);
      buffer = room;
      start = 0;
      end = held;
    }
    System.arraycopy(bytes, offset, buffer, end, length);
    end += length;
  }

  /**
   * The next whole packet, or empty if more bytes are needed.
   *
   * @throws WireException if that packet is malformed; call again for the one after it
   */
  public Optional<Message> next() throws WireException {
    if (pending() < PacketWriter.HEADER) {
      return Optional.empty();
    }
    int length = (buffer[start] & 0xFF) << 8 | (buffer[start + 1] & 0xFF);
    int body = start + PacketWriter.HEADER;
    if (end - body < length) {
      return Optional.empty();
    }
    start = body + length;
    return Optional.of(Message.decode(Arrays.copyOfRange(buffer, body, start)));
  }

  private int pending() {
    return end - start;
  }
}
